import { say } from "../shared/words";
import type { CheckedGame } from "./types";

/** Their names, as text or else as they were written on a photographed sheet. */
export function playersOf({ players, name_pictures }: CheckedGame) {
  const written = Object.entries(name_pictures).map(([side, picture]) => (
    <span key={side} class="written-name">
      <span>{say(side)}</span> <img src={picture} alt={say("written-name")} />
    </span>
  ));
  const { black, white } = players;
  if (!black && !white) return written.length ? written : undefined;
  return [say("players", { black: black || say("black"), white: white || say("white") }), written];
}
