// The questions that documents ask.

import { ClassList, classList } from "../shared/ClassList";
import { catalogue } from "../shared/catalogue";
import { Choice, Count, Select, Text, Tick } from "../shared/controls";
import { say } from "../shared/words";
import { type Settings, settings } from "./settings";

const TILE_PAPERS = ["A4", "Letter", "A3"];

const named = (papers: string[]) => papers.map((value) => ({ value, label: value }));

function bound<K extends keyof Settings>(key: K, text: string) {
  return {
    label: say(text),
    value: settings.value[key],
    onChange: (value: Settings[K]) => settings.change({ [key]: value }),
  };
}

export const FIELDS = {
  students: () =>
    classList.value.file ? null : (
      <Count {...bound("students", "field-students")} most={catalogue.limits.students} />
    ),
  classList: () => <ClassList />,
  paper: () => <Select {...bound("paper", "field-paper")} options={named(catalogue.papers)} />,
  boardPaper: () => (
    <Select {...bound("boardPaper", "field-board-paper")} options={named(catalogue.papers)} />
  ),
  tile: () => (
    <Select
      {...bound("tile", "field-tile")}
      options={[
        { value: "", label: say("one-sheet") },
        ...TILE_PAPERS.map((paper) => ({ value: paper, label: say("sheets-of", { paper }) })),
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
      wide
    />
  ),
  largePrint: () => <Tick {...bound("largePrint", "field-large-print")} />,
  masters: () => <Tick {...bound("masters", "field-masters")} />,
  liveText: () => <Tick {...bound("liveText", "field-live-text")} />,
};
