import { effect } from "@preact/signals";
import { render } from "preact";
import { engineState, startEngine } from "./engine/engine";
import { moveOldOpponent } from "./play/saved";
import { chosenGame } from "./shared/GameChoice";
import { say } from "./shared/words";
import { App } from "./shell/App";
import { keepForOffline } from "./shell/updates";

effect(() => {
  for (const [role, colour] of Object.entries(chosenGame.value.colours)) {
    document.documentElement.style.setProperty(`--${role}`, colour);
  }
});

effect(() => {
  document.body.dataset.engine = engineState.value;
  if (engineState.value === "ready") keepForOffline();
});

document.documentElement.lang = say("language");
moveOldOpponent();
startEngine(chosenGame.value.key);
const page = document.getElementById("page") as HTMLElement;
page.replaceChildren();
render(<App />, page);
