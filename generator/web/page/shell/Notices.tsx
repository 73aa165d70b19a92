// News about the page itself.

import { engineState, startEngine } from "../engine/engine";
import { fetchedBytes, startingBytes } from "../engine/parts";
import { Button } from "../shared/controls";
import { chosen } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { toShare } from "../shared/saving";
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

/** Sharing needs a tap of its own, since the one that made the file is too long ago. */
function Share({ file }: { file: File }) {
  const close = () => {
    toShare.value = undefined;
  };
  const share = () => navigator.share({ files: [file] }).then(close, () => {});
  return (
    <p class="note good notice sharing" role="status">
      {file.name}
      <Button look="main" icon="upload" label={say("share-file")} onClick={share} />
      <Button look="bare" icon="cross" label={say("close")} onClick={close} />
    </p>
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
      {toShare.value && <Share file={toShare.value} />}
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
