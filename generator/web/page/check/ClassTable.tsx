import { useState } from "preact/hooks";
import type { CheckedGame } from "../python/checked_game";
import { Button } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { IntakeButtons } from "./Intake";
import type { PileProps } from "./PileView";
import { playersOf } from "./Players";
import type { Pile } from "./pile";
import { Badge, Reports } from "./Reports";

interface Line {
  sheet: string;
  number: number;
  source: string;
  game?: CheckedGame;
  /** The sheets that go with it. */
  own: string[];
  remove: () => void;
}

/** A line for each game, and for each sheet that Python has not seen yet. */
function linesOf(pile: Pile): Line[] {
  const { games, removed, judged } = pile.listing;
  const seen = new Set([...games, ...removed].flatMap((game) => game.sheets));
  return pile.sheets.flatMap(({ id, name }): Line[] => {
    if (!seen.has(id)) {
      return [{ sheet: id, number: 0, source: name, own: [id], remove: () => pile.remove([id]) }];
    }
    return games
      .filter((listed) => listed.sheets[0] === id)
      .map((listed) => ({
        sheet: id,
        number: listed.number,
        source: listed.source,
        game: judged[listed.stamp],
        own: listed.alone ? listed.sheets : [],
        remove: () => pile.removeGame(listed),
      }));
  });
}

function Row({ line, base, onRemove }: { line: Line; base: string; onRemove: () => void }) {
  const { sheet, number, source, game } = line;
  const players = game && playersOf(game);
  const fault = game?.findings.find((each) => each.severity === "error");
  const count = game?.questions.length;
  return (
    <tr>
      <th scope="row">
        <a href={`#${base}/${sheet}/${number}`}>{players ?? source}</a>
        {players && <small>{source}</small>}
      </th>
      <td>{game && <Badge game={game} />}</td>
      <td class="story">
        {fault && game?.counted.repair !== "accepted" ? fault.message : game?.outcome}
        {game?.score && <small>{game.score}</small>}
        {!!count && <b>{say("to-decide", { count })}</b>}
      </td>
      <td>
        <Button
          look="bare"
          icon="cross"
          label={say("remove-sheet", { file: source })}
          onClick={onRemove}
        />
      </td>
    </tr>
  );
}

export function ClassTable(props: PileProps) {
  const { pile, base, rules } = props;
  const { removed, summary } = pile.listing;
  const [leaving, setLeaving] = useState<string[]>();
  // A file can be dropped again, but typing and decisions would be lost.
  const hasWork = (id: string) =>
    pile.sheets.some((sheet) => sheet.id === id && (sheet.text || sheet.decisions?.length));
  const putBack = () => {
    for (const { sheets, removal } of removed) pile.takeBack(sheets[0] ?? "", removal);
  };
  return (
    <section class="card class">
      <div class="title-row">
        <h1>{say("class-heading")}</h1>
        <IntakeButtons {...props} />
      </div>
      <p class="summary" role="status">
        {pile.isCurrent && summary?.join(" ")}
      </p>
      <div class="class-tools">
        {rules}
        <Reports pile={pile} />
      </div>
      <TaskStatus task={pile.task} label={say("checking")} retry />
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
          {linesOf(pile).map((line) => (
            <Row
              key={`${line.sheet}/${line.number}`}
              line={line}
              base={base}
              onRemove={() => (line.own.some(hasWork) ? setLeaving(line.own) : line.remove())}
            />
          ))}
        </tbody>
      </table>
      <div class="title-row">
        <Button
          look="link"
          label={say("remove-all")}
          onClick={() => setLeaving(pile.sheets.map((sheet) => sheet.id))}
        />
        {removed.length > 0 && (
          <Button
            look="link"
            icon="undo"
            label={say("put-back", { count: removed.length })}
            onClick={putBack}
          />
        )}
      </div>
      {leaving && (
        <Confirm
          title={say("remove-title", { count: leaving.length })}
          text={say("remove-what")}
          action={say("remove-now")}
          onConfirm={() => pile.remove(leaving)}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
