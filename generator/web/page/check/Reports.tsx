// What the class table and a single game have in common.

import { slow } from "../engine/engine";
import { chosenLook } from "../print/look";
import { settings } from "../print/settings";
import type { CheckedGame } from "../python/checked_game";
import { Button } from "../shared/controls";
import { Icon } from "../shared/Icon";
import { useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import type { Pile } from "./pile";

const KINDS = ["slips", "table", "corrected"] as const;

/** A repair never changes the verdict, so it stands beside it. */
export function Badge({ game: { counted, label } }: { game: CheckedGame }) {
  return (
    <div class="badges">
      <span class={`badge ${counted.verdict}`}>{label}</span>
      {counted.repair !== "none" && (
        <span class="repairable">
          <Icon name={counted.repair === "accepted" ? "check" : "pencil"} />
          {say(counted.repair === "accepted" ? "repair-accepted" : "likely-repair")}
        </span>
      )}
    </div>
  );
}

/** They have the look and the paper that were chosen in Print. */
export function Reports({ pile, game }: { pile: Pile; game?: CheckedGame }) {
  const [download, status] = useDownload();
  const make = (kind: (typeof KINDS)[number]) =>
    download(async (watching) => {
      const only: [string, number] | null = game ? [game.sheet, game.number] : null;
      const [sent, look] = [await pile.toSend(watching), await chosenLook()];
      const request = { pile: sent, kind, look, paper: settings.value.paper, only };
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
