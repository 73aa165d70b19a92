import { useEffect } from "preact/hooks";
import { slow } from "../engine/engine";
import { chosen, GameChoice } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { route } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { ClassTable } from "./ClassTable";
import { IntakeButtons, intake, useDropAndPaste } from "./Intake";
import { Review } from "./Review";
import { pile } from "./sheets";

const PROMISES = ["faults", "repairs", "slips"];

function Welcome() {
  return (
    <section class="card welcome">
      <h1>{say("check-heading")}</h1>
      <div class="fields">
        <GameChoice />
      </div>
      <div class="drop">
        <Icon name="sheet" />
        <p>{say("drop-here")}</p>
        <IntakeButtons first />
        <small>{say("drop-kinds")}</small>
      </div>
      <ol class="promises">
        {PROMISES.map((name) => (
          <li key={name}>
            <b>{say(`welcome-${name}`)}</b> {say(`welcome-${name}-how`)}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Check() {
  useDropAndPaste();
  useEffect(() => {
    // Any failure shows when a sheet is checked.
    slow.call("checking.warm_up", chosen.value).catch(() => {});
  }, []);
  const [, id, number] = route.value;
  const { sheets } = pile.value;
  const sheet = sheets.find((each) => each.id === id);
  return (
    <div class="check">
      <TaskStatus task={intake} />
      {sheet && <Review key={`${id}/${number}`} sheet={sheet} number={Number(number) || 0} />}
      {!sheet && (sheets.length ? <ClassTable /> : <Welcome />)}
    </div>
  );
}
