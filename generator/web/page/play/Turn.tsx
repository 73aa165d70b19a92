// What the turn needs next: the prompt, the dice, and why a move was refused.

import type { EditionName } from "../python/boards";
import type { View } from "../python/playing";
import { Button } from "../shared/controls";
import { say } from "../shared/words";
import { RuleCard } from "./RuleCard";

const SKIP = -1;

/** For each face, its pips on a square of nine. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 4 4" role="img" aria-label={say("die", { face })}>
      <rect x="0.1" y="0.1" width="3.8" height="3.8" rx="0.8" />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((pip) => (
        <circle
          key={pip}
          cx={1.05 + (pip % 3) * 0.95}
          cy={1.05 + Math.floor(pip / 3) * 0.95}
          r="0.36"
        />
      ))}
    </svg>
  );
}

interface Props {
  view: View;
  /** Without it, the computer is answering. */
  onAnswer?: (answer: number) => void;
  realDice?: boolean;
}

function Answers({ view: { ask }, onAnswer, realDice }: Props) {
  if (!ask || !onAnswer) return null;
  const { faces, skip } = ask;
  if (skip) return <Button look="main" label={skip} onClick={() => onAnswer(SKIP)} />;
  if (!faces.length) return null;
  const roll = () => onAnswer(faces[Math.floor(Math.random() * faces.length)] as number);
  return realDice ? (
    <div class="faces">
      {faces.map((face) => (
        <button key={face} type="button" onClick={() => onAnswer(face)}>
          <Die face={face} />
        </button>
      ))}
    </div>
  ) : (
    <Button look="main" label={say("roll")} onClick={roll} />
  );
}

export function Turn(props: Props) {
  const { ask, prompt, last_move, given } = props.view;
  return (
    <div class={ask ? "turn" : "turn over"}>
      <p role="status">
        <span class="unseen">{!given.length && last_move} </span>
        {props.onAnswer ? prompt : say("computer-thinks")}
      </p>
      {ask?.thrown.map((face, place) => (
        <Die key={`${place} ${face}`} face={face} />
      ))}
      <Answers {...props} />
    </div>
  );
}

export function Refused({ view: { refusal, position } }: { view: View }) {
  if (!refusal) return null;
  const edition: EditionName = { game: position.game, edition: position.edition };
  return (
    <div class="refused">
      <p role="alert">{refusal.why}</p>
      <RuleCard key={refusal.rule} {...edition} number={refusal.rule} />
    </div>
  );
}
