// Setting up a figure's position on a board, or typing it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Board, NoBoard } from "../board/Board";
import { quick } from "../engine/engine";
import { useCall, useTask } from "../engine/tasks";
import type { Edit } from "../python/setting_up";
import { SIDES } from "../shared/catalogue";
import { Button, Choice, Text } from "../shared/controls";
import { chosen } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { type Figure, figure, NO_MARKS, setFigure } from "./settings";

/** As in the figure that is drawn when no position is given. */
const FIRST_TO_MOVE = "white";
const ERASER = "eraser";

function request() {
  const { position, hidden } = figure();
  return { ...chosen.value, start: position || FIRST_TO_MOVE, hidden };
}

export function FigureSetup() {
  const [shown] = useCall(quick, "setting_up.arrange", request());
  const [tool, setTool] = useState("0");
  const [earlier, setEarlier] = useState<Figure[]>([]);
  const task = useTask();
  const edits = useRef<Promise<unknown>>(Promise.resolve());
  const { position, marks } = figure();
  // The way here is at the foot of the form, and the tools are at the top of the page.
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: "start" }), []);
  const change = (changes: Partial<Figure>) => {
    const before = figure();
    setEarlier((figures) => [...figures, before]);
    setFigure(changes);
  };
  // Each edit starts from the one before, however fast the taps come.
  const arrange = (edit: Edit, also: Partial<Figure> = {}) => {
    const done = edits.current.then(async () => {
      // Emptying must also get rid of a typed position that cannot be read.
      const from = edit.empty ? { start: shown?.turn ?? FIRST_TO_MOVE } : {};
      const arranged = await quick.call("setting_up.arrange", { ...request(), ...from, edit });
      change({ position: arranged.position.text, hidden: arranged.hidden, ...also });
    });
    edits.current = done.catch(() => {});
    task.run(() => done);
  };
  const undo = () => {
    setFigure(earlier.at(-1) ?? {});
    setEarlier(earlier.slice(0, -1));
  };
  const spares = (shown?.spares ?? []).map(({ name, picture }, number) => ({
    value: String(number),
    label: name,
    picture: <img src={picture} alt="" />,
  }));
  return (
    <section class="card setup" ref={card}>
      <Choice
        label={say("spare")}
        look="tiles"
        value={tool}
        options={[
          ...spares,
          { value: ERASER, label: say("eraser"), picture: <Icon name="eraser" /> },
        ]}
        onChange={setTool}
      />
      {shown ? (
        <Board
          position={shown.position}
          onTap={(cell) => arrange(tool === ERASER ? { erase: cell } : { place: [+tool, cell] })}
          onDrag={(from, to) => arrange({ move: [from, to] })}
        />
      ) : (
        <NoBoard />
      )}
      <TaskStatus task={task} />
      <div class="buttons even">
        <Button icon="undo" label={say("undo-edit")} disabled={!earlier.length} onClick={undo} />
        <Button
          label={say("empty-board")}
          onClick={() => arrange({ empty: true }, { marks: NO_MARKS })}
        />
        <Button
          label={say("starting-position")}
          onClick={() => change({ position: "", hidden: [], marks: NO_MARKS })}
        />
      </div>
      <div class="fields">
        <Text
          label={say("position")}
          value={position}
          example={shown?.position.text}
          onChange={(position) => setFigure({ position, hidden: [] })}
          wide
        />
        <Choice
          label={say("to-move")}
          value={shown?.turn ?? FIRST_TO_MOVE}
          options={SIDES.map((value) => ({ value, label: say(value) }))}
          onChange={(turn) => arrange({ turn })}
        />
        {Object.entries(marks).map(([kind, text]) => (
          <Text
            key={kind}
            label={say(`mark-${kind}`)}
            value={text}
            example={shown && say("such-as", { example: shown.examples[kind] ?? "" })}
            onChange={(typed) => setFigure({ marks: { ...marks, [kind]: typed } })}
          />
        ))}
      </div>
    </section>
  );
}
