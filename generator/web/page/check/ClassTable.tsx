import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { GameChoice } from "../shared/GameChoice";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { IntakeButtons } from "./Intake";
import { playersOf } from "./Players";
import { Badge, BellRule, Reports } from "./Reports";
import { pile, remove, type Sheet } from "./sheets";
import type { CheckedGame } from "./types";
import { checkClass, checked, classTask, stampOfClass, summary } from "./verdicts";

function toDecide({ repairs, doubts }: CheckedGame): number {
  const open = repairs[0]?.changes.filter((change) => !change.settled) ?? [];
  return new Set([...open, ...doubts].map((each) => each.label)).size;
}

function rowsOf({ id }: Sheet): (CheckedGame | undefined)[] {
  const games = checked.value[id]?.games ?? [];
  return games.length ? games : [undefined];
}

function Row(props: { sheet: Sheet; game?: CheckedGame; onRemove: () => void }) {
  const { sheet, game, onRemove } = props;
  const players = game && playersOf(game);
  const count = game ? toDecide(game) : 0;
  return (
    <tr>
      <th scope="row">
        <a href={`#check/${sheet.id}/${game?.number ?? 0}`}>
          {players ?? game?.source ?? sheet.name}
        </a>
        {players && <small>{game?.source}</small>}
      </th>
      <td>{game && <Badge game={game} />}</td>
      <td class="story">
        {game?.findings.find((each) => each.severity === "error")?.message ?? game?.outcome}
        {checked.value[sheet.id]?.games.length === 0 && say("continuation")}
        {game?.repairs[0] && <small>{game.repairs[0].score.description}</small>}
        {count > 0 && <b>{say("to-decide", { count })}</b>}
      </td>
      <td>
        <Button
          look="bare"
          icon="cross"
          label={say("remove-sheet", { file: sheet.name })}
          onClick={onRemove}
        />
      </td>
    </tr>
  );
}

export function ClassTable() {
  const { sheets } = pile.value;
  const [leaving, setLeaving] = useState<Sheet[]>();
  useEffect(checkClass, [stampOfClass()]);
  // A file can be dropped again, but typing and decisions would be lost.
  const discard = (sheet: Sheet) =>
    sheet.text || Object.keys(sheet.settled).length ? setLeaving([sheet]) : remove([sheet.id]);
  return (
    <section class="card class">
      <div class="title-row">
        <h1>{say("class-heading", { count: sheets.length })}</h1>
        <IntakeButtons />
      </div>
      <p class="summary" role="status">
        {summary.value.join(" ")}
      </p>
      <div class="class-tools">
        <div class="fields">
          <GameChoice />
        </div>
        <BellRule />
        <Reports sheets={sheets} />
      </div>
      <TaskStatus task={classTask} label={say("checking")} />
      <table>
        <thead>
          <tr>
            <th scope="col">{say("column-players")}</th>
            <th scope="col">{say("column-verdict")}</th>
            <th scope="col">{say("column-story")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {sheets.flatMap((sheet) =>
            rowsOf(sheet).map((game, number) => (
              <Row
                key={`${sheet.id}/${number}`}
                {...{ sheet, game }}
                onRemove={() => discard(sheet)}
              />
            )),
          )}
        </tbody>
      </table>
      <div class="title-row">
        <Button look="link" label={say("remove-all")} onClick={() => setLeaving(sheets)} />
      </div>
      {leaving && (
        <Confirm
          title={say("remove-title", { count: leaving.length })}
          text={say("remove-what")}
          action={say("remove-now")}
          onConfirm={() => remove(leaving.map((sheet) => sheet.id))}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
