// The class list that Print obeys, and the way to choose one.

import { useState } from "preact/hooks";
import type { Confirmed } from "../python/class_lists";
import { Button } from "./controls";
import { Confirm } from "./Dialog";
import { useDroppedFiles } from "./dropping";
import { FileButton } from "./FileButton";
import { ListReview } from "./ListReview";
import { Stored } from "./storage";
import { Warnings } from "./TaskStatus";
import { say } from "./words";

export const classList = new Stored("class-list", {
  file: "",
  names: [] as string[],
  /** In the order of the names. Release 1.1 kept none. */
  languages: [] as string[],
  warnings: [] as string[],
});

/** As the printing jobs take them. */
export function children(): Confirmed["children"] {
  const { names, languages } = classList.value;
  return names.map((name, at) => [name, languages[at] ?? ""]);
}

function keep(file: string, { children, warnings }: Confirmed): void {
  const names = children.map(([name]) => name);
  classList.change({ file, names, languages: children.map(([, language]) => language), warnings });
}

export function ClassList() {
  const { file, names, warnings } = classList.value;
  const [reviewed, setReviewed] = useState<File>();
  const [removing, setRemoving] = useState(false);
  useDroppedFiles(async (coming) => setReviewed((await coming)[0]));
  return (
    <div class="class-list wide">
      {file ? (
        <div class="kept">
          <details>
            <summary>{say("class-list-read", { file, count: names.length })}</summary>
            <p>{names.join(" · ")}</p>
          </details>
          <Button
            look="bare"
            icon="cross"
            label={say("remove-class-list")}
            onClick={() => setRemoving(true)}
          />
        </div>
      ) : (
        <FileButton label={say("choose-class-list")} onChoose={([chosen]) => setReviewed(chosen)} />
      )}
      <Warnings texts={warnings} />
      {reviewed && (
        <ListReview
          file={reviewed}
          onConfirm={(confirmed) => keep(reviewed.name, confirmed)}
          onClose={() => setReviewed(undefined)}
        />
      )}
      {removing && (
        <Confirm
          title={say("remove-class-list")}
          text={say("remove-class-list-sure", { file })}
          action={say("club-remove")}
          onConfirm={() => classList.forget()}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
