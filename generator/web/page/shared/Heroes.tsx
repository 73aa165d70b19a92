import { chosenGame } from "./GameChoice";

/** The chosen game's two leading figures, as decoration. */
export function Heroes() {
  return (
    <div class="heroes">
      {Object.entries(chosenGame.value.heroes).map(([side, picture]) => (
        <img key={side} src={picture} alt="" />
      ))}
    </div>
  );
}
