// A round's tables, where a tap enters or corrects a result.

import type { ShownMatch, ShownRound, Source, Unseated } from "../python/club";
import type { Step } from "../python/club.term";
import { Button } from "../shared/controls";
import { Icon } from "../shared/Icon";
import { say } from "../shared/words";
import { take } from "./clubs";

type Result = Step["result"];

const UNPLAYED = ["black-by-forfeit", "white-by-forfeit", "not-played"] as const;

export const sheetsPath = (round: number) => `club/${round}/sheets`;

export function Sources({ round, sources }: { round: number; sources: Source[] }) {
  return (
    <>
      {sources.map(({ file, sheet, game }) =>
        sheet ? (
          <a key={sheet} href={`#${sheetsPath(round)}/${sheet}/${game}`}>
            {file}
          </a>
        ) : (
          <span key={file}>{file}</span>
        ),
      )}
    </>
  );
}

function Match({ id, round, match }: { id: string; round: number; match: ShownMatch }) {
  const { table, black, white, host, result, entered, off, missing, sources } = match;
  const enter = (result: Result) =>
    take(id, { kind: "result", round, name: black, other: white, result });
  const unplayed = UNPLAYED.find((each) => each === result);
  const words = (each: (typeof UNPLAYED)[number]) =>
    each === "not-played"
      ? say("club-not-played")
      : say("club-forfeit", { name: each === "black-by-forfeit" ? black : white });
  const choice = (value: "black" | "draw" | "white", text: string, label: string) => (
    <button
      type="button"
      class={off && missing.includes(text) ? `pick ${value} missing` : `pick ${value}`}
      aria-label={label}
      aria-pressed={result?.startsWith(value) ?? false}
      onClick={() => enter(value)}
    >
      {text}
      {value !== "draw" && <Icon name="club" />}
    </button>
  );
  return (
    <li class={sources.length && !result ? "match doubtful" : "match"}>
      <b class="table-number">{table || "–"}</b>
      {choice("black", black, say("club-wins", { name: black }))}
      {choice("draw", "½", say("club-draw", { black, white }))}
      {choice("white", white, say("club-wins", { name: white }))}
      <select
        aria-label={say("club-other-result", { black, white })}
        value=""
        onChange={({ currentTarget }) => {
          enter(UNPLAYED.find((each) => each === currentTarget.value) ?? null);
          currentTarget.value = "";
        }}
      >
        <option value="" hidden>
          …
        </option>
        {UNPLAYED.map((each) => (
          <option key={each} value={each}>
            {words(each)}
          </option>
        ))}
        {entered && <option value="clear">{say("club-clear-result")}</option>}
      </select>
      <small>
        {host && <span>{say("club-second-game", { host })}</span>}
        {off && <span>{say("club-called-off")}</span>}
        {unplayed && <span>{words(unplayed)}</span>}
        {match.overrules && <span>{say("club-overruled")}</span>}
        <Sources round={round} sources={sources} />
      </small>
    </li>
  );
}

function Offers({ id, child }: { id: string; child: Unseated }) {
  const { name, waiting, has_bye, offers } = child;
  const state = waiting ? "club-no-partner" : has_bye ? "club-bye" : "club-third";
  return (
    <div class={waiting ? "club-offers note warning" : "club-offers"}>
      <p>{say(state, { name })}</p>
      <div class="buttons">
        {offers.map((step) => (
          <Button
            key={step.kind + step.other}
            look={waiting ? "plain" : "link"}
            label={say(`club-offer-${step.kind}`, { other: step.other })}
            onClick={() => take(id, step)}
          />
        ))}
      </div>
    </div>
  );
}

export function Matches({ id, round }: { id: string; round: ShownRound }) {
  const offers = (waiting: boolean) =>
    round.unseated
      .filter((child) => child.waiting === waiting)
      .map((child) => <Offers key={child.name} id={id} child={child} />);
  return (
    <>
      {offers(true)}
      <div>
        <div class="match headings" aria-hidden="true">
          {["club-table", "black", "", "white"].map((key) => (
            <span key={key}>{key && say(key)}</span>
          ))}
        </div>
        <ol class="pairings">
          {round.matches.map((match) => (
            <Match
              key={`${match.black}\n${match.white}`}
              id={id}
              round={round.number}
              match={match}
            />
          ))}
        </ol>
      </div>
      {offers(false)}
    </>
  );
}
