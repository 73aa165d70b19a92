import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { slow } from "../engine/engine";
import { useCall } from "../engine/tasks";
import type { Order, PagePicture } from "../python/printing";
import { chosenGame } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { TaskStatus, Warnings } from "../shared/TaskStatus";
import { say } from "../shared/words";
import type { Document } from "./documents";

/** Long enough for the next keystroke. */
const PAUSE_MS = 250;

function Page({ page }: { page: PagePicture }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, pixels, number } = page;
  useLayoutEffect(() => {
    const picture = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [page]);
  return (
    <canvas
      ref={canvas}
      width={width}
      height={height}
      role="img"
      aria-label={say("page", { number })}
    />
  );
}

/** Stands for the chosen document until its first page has been drawn. */
function TitleSheet({ document: { name, icon } }: { document: Document }) {
  return (
    <div class="title-sheet">
      <p>
        <img src={chosenGame.value.emblem} alt="" />
        {chosenGame.value.title}
      </p>
      <Icon name={icon} />
      <b>{say(`document-${name}`)}</b>
    </div>
  );
}

export function Preview({ order, document }: { order: Order; document: Document }) {
  const [made, task] = useCall(slow, "printing.preview", order, PAUSE_MS);
  const [turnedTo, turnTo] = useState(0);
  const pages = made?.pages ?? [];
  const first = Math.min(turnedTo, pages.length - 1);
  const open = pages.slice(first, first + 2);
  return (
    <section class="preview" aria-label={say("preview")} data-state={task.state.value}>
      <p class="about">
        {say(`about-${document.name}`)} <b>{made?.summary}</b>
      </p>
      <div class="sheets">
        {made ? (
          open.map((page) => <Page key={page.number} page={page} />)
        ) : (
          <TitleSheet document={document} />
        )}
        <div class="floating">
          <TaskStatus task={task} label={say("drawing-preview")} />
        </div>
      </div>
      <div class="thumbnails">
        {pages.length > 1 &&
          pages.map((page, index) => (
            <button
              key={page.number}
              type="button"
              aria-current={index === first}
              onClick={() => turnTo(index)}
            >
              <Page page={page} />
            </button>
          ))}
      </div>
      {made?.remark && <p class="note">{made.remark}</p>}
      <Warnings texts={made?.warnings} />
    </section>
  );
}
