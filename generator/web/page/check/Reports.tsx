// What the class table and a single sheet have in common.

import { slow } from "../engine/engine";
import { look, settings } from "../print/settings";
import { Button, Tick } from "../shared/controls";
import { chosen } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { pile, type Sheet, toCheck } from "./sheets";
import type { CheckedGame } from "./types";

const KINDS = ["slips", "table", "corrected"];

/** A repair never changes the verdict, so it stands beside it. */
export function Badge({ game }: { game: CheckedGame }) {
  const [repair] = game.repairs;
  const accepted = repair?.changes.every((change) => change.settled);
  return (
    <div class="badges">
      <span class={`badge ${game.verdict}`}>{game.label}</span>
      {repair && (
        <span class="repairable">
          <Icon name={accepted ? "check" : "pencil"} />
          {say(accepted ? "repair-accepted" : "likely-repair")}
        </span>
      )}
    </div>
  );
}

export function BellRule() {
  return (
    <Tick
      label={say("bell")}
      hint={say("bell-hint")}
      value={pile.value.bell}
      onChange={(bell) => pile.change({ bell })}
    />
  );
}

/** They have the look and the paper that were chosen in Print. */
export function Reports({ sheets }: { sheets: Sheet[] }) {
  const [download, status] = useDownload();
  const make = (kind: string) =>
    download(async (watching) => {
      const request = {
        sheets: await Promise.all(sheets.map(toCheck)),
        bell: pile.value.bell,
        kind,
        options: { ...look(), ...chosen.value },
        paper: settings.value.paper,
      };
      return slow.call("checking.report", request, watching);
    });
  return (
    <>
      <div class="buttons">
        {KINDS.map((kind, place) => (
          <Button
            key={kind}
            look={place ? "plain" : "main"}
            icon="download"
            label={say(`report-${kind}`)}
            onClick={() => make(kind)}
          />
        ))}
      </div>
      {status}
    </>
  );
}
