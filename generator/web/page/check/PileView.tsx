// A pile's screens: `#BASE` lists its games, and `#BASE/SHEET/NUMBER` opens one.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Heroes } from "../shared/Heroes";
import { route } from "../shared/route";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { ClassTable } from "./ClassTable";
import { IntakeButtons, intake, useDropAndPaste } from "./Intake";
import type { Pile } from "./pile";
import { Review } from "./Review";

/** Repairs wait for a pause in the typing. */
const PAUSE_MS = 700;

export interface PileProps {
  pile: Pile;
  base: string;
  /** The controls for the pile's rules, if they can be chosen here. */
  rules?: ComponentChildren;
  /** The children who may have played, if they are known. */
  names?: string[];
}

function Empty(props: PileProps & { welcome?: ComponentChildren }) {
  return (
    <section class="card welcome">
      <h1>{say("check-heading")}</h1>
      {props.rules}
      <div class="drop">
        <Heroes />
        <p>{say("drop-here")}</p>
        <IntakeButtons {...props} first />
        <small>{say("drop-kinds")}</small>
      </div>
      {props.welcome}
    </section>
  );
}

export function PileView(props: PileProps & { welcome?: ComponentChildren }) {
  const { pile, base } = props;
  const [id = "", number] = route.value.slice(base.split("/").length);
  const sheet = pile.sheets.find((each) => each.id === id);
  useDropAndPaste(props);
  useEffect(() => {
    pile.watched = id;
  }, [pile, id]);
  useEffect(() => {
    pile.refresh(document.activeElement instanceof HTMLTextAreaElement ? PAUSE_MS : 0);
  }, [pile, pile.state.value]);
  return (
    <div class="check">
      <TaskStatus task={intake} />
      {sheet && (
        <Review key={`${id}/${number}`} {...props} sheet={sheet} number={Number(number) || 0} />
      )}
      {!sheet && (pile.sheets.length ? <ClassTable {...props} /> : <Empty {...props} />)}
    </div>
  );
}
