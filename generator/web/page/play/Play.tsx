import { chosen } from "../shared/GameChoice";
import { route } from "../shared/route";
import { say } from "../shared/words";
import { Game } from "./Game";
import { Lesson } from "./Lesson";
import { Puzzles } from "./Puzzles";

const MODES = [
  { name: "game", Screen: Game },
  { name: "puzzles", Screen: Puzzles },
  { name: "rules", Screen: Lesson },
] as const;

export function Play() {
  const mode = MODES.find(({ name }) => name === route.value[1]) ?? MODES[0];
  const { game, edition } = chosen.value;
  return (
    <div class="play">
      <h1 class="unseen">{say(`mode-${mode.name}`)}</h1>
      <nav class="modes" aria-label={say("modes")}>
        {MODES.map(({ name }) => (
          <a key={name} href={`#play/${name}`} aria-current={name === mode.name && "page"}>
            {say(`mode-${name}`)}
          </a>
        ))}
      </nav>
      <mode.Screen game={game} edition={edition} />
    </div>
  );
}
