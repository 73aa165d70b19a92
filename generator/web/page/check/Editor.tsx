// A text box with its faults marked. The marks are on a copy of the text that lies behind it.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CheckedGame } from "../python/checked_game";
import { say } from "../shared/words";

interface Props {
  text: string;
  games: CheckedGame[];
  onChange: (text: string) => void;
  onCaret: (line: number, column: number) => void;
}

interface Mark {
  severity: string;
  line: number;
  column: number;
  length: number | null;
}

function marked(line: string, findings: Mark[]): ComponentChildren[] {
  // Python counts characters, where a string's indices count UTF-16 units.
  const characters = [...line];
  const slice = (start: number, end?: number) => characters.slice(start, end).join("");
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { column, length, severity } of findings.toSorted((a, b) => a.column - b.column)) {
    const start = Math.max(column - 1, done);
    const end = Math.max(start, length ? column - 1 + length : characters.length);
    parts.push(slice(done, start), <mark class={severity}>{slice(start, end)}</mark>);
    done = end;
  }
  return [...parts, slice(done), "\n"];
}

export function Editor({ text, games, onChange, onCaret }: Props) {
  const findings = games.flatMap((game): Mark[] => [...game.findings, ...game.overruled]);
  const box = useRef<HTMLTextAreaElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!text) box.current?.focus();
  }, []);
  // Someone who is not typing wants to see the first fault.
  useEffect(() => {
    const [frame, mark] = [scroller.current, scroller.current?.querySelector("mark")];
    if (!frame || !mark || document.activeElement === box.current) return;
    frame.scrollTop = mark.offsetTop - frame.clientHeight / 3;
  }, [findings.length]);
  const follow = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }) => {
    const lines = currentTarget.value.slice(0, currentTarget.selectionStart).split("\n");
    onCaret(lines.length, [...(lines.at(-1) ?? "")].length + 1);
  };
  return (
    <div class="editor" ref={scroller}>
      <div>
        <pre aria-hidden="true">
          {text.split(/\r\n?|\n/).map((line, above) =>
            marked(
              line,
              findings.filter((finding) => finding.line === above + 1),
            ),
          )}
        </pre>
        <textarea
          ref={box}
          aria-label={say("record-text")}
          value={text}
          placeholder={say("record-example")}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => {
            onChange(event.currentTarget.value);
            follow(event);
          }}
          onClick={follow}
          onKeyUp={follow}
        />
      </div>
    </div>
  );
}
