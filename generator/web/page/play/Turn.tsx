// What the turn needs next: the prompt, the dice, the news, and why a move was refused.

import type { EditionName } from "../python/boards";
import type { ShownAsk, ShownGame } from "../python/playing";
import { Button } from "../shared/controls";
import { say } from "../shared/words";
import type { Answer } from "./match";
import { RuleCard } from "./RuleCard";

/** For each face, its pips on a square of nine. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function Die({ face, side }: { face: number; side: string }) {
  return (
    <svg class={`die ${side}`} viewBox="0 0 4 4" role="img" aria-label={say("die", { face })}>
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

interface AnswerProps {
  ask: ShownAsk;
  onAnswer: (answer: Answer) => void;
  realDice?: boolean;
}

export function Answers({ ask, onAnswer, realDice }: AnswerProps) {
  if (ask.skip)
    return <Button look="main" label={ask.skip} onClick={() => onAnswer(["skip", 0])} />;
  if (ask.wants !== "die") return null;
  if (!realDice)
    return <Button look="main" label={say("roll")} onClick={() => onAnswer(["roll", 0])} />;
  return (
    <div class="faces">
      {ask.faces.map((face) => (
        <button key={face} type="button" onClick={() => onAnswer(["face", face])}>
          <Die face={face} side={ask.side} />
        </button>
      ))}
    </div>
  );
}

/** Each die has its thrower's colour and name. */
export function Thrown({ ask, names }: { ask: ShownAsk; names: Record<string, string> }) {
  return (
    <>
      {ask.thrown.map(({ side, face }) => (
        <span key={`${side} ${face}`} class="thrown">
          <Die face={face} side={side} />
          <small>{names[side] || say(side)}</small>
        </span>
      ))}
    </>
  );
}

export function News({ view: { news, scores } }: { view: ShownGame }) {
  return (
    <ul class="news" aria-live="polite">
      {news.map(({ side, text }) => (
        <li key={`${side} ${text}`}>
          <img src={scores.find((score) => score.side === side)?.emblem} alt="" />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Refused({ view: { refusal, position } }: { view: ShownGame }) {
  if (!refusal) return null;
  const edition: EditionName = { game: position.game, edition: position.edition };
  return (
    <div class="refused">
      <p role="alert">{refusal.why}</p>
      <RuleCard key={refusal.rule} {...edition} number={refusal.rule} />
    </div>
  );
}
