// The rules, one at a time, for a projector.

import { useEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { EditionName } from "../python/boards";
import { Button } from "../shared/controls";
import { GameChoice } from "../shared/GameChoice";
import { useKeys } from "../shared/keys";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";

/** Beyond this many letters, a rule needs smaller type to fit one screen. */
const LONG_RULE = 230;

function Slides(edition: EditionName) {
  // A rule with several pictures takes a slide for each. Going back, the last comes first.
  const [wanted, setWanted] = useState({ number: 1, figure: 0 });
  const [rule, task] = useCall(quick, "rules.rule", { ...edition, number: wanted.number });
  const [filling, setFilling] = useState(false);
  const slide = useRef<HTMLElement>(null);
  const lastFigure = Math.max(0, (rule?.figures.length ?? 0) - 1);
  const shown = Math.min(wanted.figure, lastFigure);
  const figure = rule?.figures[shown];
  const atStart = wanted.number === 1 && shown === 0;
  const atEnd = !rule || (wanted.number === rule.count && shown === lastFigure);
  const turn = (way: -1 | 1) => {
    if (way < 0 ? atStart : atEnd) return;
    const within = rule?.number === wanted.number && rule.figures[shown + way];
    const number = Math.max(1, Math.min(wanted.number + (within ? 0 : way), rule?.count ?? 1));
    setWanted({ number, figure: within ? shown + way : way < 0 ? Infinity : 0 });
  };
  // A phone may have no full screen to give. The slide then fills the window.
  const fill = (on: boolean) => {
    setFilling(on);
    if (on) slide.current?.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  useEffect(() => {
    const follow = () => setFilling(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const [back, forward] = [() => turn(-1), () => turn(1)];
  useKeys({
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    Escape: () => fill(false),
  });
  return (
    <section ref={slide} class={filling ? "slide filling" : "slide"} aria-label={say("mode-rules")}>
      <TaskStatus task={task} />
      <div class="slide-body" aria-live="polite">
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
            <figcaption>{figure.caption}</figcaption>
          </figure>
        )}
      </div>
      <div class="slide-controls">
        <Button
          look="bare"
          icon="back"
          label={say("slide-back")}
          disabled={atStart}
          onClick={back}
        />
        <span>{rule && say("rule-of", { number: rule.number, count: rule.count })}</span>
        <Button
          look="bare"
          icon="forward"
          label={say("slide-on")}
          disabled={atEnd}
          onClick={forward}
        />
        <Button
          icon="screen"
          label={say(filling ? "leave-full-screen" : "full-screen")}
          onClick={() => fill(!filling)}
        />
      </div>
    </section>
  );
}

export function Lesson(edition: EditionName) {
  return (
    <div class="table lesson">
      <Slides key={`${edition.game}/${edition.edition}`} {...edition} />
      <div class="card setup fields">
        <GameChoice />
      </div>
    </div>
  );
}
