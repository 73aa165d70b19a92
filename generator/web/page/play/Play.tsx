import { chosen } from "../shared/GameChoice";
import { route } from "../shared/route";
import { say } from "../shared/words";
import { Game } from "./Game";
import { Puzzles } from "./Puzzles";
import { editionInPlay, practiceEdition } from "./saved";
import { Teach } from "./Teach";

const MODES = ["game", "puzzles", "rules"];

/** Each edition's screen starts afresh, so nothing of one is left in another. */
function Screen({ mode }: { mode: string }) {
  if (mode === "rules") return <Teach {...chosen.value} />;
  if (mode === "puzzles") return <Puzzles {...chosen.value} />;
  const isPractice = mode === "again" && practiceEdition.value.game !== "";
  const { game, edition } = isPractice ? practiceEdition.value : editionInPlay();
  return <Game key={`${game} ${edition} ${isPractice}`} {...{ game, edition, isPractice }} />;
}

export function Play() {
  const mode = [...MODES, "again"].find((name) => name === route.value[1]) ?? "game";
  return (
    <div class="play">
      <h1 class="unseen">{say(`mode-${mode}`)}</h1>
      <nav class="modes" aria-label={say("modes")}>
        {MODES.map((name) => (
          <a key={name} href={`#play/${name}`} aria-current={name === mode && "page"}>
            {say(`mode-${name}`)}
          </a>
        ))}
      </nav>
      <Screen mode={mode} />
    </div>
  );
}
