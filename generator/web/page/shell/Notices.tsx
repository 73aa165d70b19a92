// News about the page itself.

import { engineState, startEngine } from "../engine/engine";
import { fetchedBytes, startingBytes } from "../engine/parts";
import { Button } from "../shared/controls";
import { chosen } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { cannotStore } from "../shared/storage";
import { say } from "../shared/words";
import { update } from "./updates";

/** The rest of the bar is for starting Python, once it has been fetched. */
const FETCHING_SHARE = 0.85;

export function EngineProgress() {
  if (engineState.value !== "loading") {
    return (
      <p class="promise">
        <Icon name="lock" />
        {say("private")}
      </p>
    );
  }
  const share = Math.min(1, fetchedBytes.value / startingBytes);
  return (
    <div class="starting">
      <span role="status">{say(share < 1 ? "fetching" : "starting")}</span>
      <progress aria-label={say("starting")} value={share * FETCHING_SHARE} />
    </div>
  );
}

export function Notices() {
  return (
    <>
      {engineState.value === "failed" && (
        <p class="note error notice" role="alert">
          {say("cannot-start")}
          <Button label={say("try-again")} onClick={() => startEngine(chosen.value.game)} />
        </p>
      )}
      {cannotStore.value && (
        <p class="note warning notice" role="alert">
          {say("cannot-store")}
        </p>
      )}
      {update.value && (
        <p class="note good notice" role="status">
          {say("update-ready")}
          <Button label={say("update")} onClick={() => update.value?.postMessage("take over")} />
        </p>
      )}
    </>
  );
}
