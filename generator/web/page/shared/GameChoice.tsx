// The game and edition, which all the places share.

import { computed } from "@preact/signals";
import type { EditionName } from "../python/boards";
import { catalogue, STANDARD } from "./catalogue";
import { Choice, Select } from "./controls";
import { Stored } from "./storage";
import { say } from "./words";

/** `edition` is that of `game`, and `others` has those of the other games. Empty is none yet. */
const choice = new Stored("edition", {
  game: catalogue.games[0].key,
  edition: "",
  others: {} as Record<string, string>,
});

export function gameNamed(key: string) {
  return catalogue.games.find((game) => game.key === key) ?? catalogue.games[0];
}

export const chosenGame = computed(() => gameNamed(choice.value.game));

export function chosenByHand(): string | undefined {
  return chosenGame.value.editions.find(({ name }) => name === choice.value.edition)?.name;
}

/** Until an edition is chosen, it is the one whose games end within a lesson. */
export const chosen = computed<EditionName>(() => ({
  game: chosenGame.value.key,
  edition: chosenByHand() ?? chosenGame.value.lesson_edition,
}));

export function choose({ game, edition }: EditionName): void {
  chooseGame(game);
  choice.change({ edition });
}

/** Without these, a control is for the choice that the places share. */
interface Props {
  value?: EditionName;
  onChange?: (value: EditionName) => void;
}

function chooseGame(next: string): void {
  const { game, edition, others } = choice.value;
  const all = { ...others, [game]: edition };
  choice.change({ game: next, edition: all[next] ?? "", others: all });
}

export function GameButtons({ value = chosen.value, onChange }: Props) {
  return (
    <Choice
      label={say("game")}
      look="games"
      value={value.game}
      options={catalogue.games.map((game) => ({
        value: game.key,
        label: game.title,
        picture: <img src={game.emblem} alt="" />,
      }))}
      onChange={(game) =>
        onChange ? onChange({ game, edition: gameNamed(game).lesson_edition }) : chooseGame(game)
      }
    />
  );
}

/** The usual editions are the standard one, the lesson's and the one that is chosen. */
export function EditionSelect(props: Props & { among?: "usual" | "rare" }) {
  const { value = chosen.value, onChange = choose, among } = props;
  const { editions, lesson_edition } = gameNamed(value.game);
  const offered = editions.filter(({ name }) => {
    const isUsual = name === STANDARD || name === lesson_edition;
    if (among === "rare") return !isUsual;
    return !among || isUsual || name === value.edition;
  });
  return (
    <Select
      label={say(among === "rare" ? "rare-edition" : "edition")}
      prompt={among === "rare" ? say("choose") : undefined}
      value={value.edition}
      options={offered.map(({ name, label }) => ({
        value: name,
        label: label || say("standard-edition"),
      }))}
      onChange={(edition) => onChange({ game: value.game, edition })}
    />
  );
}

export function GameChoice(props: Props) {
  return (
    <>
      <GameButtons {...props} />
      <EditionSelect {...props} />
    </>
  );
}
