import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../engine/engine";
import { slow } from "../engine/engine";
import { useTask } from "../engine/tasks";
import type { Order, PagePicture } from "../python/printing";
import { chosenGame } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { TaskStatus, Warnings } from "../shared/TaskStatus";
import { say } from "../shared/words";
import type { Document } from "./documents";
import { chosenLook, lookKey } from "./look";

/** Long enough for the next keystroke. */
const PAUSE_MS = 250;

/** In pixels of the screen. */
const THUMBNAIL_HEIGHT = 90;

/** A browser shrinks a canvas coarsely, so it gets about the pixels that are shown of it. */
function Page({ page, most }: { page: PagePicture; most: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { pixels, number } = page;
  const height = Math.min(page.height, Math.round(most * devicePixelRatio));
  const width = Math.round((page.width * height) / page.height);
  useLayoutEffect(() => {
    const whole = new OffscreenCanvas(page.width, page.height);
    const picture = new ImageData(new Uint8ClampedArray(pixels.buffer), page.width, page.height);
    whole.getContext("2d")?.putImageData(picture, 0, 0);
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.imageSmoothingQuality = "high";
    context.drawImage(whole, 0, 0, width, height);
    // Safari frees a canvas late, and has little room for them.
    whole.width = 0;
  }, [page, height]);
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

function usePreview(order?: Order) {
  const task = useTask();
  const [made, setMade] = useState<Result<"printing.preview">>();
  useLayoutEffect(() => {
    task.run(async (watching) => {
      const look = await chosenLook();
      setMade(order && (await slow.call("printing.preview", { order, look }, watching)));
    }, PAUSE_MS);
  }, [JSON.stringify(order), lookKey()]);
  return [made, task] as const;
}

export function Preview({ order, document }: { order?: Order; document: Document }) {
  const [made, task] = usePreview(order);
  const [turnedTo, turnTo] = useState(0);
  const pages = made?.pages ?? [];
  const first = Math.min(turnedTo, pages.length - 1);
  const open = pages.slice(first, first + 2);
  return (
    <section class="preview" aria-label={say("preview")} data-state={task.state.value}>
      <p class="about">
        {say(`about-${document.name}`)} <b>{order ? made?.summary : say("number-missing")}</b>
      </p>
      <Warnings texts={made?.warnings} />
      <div class="sheets">
        {made ? (
          open.map((page) => <Page key={page.number} page={page} most={0.75 * innerHeight} />)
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
              <Page page={page} most={THUMBNAIL_HEIGHT} />
            </button>
          ))}
      </div>
      {made?.remark && <p class="note">{made.remark}</p>}
    </section>
  );
}
