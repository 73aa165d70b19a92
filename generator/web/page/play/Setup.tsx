// Who plays a game. Each game keeps its own players.

import { catalogue, SIDES } from "../shared/catalogue";
import { Select, Text, Tick } from "../shared/controls";
import { EditionSelect, GameButtons, gameNamed } from "../shared/GameChoice";
import { Heroes } from "../shared/Heroes";
import { say } from "../shared/words";
import type { Match } from "./match";
import { players } from "./saved";

const LONGEST_NAME = 40;

export function Setup({ match, isPractice }: { match: Match; isPractice: boolean }) {
  const { saved, computerSide } = match;
  const { level, computer, names, start, moves } = saved.value;
  const sides = SIDES.map((value) => ({ value, label: say(value) }));
  const opponents = [0, ...catalogue.levels].map((n) => ({
    value: `${n}`,
    label: say(`opponent-${n}`),
  }));
  return (
    <section class="card setup fields" aria-label={say("game-setup")}>
      <Heroes />
      {isPractice ? (
        <p class="wide">{say("practice-what")}</p>
      ) : (
        <>
          <GameButtons />
          <EditionSelect value={match.edition} />
        </>
      )}
      <Select
        label={say("opponent")}
        value={`${level}`}
        options={opponents}
        onChange={(level) => saved.change({ level: Number(level) })}
      />
      {computerSide && (
        <Select
          label={say("computer-plays")}
          value={computer}
          options={sides}
          onChange={(computer) => saved.change({ computer })}
        />
      )}
      {!isPractice && (
        <Select
          label={say("first-to-move")}
          value={start}
          options={sides}
          disabled={moves.length > 0}
          onChange={(side) => match.restart(side)}
        />
      )}
      {SIDES.filter((side) => side !== computerSide).map((side) => (
        <Text
          key={side}
          label={say(`name-${side}`)}
          value={names[side] ?? ""}
          most={LONGEST_NAME}
          onChange={(name) => saved.change({ names: { ...names, [side]: name } })}
        />
      ))}
      {gameNamed(match.edition.game).opening.ask?.wants === "die" && (
        <Tick
          label={say("real-dice")}
          value={players.value.realDice}
          onChange={(realDice) => players.change({ realDice })}
        />
      )}
    </section>
  );
}
