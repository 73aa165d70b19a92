// The game and edition, which all the places share.

import { computed } from "@preact/signals";
import type { EditionName } from "../python/boards";
import { catalogue, STANDARD } from "./catalogue";
import { Choice, Select } from "./controls";
import { Stored } from "./storage";
import { say } from "./words";

const choice = new Stored("edition", { game: catalogue.games[0].key, edition: "" });

export function gameNamed(key: string) {
  return catalogue.games.find((game) => game.key === key) ?? catalogue.games[0];
}

export const chosenGame = computed(() => gameNamed(choice.value.game));

function chosenOr(usual: string): EditionName {
  const { key, editions } = chosenGame.value;
  const known = editions.some((each) => each.name === choice.value.edition);
  return { game: key, edition: known ? choice.value.edition : usual };
}

export const chosen = computed(() => chosenOr(STANDARD));

/** Until an edition is chosen, a class gets the one that ends within a lesson. */
export const chosenForClass = computed(() => chosenOr(chosenGame.value.lesson_edition));

/** Once a class has its pages, Play and Check must keep to the same edition. */
export function keepClassEdition(): void {
  choice.change(chosenForClass.value);
}

export function GameChoice({ forClass = false }) {
  const { game, edition } = (forClass ? chosenForClass : chosen).value;
  return (
    <>
      <Choice
        label={say("game")}
        look="games"
        value={game}
        options={catalogue.games.map((game) => ({
          value: game.key,
          label: game.title,
          picture: <img src={game.emblem} alt="" />,
        }))}
        onChange={(game) => choice.change({ game, edition: "" })}
      />
      <Select
        label={say("edition")}
        value={edition}
        options={chosenGame.value.editions.map(({ name, label }) => ({
          value: name,
          label: label || say("standard-edition"),
        }))}
        onChange={(edition) => choice.change({ edition })}
      />
      {forClass && chosenGame.value.lesson_edition !== STANDARD && (
        <small class="wide">{say(`lesson-edition-${game}`)}</small>
      )}
    </>
  );
}
