import { useLayoutEffect, useState } from "preact/hooks";
import { BellRule } from "../check/Reports";
import { pile } from "../check/sheets";
import { slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import { FIELDS } from "../print/fields";
import { settings } from "../print/settings";
import { ClassList, classList } from "../shared/ClassList";
import { Button, Tick } from "../shared/controls";
import { chosenForClass, GameChoice, keepClassEdition } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { TaskStatus, useDownload, Warnings } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { Rounds } from "./Rounds";
import { Pairings, Standings } from "./Tables";
import { finishRound, soFar, term } from "./term";
import type { Meeting } from "./types";

/** Long enough for the next keystroke. */
const PAUSE_MS = 400;

function Absent() {
  const { names } = classList.value;
  const absent = term.value.absent.filter((name) => names.includes(name));
  const mark = (name: string, away: boolean) =>
    term.change({ absent: away ? [...absent, name] : absent.filter((each) => each !== name) });
  return (
    <details>
      <summary>{say("club-absent", { count: absent.length })}</summary>
      <div class="register">
        {names.map((name) => (
          <Tick
            key={name}
            label={name}
            value={absent.includes(name)}
            onChange={(away) => mark(name, away)}
          />
        ))}
      </div>
    </details>
  );
}

function Download({ final = false, label }: { final?: boolean; label: string }) {
  const [download, status] = useDownload();
  const { paper } = settings.value;
  const make = () => {
    keepClassEdition();
    download(async (watching) =>
      slow.call("club.download", { ...(await soFar()), final, paper }, watching),
    );
  };
  return (
    <>
      <Button look={final ? "plain" : "main"} icon="download" label={label} onClick={make} />
      {status}
    </>
  );
}

function Term() {
  const [meeting, setMeeting] = useState<Meeting>();
  const task = useTask();
  const { rounds, absent } = term.value;
  const facts = [classList.value.names, rounds, absent, pile.value.bell, chosenForClass.value];
  useLayoutEffect(() => {
    task.run(
      async (watching) => setMeeting(await slow.call("club.meeting", await soFar(), watching)),
      meeting ? PAUSE_MS : 0,
    );
  }, [JSON.stringify(facts)]);
  const round = rounds.length + 1;
  const current = task.state.value === "idle";
  return (
    <div class="term" data-state={task.state.value}>
      <section class="card">
        <h2>{say("club-round", { round })}</h2>
        <Absent />
        <Download label={say("club-download-round")} />
        <TaskStatus task={task} label={say("club-pairing")} />
        {meeting && (
          <>
            <Pairings meeting={meeting} />
            <small>{say("club-finish-how")}</small>
            <Button
              icon="check"
              label={say("club-finish", { round })}
              disabled={!current}
              onClick={() => finishRound(meeting)}
            />
          </>
        )}
      </section>
      <div>
        {meeting && meeting.round > 1 && (
          <section class="card">
            <h2>{say("club-standings")}</h2>
            <Warnings texts={meeting.queries} />
            <Standings meeting={meeting} />
            <Download final label={say("club-download-certificates")} />
          </section>
        )}
        <Rounds />
      </div>
    </div>
  );
}

export function Club() {
  const begun = classList.value.names.length > 0;
  return (
    <div class="club">
      <section class="card">
        <h1>{say("club-heading")}</h1>
        <div class="fields">
          <GameChoice forClass />
          <FIELDS.paper />
          <FIELDS.theme />
          <FIELDS.title />
          <FIELDS.largePrint />
          {begun && <ClassList />}
        </div>
        <BellRule />
      </section>
      {begun ? (
        <Term />
      ) : (
        <section class="card club-welcome">
          <div class="drop">
            <Icon name="club" />
            <p>{say("club-about")}</p>
            <ClassList main />
            <small>{say("class-list-kinds")}</small>
          </div>
        </section>
      )}
    </div>
  );
}
