import { useEffect } from "preact/hooks";
import { slow } from "../engine/engine";
import { Tick } from "../shared/controls";
import { chosen, GameChoice } from "../shared/GameChoice";
import { say } from "../shared/words";
import { PileView } from "./PileView";
import { Pile } from "./pile";

const PROMISES = ["faults", "repairs", "slips"];

export const checkPile = new Pile("check", () => chosen.value);

function Rules() {
  return (
    <>
      <div class="fields">
        <GameChoice />
      </div>
      <Tick
        label={say("bell")}
        hint={say("bell-hint")}
        value={checkPile.bell}
        onChange={(bell) => {
          checkPile.bell = bell;
        }}
      />
    </>
  );
}

export function Check() {
  useEffect(() => {
    // Any failure shows when a sheet is checked.
    if (!checkPile.sheets.length) slow.call("checking.warm_up", chosen.value).catch(() => {});
  }, []);
  const welcome = (
    <ol class="promises">
      {PROMISES.map((name) => (
        <li key={name}>
          <b>{say(`welcome-${name}`)}</b> {say(`welcome-${name}-how`)}
        </li>
      ))}
    </ol>
  );
  return <PileView pile={checkPile} base="check" rules={<Rules />} welcome={welcome} />;
}
