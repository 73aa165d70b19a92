// Setting up a figure's position on a board, or typing it.

import { useState } from "preact/hooks";
import { Board, NoBoard } from "../board/Board";
import { quick } from "../engine/engine";
import { useCall, useTask } from "../engine/tasks";
import { SIDES } from "../shared/catalogue";
import { Button, Choice, Text } from "../shared/controls";
import { chosen } from "../shared/GameChoice";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { figurePosition, setFigurePosition, settings } from "./settings";

/** As in the figure that is drawn when no position is given. */
const FIRST_TO_MOVE = "white";

export function FigureSetup() {
  const request = { ...chosen.value, start: figurePosition() || FIRST_TO_MOVE };
  const [shown] = useCall(quick, "setting_up.arrange", request);
  const [spare, setSpare] = useState(0);
  const task = useTask();
  const { marks } = settings.value;
  const arrange = (change: { cell?: number; turn?: string }) =>
    task.run(async () => {
      const { position } = await quick.call("setting_up.arrange", { ...request, spare, ...change });
      setFigurePosition(position.text);
    });
  return (
    <section class="card setup">
      <Choice
        label={say("spare")}
        look="tiles"
        value={String(spare)}
        options={(shown?.spares ?? []).map(({ name, picture }, number) => ({
          value: String(number),
          label: name,
          picture: <img src={picture} alt="" />,
        }))}
        onChange={(number) => setSpare(Number(number))}
      />
      {shown ? (
        <Board position={shown.position} onTap={(cell) => arrange({ cell })} />
      ) : (
        <NoBoard />
      )}
      <TaskStatus task={task} />
      <div class="fields">
        <Text
          label={say("position")}
          value={figurePosition()}
          example={shown?.position.text}
          onChange={setFigurePosition}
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
            onChange={(typed) => settings.change({ marks: { ...marks, [kind]: typed } })}
          />
        ))}
        <Button label={say("starting-position")} onClick={() => setFigurePosition("")} />
      </div>
    </section>
  );
}
