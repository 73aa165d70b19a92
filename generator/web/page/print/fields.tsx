// The questions that documents ask.

import { quick } from "../engine/engine";
import { useCall, useTask } from "../engine/tasks";
import { ClassList, children } from "../shared/ClassList";
import { catalogue } from "../shared/catalogue";
import { Button, Choice, Count, Select, Text, Tick } from "../shared/controls";
import { FileButton } from "../shared/FileButton";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { addFont, printLanguage, removeFont } from "./look";
import { type Settings, settings } from "./settings";

const USUAL_PAPERS = ["A4", "A3", "Letter"];

const named = (papers: string[]) => papers.map((value) => ({ value, label: value }));

function bound<K extends keyof Settings>(key: K, text: string) {
  return {
    label: say(text),
    value: settings.value[key],
    onChange: (value: Settings[K]) => settings.change({ [key]: value }),
  };
}

function UsualPaper({ name, text }: { name: "paper" | "boardPaper"; text: string }) {
  const papers = new Set([...USUAL_PAPERS, settings.value[name]]);
  return <Select {...bound(name, text)} options={named([...papers])} />;
}

function RarePaper({ name, text }: { name: "paper" | "boardPaper"; text: string }) {
  const rare = catalogue.papers.filter((paper) => !USUAL_PAPERS.includes(paper));
  return <Select {...bound(name, text)} options={named(rare)} prompt={say("choose")} />;
}

function Lesson() {
  const [titles = []] = useCall(quick, "teaching.lessons", {});
  const numbered = titles.map((title, before) => `${before + 1}. ${title}`);
  return (
    <Select
      label={say("field-lesson")}
      value={String(settings.value.lesson)}
      options={[say("unit-overview"), ...numbered].map((label, n) => ({ value: String(n), label }))}
      onChange={(lesson) => settings.change({ lesson: Number(lesson) })}
    />
  );
}

function Fonts() {
  const task = useTask();
  const add = (files: File[]) =>
    task.run(async () => {
      for (const file of files) await addFont(file);
    });
  return (
    <div class="fonts wide">
      {settings.value.fonts.map((name) => (
        <div key={name} class="kept">
          <span>{name}</span>
          <Button
            look="bare"
            icon="cross"
            label={say("remove-font", { file: name })}
            onClick={() => removeFont(name)}
          />
        </div>
      ))}
      <FileButton multiple label={say("add-font")} onChoose={add} />
      <small>{say("add-font-how")}</small>
      <TaskStatus task={task} label={say("reading-font")} />
    </div>
  );
}

export const FIELDS = {
  students: () =>
    children().length ? null : (
      <Count {...bound("students", "field-students")} most={catalogue.limits.students} />
    ),
  classList: () => <ClassList />,
  paper: () => <UsualPaper name="paper" text="field-paper" />,
  rarePaper: () => <RarePaper name="paper" text="field-rare-paper" />,
  boardPaper: () => <UsualPaper name="boardPaper" text="field-board-paper" />,
  rareBoardPaper: () => <RarePaper name="boardPaper" text="field-rare-board-paper" />,
  tile: () => (
    <Select
      {...bound("tile", "field-tile")}
      options={[
        { value: "", label: say("one-sheet") },
        ...USUAL_PAPERS.map((paper) => ({ value: paper, label: say("sheets-of", { paper }) })),
      ]}
    />
  ),
  puzzles: () => <Count {...bound("puzzles", "field-puzzles")} most={catalogue.limits.puzzles} />,
  seed: () => <Count {...bound("seed", "field-seed")} />,
  newPuzzles: () => (
    <>
      <Tick {...bound("newPuzzles", "field-new-puzzles")} />
      {settings.value.newPuzzles && <Count {...bound("seed", "field-seed")} />}
    </>
  ),
  width: () => <Text {...bound("width", "field-width")} />,
  language: () => (
    <Select
      {...bound("language", "field-language")}
      value={printLanguage()}
      options={Object.entries(catalogue.languages).map(([value, { name }]) => ({
        value,
        label: name,
      }))}
    />
  ),
  theme: () => (
    <Choice
      {...bound("theme", "field-theme")}
      options={catalogue.themes.map((value) => ({ value, label: say(`theme-${value}`) }))}
    />
  ),
  title: () => (
    <Text
      {...bound("title", "field-title")}
      example={say("title-example")}
      most={catalogue.limits.title}
    />
  ),
  largePrint: () => <Tick {...bound("largePrint", "field-large-print")} />,
  lesson: Lesson,
  fonts: Fonts,
  masters: () => <Tick {...bound("masters", "field-masters")} />,
  liveText: () => <Tick {...bound("liveText", "field-live-text")} />,
};
