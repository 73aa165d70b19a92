import { say } from "../shared/words";
import type { CheckedGame } from "./types";

/** A move as it stands on a photographed sheet. */
export function Boxes({ game, ply }: { game: CheckedGame; ply: number | null }) {
  const picture = ply && game.pictures[ply];
  return picture ? <img class="boxes" src={picture} alt={say("as-on-paper")} /> : null;
}
