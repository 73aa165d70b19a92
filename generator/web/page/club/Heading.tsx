// Which class is open, and all that is about the class rather than one round.

import { useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { FIELDS } from "../print/fields";
import type { Term } from "../python/club.term";
import { Button, Select, Tick } from "../shared/controls";
import { Confirm, Dialog } from "../shared/Dialog";
import { GameChoice, gameNamed } from "../shared/GameChoice";
import { go, route } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Backup, whenLastBackedUp } from "./Backup";
import { addClub, clubs, freeName, nameOf, store } from "./clubs";
import { Members } from "./Members";
import { removeClub } from "./sheets";
import { ClassName } from "./Welcome";

interface Props {
  id: string;
  term: Term;
}

type Closable = Props & { onClose: () => void };

function NewTerm({ term, onClose }: Closable) {
  const [name, setName] = useState(freeName(term.name));
  const task = useTask();
  const start = () =>
    task.run(async () => {
      addClub(await quick.call("club.next_term", { term, name: freeName(name) }));
      go("club");
    });
  return (
    <Dialog title={say("club-new-term")} onClose={onClose}>
      <p>{say("club-new-term-sure", { name: nameOf(term) })}</p>
      <ClassName value={name} onChange={setName} />
      <TaskStatus task={task} />
      <div class="buttons">
        <Button look="main" label={say("club-start-term")} onClick={start} />
        <Button label={say("cancel")} onClick={onClose} />
      </div>
    </Dialog>
  );
}

function Settings({ id, term, onClose }: Closable) {
  const [asking, setAsking] = useState<"new-term" | "remove">();
  const change = (changes: Partial<Term>) => store(id, { ...term, ...changes });
  const back = () => setAsking(undefined);
  return (
    <Dialog title={say("club-settings")} onClose={onClose}>
      <div class="fields">
        <ClassName value={term.name} onChange={(name) => change({ name })} />
        <GameChoice value={term} onChange={change} />
      </div>
      <Tick label={say("bell")} value={term.bell} onChange={(bell) => change({ bell })} />
      <div class="buttons even">
        <Button label={say("club-new-term")} onClick={() => setAsking("new-term")} />
        <Button label={say("club-remove-class")} onClick={() => setAsking("remove")} />
      </div>
      <h2>{say("club-pages")}</h2>
      <div class="fields">
        <FIELDS.paper />
        <FIELDS.language />
        <FIELDS.theme />
        <FIELDS.largePrint />
        <FIELDS.fonts />
      </div>
      {asking === "new-term" && <NewTerm id={id} term={term} onClose={back} />}
      {asking === "remove" && (
        <Confirm
          title={say("club-remove-class")}
          text={say("club-remove-class-sure", { name: nameOf(term) })}
          action={say("club-remove")}
          onConfirm={() => removeClub(id)}
          onClose={back}
        />
      )}
    </Dialog>
  );
}

function ClassChoice({ id }: { id: string }) {
  const terms = Object.entries(clubs.value.terms);
  const options = terms.map(([value, term]) => ({ value, label: nameOf(term) }));
  const choose = (chosen: string) => {
    clubs.change({ chosen });
    go("club");
  };
  if (options.length < 2) return null;
  return <Select label={say("club-class")} value={id} options={options} onChange={choose} />;
}

export function Heading({ id, term }: Props) {
  const [open, setOpen] = useState<"members" | "settings">();
  const close = () => setOpen(undefined);
  const game = gameNamed(term.game);
  const edition = game.editions.find(({ name }) => name === term.edition)?.label;
  const count = term.members.filter((member) => member.left === null).length;
  return (
    <section class="card club-heading">
      <img src={game.emblem} alt="" />
      <div>
        <h1>{nameOf(term)}</h1>
        <small>{[game.title, edition, whenLastBackedUp()].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="buttons">
        <ClassChoice id={id} />
        <Button
          icon="people"
          label={say("club-children", { count })}
          onClick={() => setOpen("members")}
        />
        <Button icon="settings" label={say("club-settings")} onClick={() => setOpen("settings")} />
        <Button icon="download" label={say("to-backup")} onClick={() => go("club", "backup")} />
        <Button icon="plus" label={say("club-add-class")} onClick={() => go("club", "new")} />
      </div>
      {open === "members" && <Members id={id} term={term} onClose={close} />}
      {open === "settings" && <Settings id={id} term={term} onClose={close} />}
      {route.value[1] === "backup" && (
        <Dialog title={say("to-backup")} onClose={() => go("club")}>
          <Backup />
        </Dialog>
      )}
    </section>
  );
}
