// The game and edition, which Print, Play and Check share.

import { computed } from "@preact/signals";
import type { EditionName } from "../engine/calls";
import { catalogue, type Game, STANDARD } from "./catalogue";
import { Choice, Select } from "./controls";
import { Stored } from "./storage";
import { say } from "./words";

const choice = new Stored("edition", { game: catalogue.games[0].key, edition: STANDARD });

export function gameNamed(key: string): Game {
  return catalogue.games.find((game) => game.key === key) ?? catalogue.games[0];
}

export const chosenGame = computed(() => gameNamed(choice.value.game));

export const chosen = computed((): EditionName => {
  const { key, editions } = chosenGame.value;
  const known = editions.some((each) => each.name === choice.value.edition);
  return { game: key, edition: known ? choice.value.edition : STANDARD };
});

export function GameChoice() {
  return (
    <>
      <Choice
        label={say("game")}
        look="games"
        value={chosen.value.game}
        options={catalogue.games.map((game) => ({
          value: game.key,
          label: game.title,
          picture: <img src={game.emblem} alt="" />,
        }))}
        onChange={(game) => choice.change({ game, edition: STANDARD })}
      />
      <Select
        label={say("edition")}
        value={chosen.value.edition}
        options={chosenGame.value.editions.map(({ name, label }) => ({
          value: name,
          label: label || say("standard-edition"),
        }))}
        onChange={(edition) => choice.change({ edition })}
      />
    </>
  );
}
