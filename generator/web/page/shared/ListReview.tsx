// A class list as it was read, for the teacher to correct before it is used.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { Confirmed, ShownList, ShownRow } from "../python/class_lists";
import { catalogue } from "./catalogue";
import { Button, Select } from "./controls";
import { Dialog } from "./Dialog";
import { TaskStatus, Warnings } from "./TaskStatus";
import { say } from "./words";

interface Row extends ShownRow {
  taken: boolean;
}

function Columns({ list, onChange }: { list: ShownList; onChange: (letters: string[]) => void }) {
  const [first = "", ...rest] = list.used;
  const last = rest.at(-1) ?? "";
  const none = { value: "", label: "–" };
  const columns = list.columns.map(({ letter, label }) => ({
    value: letter,
    label: `${letter}: ${label}`,
  }));
  const choose = (...letters: string[]) => onChange(letters.filter(Boolean));
  return (
    <div class="fields">
      <Select
        label={say("list-first-column")}
        value={first}
        options={first ? columns : [none, ...columns]}
        onChange={(letter) => choose(letter, last)}
      />
      <Select
        label={say("list-last-column")}
        value={last}
        options={[none, ...columns]}
        onChange={(letter) => choose(first, letter)}
      />
    </div>
  );
}

function RowToCheck({ row, onChange }: { row: Row; onChange: (changes: Partial<Row>) => void }) {
  const { line, text, likeness, taken, child } = row;
  return (
    <li class={likeness}>
      <input
        type="checkbox"
        aria-label={say("list-take-row", { line })}
        checked={taken}
        onChange={(event) => onChange({ taken: event.currentTarget.checked })}
      />
      <input
        type="text"
        aria-label={say("list-name-in-row", { line })}
        value={child[0]}
        disabled={!taken}
        spellcheck={false}
        onInput={(event) => onChange({ child: [event.currentTarget.value, child[1]] })}
      />
      {likeness !== "child" && <small>{say(`list-${likeness}`, { text })}</small>}
    </li>
  );
}

interface Props {
  file: File;
  onConfirm: (confirmed: Confirmed) => void | Promise<void>;
  onClose: () => void;
  /** Further questions, above the names. */
  children?: ComponentChildren;
}

export function ListReview({ file, onConfirm, onClose, children: questions }: Props) {
  const [list, setList] = useState<ShownList>();
  const [rows, setRows] = useState<Row[]>([]);
  const task = useTask();
  const read = (columns: string[]) =>
    task.run(async (watching) => {
      // Python refuses a file that is too large, and needs only its start to see that.
      const start = await file.slice(0, catalogue.limits.recordBytes).arrayBuffer();
      const request = { name: file.name, data: new Uint8Array(start), columns };
      const found = await quick.call("class_lists.read", request, watching);
      setList(found);
      setRows(found.rows.map((row) => ({ ...row, taken: row.likeness !== "no-child" })));
    });
  useEffect(() => void read([]), [file]);
  const children = rows.filter((row) => row.taken).map((row) => row.child);
  const confirm = () =>
    task.run(async (watching) => {
      await onConfirm(await quick.call("class_lists.confirm", { children }, watching));
      onClose();
    });
  const change = (changed: Row) => (changes: Partial<Row>) =>
    setRows(rows.map((row) => (row === changed ? { ...row, ...changes } : row)));
  const unlike = rows.filter((row) => row.likeness !== "child");
  return (
    <Dialog title={say("list-review")} onClose={onClose}>
      <div class="list-review">
        {questions}
        {list && (
          <>
            {list.columns.length > 1 && <Columns list={list} onChange={read} />}
            <Warnings texts={list.warnings} />
            {list.used.length ? (
              <>
                {unlike.length > 0 && <p>{say("list-unlike", { count: unlike.length })}</p>}
                <ol>
                  {[...unlike, ...rows.filter((row) => row.likeness === "child")].map((row) => (
                    <RowToCheck key={rows.indexOf(row)} row={row} onChange={change(row)} />
                  ))}
                </ol>
              </>
            ) : (
              <p>{say("list-which-columns")}</p>
            )}
          </>
        )}
        <div class="list-end">
          <TaskStatus task={task} label={say("reading-class-list")} />
          <div class="buttons">
            <Button
              look="main"
              label={say("list-use", { count: children.length })}
              disabled={!children.length}
              onClick={confirm}
            />
            <Button label={say("cancel")} onClick={onClose} />
          </div>
        </div>
      </div>
    </Dialog>
  );
}
