// Starting a club, choosing among them, and the chosen one's settings.

import { useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { Term } from "../python/club.term";
import { Button, Select, Text, Tick } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { FileButton } from "../shared/FileButton";
import { chosen, GameChoice } from "../shared/GameChoice";
import { ListReview } from "../shared/ListReview";
import { go } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { addClub, clubs, freeName, store, withoutSuffix } from "./clubs";
import { Members } from "./Members";
import { removeClub } from "./sheets";

export async function startClub(file: string, names: string[]): Promise<void> {
  const name = freeName(withoutSuffix(file));
  addClub(await quick.call("club.start", { ...chosen.value, names, name }));
  go("club");
}

export function NewClass({ file, onClose }: { file: File; onClose: () => void }) {
  const start = (names: string[]) => startClub(file.name, names);
  return (
    <ListReview
      file={file}
      onConfirm={({ children }) => start(children.map(([name]) => name))}
      onClose={onClose}
    />
  );
}

export function Classes({ id, term }: { id: string; term: Term }) {
  const [open, setOpen] = useState<"members" | "new-term" | "remove" | File>();
  const [task, close] = [useTask(), () => setOpen(undefined)];
  const change = (changes: Partial<Term>) => store(id, { ...term, ...changes });
  const classes = Object.entries(clubs.value.terms).map(([value, { name }]) => ({
    value,
    label: name || "–",
  }));
  const choose = (other: string) => {
    clubs.change({ chosen: other });
    go("club");
  };
  const nextTerm = () =>
    task.run(async () => {
      addClub(await quick.call("club.next_term", { term, name: freeName(term.name) }));
      go("club");
    });
  const count = term.members.filter((member) => member.left === null).length;
  return (
    <>
      {classes.length > 1 && (
        <Select label={say("club-class")} value={id} options={classes} onChange={choose} />
      )}
      <div class="fields">
        <Text
          wide
          label={say("club-class-name")}
          value={term.name}
          onChange={(name) => change({ name })}
        />
        <GameChoice value={term} onChange={change} />
      </div>
      <Tick label={say("bell")} value={term.bell} onChange={(bell) => change({ bell })} />
      <div class="buttons even">
        <Button
          icon="club"
          label={say("club-children", { count })}
          onClick={() => setOpen("members")}
        />
        <FileButton label={say("club-add-class")} onChoose={([file]) => setOpen(file)} />
      </div>
      <div class="buttons links">
        <Button look="link" label={say("club-new-term")} onClick={() => setOpen("new-term")} />
        <Button look="link" label={say("club-remove-class")} onClick={() => setOpen("remove")} />
      </div>
      <TaskStatus task={task} />
      {open instanceof File && <NewClass file={open} onClose={close} />}
      {open === "members" && <Members id={id} term={term} onClose={close} />}
      {open === "new-term" && (
        <Confirm
          title={say("club-new-term")}
          text={say("club-new-term-sure", { name: term.name })}
          action={say("club-start-term")}
          onConfirm={nextTerm}
          onClose={close}
        />
      )}
      {open === "remove" && (
        <Confirm
          title={say("club-remove-class")}
          text={say("club-remove-class-sure", { name: term.name })}
          action={say("club-remove")}
          onConfirm={() => removeClub(id)}
          onClose={close}
        />
      )}
    </>
  );
}
