// Typing what the paper says, or what the child meant.

import { useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { CheckedGame } from "../python/checked_game";
import type { Typing } from "../python/jobs.settling";
import type { Decision } from "../python/records.repair.decisions";
import { Button, Select, Text } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Boxes, type Pictures } from "./Paper";

interface Props {
  game: CheckedGame;
  onDecide: (decision: Decision) => void;
  onClose: () => void;
}

export function MoveDialog(props: Props & { typing: Typing; pictures: Pictures }) {
  const { title, space, paper, meant } = props.typing;
  const { game, edition } = props.game;
  const [text, setText] = useState(paper?.text ?? "");
  const task = useTask();
  const decide = (decision: Decision) => {
    props.onDecide(decision);
    props.onClose();
  };
  const repair = () =>
    task.run(async () => {
      const move = await quick.call("reviewing.one_move", { game, edition, text });
      if (meant) decide({ ...meant, text: move });
    });
  const confirm = () => (paper ? decide({ ...paper, text: text.trim() }) : repair());
  return (
    <Dialog title={title} onClose={props.onClose}>
      <form
        class="typing"
        onSubmit={(event) => {
          event.preventDefault();
          confirm();
        }}
      >
        <Boxes pictures={props.pictures} space={space} />
        <Text label={say("typed-move")} value={text} onChange={setText} most={80} autofocus />
        <TaskStatus task={task} />
        {paper && (
          <div>
            <Button look="main" label={say("paper-says-this")} onClick={confirm} />
            <small>{say("paper-says-how")}</small>
          </div>
        )}
        {meant && (
          <div>
            <Button label={say("child-meant-this")} onClick={repair} />
            <small>{say("child-meant-how")}</small>
          </div>
        )}
      </form>
    </Dialog>
  );
}

export function FieldsDialog({ game, names, onDecide, onClose }: Props & { names?: string[] }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const save = () => {
    for (const { decision } of game.fields) {
      const text = typed[decision.place]?.trim() ?? decision.text;
      if (text !== decision.text) onDecide({ ...decision, text });
    }
    onClose();
  };
  return (
    <Dialog title={say("names-and-result")} onClose={onClose}>
      <div class="typing">
        {game.fields.map(({ label, choices, decision: { place, text } }) => {
          const field = {
            label,
            value: typed[place] ?? text,
            onChange: (value: string) => setTyped({ ...typed, [place]: value }),
          };
          const picture = game.name_pictures[place];
          const known = names && place in game.players ? [...new Set(["", text, ...names])] : [];
          const options = [...choices, ...known.map((name) => [name, name || "–"] as const)];
          return (
            <div key={place}>
              {options.length ? (
                <Select {...field} options={options.map(([value, label]) => ({ value, label }))} />
              ) : (
                <Text {...field} most={80} />
              )}
              {picture && <img class="handwriting" src={picture} alt={say("written-name")} />}
            </div>
          );
        })}
        <Button look="main" label={say("paper-says-this")} onClick={save} />
      </div>
    </Dialog>
  );
}
