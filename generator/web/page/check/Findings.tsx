import { RuleCard } from "../play/RuleCard";
import type { CheckedGame } from "../python/checked_game";
import type { Typing } from "../python/jobs.settling";
import { Button } from "../shared/controls";
import { say } from "../shared/words";
import { Boxes, type Pictures } from "./Paper";

const MOST_FINDINGS = 25;

interface Props {
  game: CheckedGame;
  pictures: Pictures;
  /** Of the move on the board. */
  ply?: number | null;
  onShow: (ply: number | null) => void;
  /** Without it, the moves are typed in the record's own text. */
  onType?: (typing: Typing) => void;
}

export function Findings({ game: checked, pictures, ply, onShow, onType }: Props) {
  const { questions, moves, game, edition } = checked;
  if (!checked.findings.length) return <p class="note good">{say("no-findings")}</p>;
  const isAsked = (about: number | null) => questions.some((each) => about && each.ply === about);
  // A warning about a move that is asked about only repeats the question.
  const findings = checked.findings.filter((f) => f.severity === "error" || !isAsked(f.ply));
  if (!findings.length) return null;
  const isRepaired = checked.counted.repair === "accepted";
  const here = findings.find((finding) => ply && finding.ply === ply);
  return (
    <>
      <h2>{say("findings-heading")}</h2>
      <ul class="findings">
        {findings.slice(0, MOST_FINDINGS).map((finding) => {
          const isFault = finding.ply && finding.severity === "error" && !isAsked(finding.ply);
          const typing = isFault ? moves.find((move) => move.ply === finding.ply)?.typing : null;
          return (
            <li key={`${finding.line}:${finding.column} ${finding.message}`}>
              <button
                type="button"
                class={isRepaired ? "note" : `note ${finding.severity}`}
                onClick={() => onShow(finding.ply)}
              >
                {finding.message}
                <Boxes pictures={pictures} space={typing?.space} />
              </button>
              {typing && onType && (
                <Button
                  look="link"
                  icon="pencil"
                  label={say("type-this-move")}
                  onClick={() => onType(typing)}
                />
              )}
              {finding === here && here.rule_number && (
                <RuleCard game={game} edition={edition} number={here.rule_number} />
              )}
            </li>
          );
        })}
        {findings.length > MOST_FINDINGS && (
          <li>{say("more-findings", { count: findings.length - MOST_FINDINGS })}</li>
        )}
      </ul>
    </>
  );
}
