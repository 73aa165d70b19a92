// Slides for a projector: the rules one at a time, or a lesson of the unit.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import type { Deck, ShownSlide } from "../python/teaching";
import { Button, Select } from "../shared/controls";
import { GameChoice } from "../shared/GameChoice";
import { Heroes } from "../shared/Heroes";
import { Stored } from "../shared/storage";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";

type Subject = EditionName & { lesson: number };

/** Lesson 0 is the rules. Each subject keeps the slide that was reached. */
const teaching = new Stored("teaching", { lesson: 0, reached: {} as Record<string, number> });

/** Beyond this many letters, a rule needs smaller type to fit one screen. */
const LONG_RULE = 230;
/** In pixels. */
const LEAST_SWIPE = 50;
const TURNS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  " ": 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  End: Infinity,
};

/**
 * A presenter's clicker must work wherever the focus is. Only a field that was reached with Tab
 * keeps the up and down arrows, without which a keyboard could not change it.
 */
function useTurningKeys(turn: (by: number) => void): void {
  const hasTabbed = useRef(false);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const [{ key }, target] = [event, event.target as Element];
      if (key === "Tab") hasTabbed.current = true;
      const isForField =
        hasTabbed.current && /^Arrow(Up|Down)$/.test(key) && target.matches("input, select");
      const by = TURNS[key];
      if (!by || isForField || target.closest("dialog")) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      turn(event.shiftKey ? -by : by);
    };
    const onPointer = () => {
      hasTabbed.current = false;
    };
    const ending = new AbortController();
    addEventListener("keydown", onKey, { capture: true, signal: ending.signal });
    addEventListener("pointerdown", onPointer, ending);
    return () => ending.abort();
  });
}

function useSwipe(turn: (by: number) => void) {
  const start = useRef(0);
  return {
    onPointerDown({ clientX }: PointerEvent) {
      start.current = clientX;
    },
    onPointerUp({ clientX, pointerType }: PointerEvent) {
      const leftwards = start.current - clientX;
      if (pointerType === "touch" && Math.abs(leftwards) > LEAST_SWIPE) turn(Math.sign(leftwards));
    },
  };
}

/** A phone may have no full screen to give. The slide then fills the window. */
function useFullScreen() {
  const element = useRef<HTMLElement>(null);
  const [isFilling, setFilling] = useState(false);
  const fill = (on: boolean) => {
    setFilling(on);
    if (on) element.current?.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  };
  useEffect(() => {
    const ending = new AbortController();
    const follow = () => setFilling(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow, ending);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && fill(false), ending);
    return () => ending.abort();
  }, []);
  return { element, isFilling, fill };
}

function Slide({ subject, place }: { subject: Subject; place: number }) {
  const [slide, task] = useCall(quick, "teaching.slide", { ...subject, place });
  const { rule, figure }: ShownSlide = slide ?? { rule: null, figure: null };
  return (
    <div class={rule ? "slide-body" : "slide-body whole"} aria-live="polite">
      <TaskStatus task={task} />
      {rule && (
        <div class={rule.text.length > LONG_RULE ? "slide-words long" : "slide-words"}>
          <p class="section">{rule.section}</p>
          <h2>
            <span>{rule.number}</span> {rule.title}
          </h2>
          <p>{rule.text}</p>
        </div>
      )}
      {figure && (
        <figure>
          <img src={figure.picture} alt={figure.alt} />
          {figure.caption && <figcaption>{figure.caption}</figcaption>}
        </figure>
      )}
    </div>
  );
}

function Slides({ subject, name }: { subject: Subject; name: string }) {
  const [deck, task] = useCall(quick, "teaching.deck", subject);
  const { chapters, count }: Deck = deck ?? { chapters: [], count: 0 };
  const { element, isFilling, fill } = useFullScreen();
  const within = (wanted: number) => Math.max(0, Math.min(wanted, count - 1));
  const reached = () => within(teaching.value.reached[name] ?? 0);
  const place = reached();
  const goTo = (wanted: number) => {
    if (deck) teaching.change({ reached: { ...teaching.value.reached, [name]: within(wanted) } });
  };
  useTurningKeys((by) => {
    // Otherwise letting go of Space would press whichever button has the focus.
    element.current?.focus({ preventScroll: true });
    goTo(reached() + by);
  });
  const swiping = useSwipe((by) => goTo(reached() + by));
  return (
    <section
      ref={element}
      tabindex={-1}
      class={`slide ${subject.lesson ? "of-lesson" : ""} ${isFilling ? "filling" : ""}`}
      {...swiping}
      aria-label={say("mode-rules")}
    >
      {deck ? (
        <Slide subject={subject} place={place} />
      ) : (
        <div class="slide-body">
          <TaskStatus task={task} label={say("making-slides")} />
        </div>
      )}
      <div class="slide-controls">
        <Button
          look="bare"
          icon="back"
          label={say("slide-back")}
          disabled={place === 0}
          onClick={() => goTo(place - 1)}
        />
        <span>{deck && say("slide-of", { number: place + 1, count })}</span>
        <Button
          look="bare"
          icon="forward"
          label={say("slide-on")}
          disabled={place >= count - 1}
          onClick={() => goTo(place + 1)}
        />
        <Select
          label={say("jump-to")}
          value={`${chapters.findLast(({ first }) => first <= place)?.first}`}
          options={chapters.map(({ title, first }) => ({ value: `${first}`, label: title }))}
          onChange={(first) => goTo(Number(first))}
        />
        <Button
          look="bare"
          icon={isFilling ? "cross" : "screen"}
          label={say(isFilling ? "leave-full-screen" : "full-screen")}
          onClick={() => fill(!isFilling)}
        />
      </div>
    </section>
  );
}

export function Teach({ game, edition }: EditionName) {
  const [titles = []] = useCall(quick, "teaching.lessons", {});
  const { lesson } = teaching.value;
  const name = lesson ? `lesson/${lesson}` : `${game}/${edition}`;
  const labels = titles.map((title, n) => say("lesson-title", { number: n + 1, title }));
  return (
    <div class="table lesson">
      <Slides key={name} name={name} subject={{ game, edition, lesson }} />
      <div class="card setup fields">
        <Heroes />
        <Select
          label={say("subject")}
          value={`${lesson}`}
          options={[say("subject-rules"), ...labels].map((label, n) => ({ value: `${n}`, label }))}
          onChange={(number) => teaching.change({ lesson: Number(number) })}
        />
        {!lesson && <GameChoice />}
      </div>
    </div>
  );
}
