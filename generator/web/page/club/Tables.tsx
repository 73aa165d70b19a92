import { say } from "../shared/words";
import { pairKey, term } from "./term";
import type { Meeting, Table } from "./types";

function Headings({ keys }: { keys: string[] }) {
  return (
    <thead>
      <tr>
        {keys.map((key) => (
          <th key={key}>{say(key)}</th>
        ))}
      </tr>
    </thead>
  );
}

function Result({ table }: { table: Table }) {
  const { results } = term.value;
  return (
    <select
      aria-label={say("club-result-at", { table: table.table })}
      value={results[pairKey(table)] ?? ""}
      onChange={({ currentTarget: { value } }) =>
        term.change({ results: { ...results, [pairKey(table)]: value } })
      }
    >
      {Object.keys(table.records).map((result) => (
        <option key={result} value={result}>
          {result ? say(`club-result-${result}`) : "–"}
        </option>
      ))}
    </select>
  );
}

export function Pairings({ meeting: { tables, bye } }: { meeting: Meeting }) {
  return (
    <>
      <table class="pairings">
        <Headings keys={["club-table", "black", "white", "club-result"]} />
        <tbody>
          {tables.map((table) => (
            <tr key={table.table}>
              <td>{table.table}</td>
              <td>{table.black}</td>
              <td>{table.white}</td>
              <td>
                <Result table={table} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {bye && <p>{say("club-bye", { name: bye })}</p>}
    </>
  );
}

export function Standings({ meeting }: { meeting: Meeting }) {
  return (
    <table class="standings">
      <Headings keys={["club-place", "club-name", "club-played", "club-points"]} />
      <tbody>
        {meeting.standings.map(({ place, name, played, points }) => (
          <tr key={name}>
            <td>{place}</td>
            <td>{name}</td>
            <td>{played}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
