import type { CheckedGame } from "../python/checked_game";
import { say } from "../shared/words";

/** Their names, as text or else as they were written on a photographed sheet. */
export function playersOf({ players, name_pictures }: CheckedGame) {
  const written = Object.entries(name_pictures)
    .filter(([side]) => !players[side])
    .map(([side, picture]) => (
      <span key={side} class="written-name">
        <span>{say(side)}</span> <img src={picture} alt={say("written-name")} />
      </span>
    ));
  const { black, white } = players;
  if (!black && !white) return written.length ? written : undefined;
  const typed = say("players", { black: black || say("black"), white: white || say("white") });
  return [typed, " ", written];
}
