// The likeliest repair, change by change, and the places that only the paper can settle.

import { Button } from "../shared/controls";
import { percent, say } from "../shared/words";
import { Boxes } from "./Boxes";
import type { Change, CheckedGame, Doubt } from "./types";

/** A guess is never shown as certain. */
const SUREST = 0.99;

interface Props {
  game: CheckedGame;
  decisions: string[];
  onDecide: (decisions: string[]) => void;
  onShow: (place: Change | Doubt) => void;
}

export function Repairs({ game, decisions, onDecide, onShow }: Props) {
  const { repairs, doubts, partner } = game;
  const tied = doubts.map((doubt) => doubt.label);
  const changes = (repairs[0]?.changes ?? []).filter((change) => !tied.includes(change.label));
  const decide = (decision: string) =>
    onDecide([...decisions.filter((other) => other !== decision), decision]);
  if (!repairs.length && !doubts.length && !decisions.length) return null;
  return (
    <div class="repairs">
      <h2>{say("repairs-heading")}</h2>
      {partner && <small>{say("with-partner", { file: partner.file })}</small>}
      <ul>
        {doubts.map((doubt) => (
          <li key={doubt.label} class="doubt">
            <button type="button" onClick={() => onShow(doubt)}>
              {doubt.description} <Boxes game={game} ply={doubt.ply} />
              <small>{say("look-at-paper")}</small>
            </button>
            <div class="buttons">
              {doubt.options.map(({ move, settle }) => (
                <Button
                  key={settle}
                  label={move || say("no-move")}
                  onClick={() => decide(settle)}
                />
              ))}
            </div>
          </li>
        ))}
        {changes.map((change) => {
          const accepted = change.settled || decisions.includes(change.accept);
          return (
            <li key={change.accept} class={accepted ? "accepted" : undefined}>
              <button type="button" onClick={() => onShow(change)}>
                {change.description}
                <small>
                  {accepted
                    ? say("accepted")
                    : say("sure", { share: percent(Math.min(change.confidence, SUREST)) })}
                </small>
              </button>
              {!accepted && (
                <div class="buttons">
                  <Button
                    icon="check"
                    label={say("accept")}
                    onClick={() => decide(change.accept)}
                  />
                  <Button
                    icon="cross"
                    label={say("reject")}
                    onClick={() => decide(change.reject)}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <p class={repairs[0] ? "note good" : "note"} role="status">
        {repairs[0]?.score.description ?? say("no-repair")}
      </p>
      {decisions.length > 0 && (
        <Button
          look="link"
          icon="undo"
          label={say("undo-decision")}
          onClick={() => onDecide(decisions.slice(0, -1))}
        />
      )}
    </div>
  );
}
