// Who is in the club.

import { useState } from "preact/hooks";
import type { Member, Term } from "../python/club.term";
import { Button, Text } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { say } from "../shared/words";
import { refusal, take } from "./clubs";

function MemberRow({ id, member: { name, left } }: { id: string; member: Member }) {
  const here = left === null;
  return (
    <li>
      <input
        type="text"
        aria-label={say("club-name-of", { name })}
        defaultValue={name}
        disabled={!here}
        spellcheck={false}
        onChange={async ({ currentTarget: input }) => {
          if (!(await take(id, { kind: "rename", name, other: input.value }))) input.value = name;
        }}
      />
      <Button
        look="link"
        label={say(here ? "club-leaves" : "club-returns")}
        onClick={() => take(id, { kind: here ? "leave" : "join", name })}
      />
    </li>
  );
}

export function Members({ id, term, onClose }: { id: string; term: Term; onClose: () => void }) {
  const [name, setName] = useState("");
  const join = async () => {
    if (await take(id, { kind: "join", name })) setName("");
  };
  return (
    <Dialog title={say("club-members")} onClose={onClose}>
      <div class="members">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            join();
          }}
        >
          <Text label={say("club-new-child")} value={name} onChange={setName} />
          <Button icon="plus" label={say("club-add")} disabled={!name.trim()} onClick={join} />
        </form>
        {refusal.value && (
          <p class="note error" role="alert">
            {refusal.value}
          </p>
        )}
        <small>{say("club-members-how")}</small>
        <ul>
          {term.members.map((member) => (
            <MemberRow key={member.name} id={id} member={member} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
