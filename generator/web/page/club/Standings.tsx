import { useState } from "preact/hooks";
import { slow } from "../engine/engine";
import type { ShownTerm } from "../python/club";
import type { Term } from "../python/club.term";
import { Button } from "../shared/controls";
import { Confirm } from "../shared/Dialog";
import { Heroes } from "../shared/Heroes";
import { useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { printing } from "./clubs";
import { hasUncountedSheets } from "./sheets";

interface Props {
  id: string;
  term: Term;
  shown: ShownTerm;
}

function Certificates({ id, term, shown }: Props) {
  const [download, status] = useDownload();
  const [asking, setAsking] = useState(false);
  const label = say("club-download-certificates");
  const make = () =>
    download(async (watching) =>
      slow.call("club.print_certificates", await printing(term), watching),
    );
  const doubts = [
    ...(shown.uncounted ? [say("club-certificates-sure", { count: shown.uncounted })] : []),
    ...shown.rounds
      .filter(({ number }) => hasUncountedSheets(id, number))
      .map(({ number }) => say("club-certificates-unread", { round: number })),
  ];
  return (
    <>
      <Button
        icon="download"
        label={label}
        onClick={doubts.length ? () => setAsking(true) : make}
      />
      {status}
      {asking && (
        <Confirm
          title={label}
          text={doubts.join(" ")}
          action={say("club-download-anyway")}
          onConfirm={make}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Standings({ id, term, shown }: Props) {
  if (!shown.standings.length) {
    return (
      <section class="card no-standings">
        <h2>{say("club-standings")}</h2>
        <Heroes />
        <p>{say("club-no-standings")}</p>
      </section>
    );
  }
  const gains = shown.standings.some((row) => row.gained);
  return (
    <section class="card">
      <h2>{say("club-standings")}</h2>
      <table class="standings">
        <thead>
          <tr>
            {["club-place", "club-name", "club-played", "club-points"].map((key) => (
              <th key={key}>{say(key)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.standings.map(({ place, placed, name, played, points, gained, left }) => (
            <tr key={name}>
              <td>
                <span class={placed ? "placed" : undefined}>{place}</span>
              </td>
              <td>{left ? say("club-has-left", { name }) : name}</td>
              <td>{played}</td>
              <td>
                {points}
                {gained && <span class="gained">+{gained}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {gains && <small>{say("club-gains", { round: shown.rounds.length })}</small>}
      <Certificates id={id} term={term} shown={shown} />
    </section>
  );
}
