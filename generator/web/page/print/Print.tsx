import { useEffect } from "preact/hooks";
import { slow } from "../engine/engine";
import type { Order } from "../python/printing";
import { children } from "../shared/ClassList";
import { STANDARD } from "../shared/catalogue";
import { Button, Choice, Select } from "../shared/controls";
import { chosen, chosenGame, EditionSelect, GameButtons } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { Downloader, DownloadStatus, Warnings } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { DOCUMENTS, type Document } from "./documents";
import { FIELDS } from "./fields";
import { chosenLook, lookKey } from "./look";
import { Preview } from "./Preview";
import { editionKey, settings } from "./settings";

/** It outlives the screen, so that a download goes on while another place is visited. */
const downloader = new Downloader();

/** Nothing while a box for a number is empty. */
function orderFor(document: Document): Order | undefined {
  const given = document.arguments(settings.value);
  if (Object.values(given).includes(null)) return undefined;
  const live_text = document.fields.includes("liveText") && settings.value.liveText;
  return { ...chosen.value, job: document.job, arguments: given, live_text };
}

/** Only a PDF holds a sheet for each child. */
function suffixesOf({ fields, suffixes }: Document): Document["suffixes"] {
  return fields.includes("classList") && children().length ? [".pdf"] : suffixes;
}

function suffixOf(document: Document): string {
  const [offered, wanted] = [suffixesOf(document), settings.value.suffixes[document.name]];
  return offered.find((suffix) => suffix === wanted) ?? offered[0];
}

function Fields({ names }: { names: Document["fields"] }) {
  return (
    <>
      {names.map((name) => {
        const Field = FIELDS[name];
        return <Field key={name} />;
      })}
    </>
  );
}

function Documents({ label, documents }: { label: string; documents: Document[] }) {
  return (
    <Choice
      label={label}
      look="tiles documents"
      value={settings.value.document}
      options={documents.map(({ name, icon }) => ({
        value: name,
        label: say(`document-${name}`),
        picture: <Icon name={icon} />,
      }))}
      onChange={(name) => settings.change({ document: name })}
    />
  );
}

function Format({ document }: { document: Document }) {
  const { suffixes } = settings.value;
  return suffixesOf(document).length === 1 ? null : (
    <Select
      label={say("field-format")}
      value={suffixOf(document)}
      options={document.suffixes.map((value) => ({
        value,
        label: say(`format-${value.slice(1)}`),
      }))}
      onChange={(to) => settings.change({ suffixes: { ...suffixes, [document.name]: to } })}
    />
  );
}

function Form({ document }: { document: Document }) {
  const { key, lesson_edition } = chosenGame.value;
  const hasGame = !document.byLesson;
  return (
    <section class="card order">
      <h1 class="unseen">{say("print-heading")}</h1>
      <div class="fields">
        <Documents label={say("document")} documents={DOCUMENTS.filter(({ rare }) => !rare)} />
        {hasGame && <GameButtons />}
        {hasGame ? <EditionSelect among="usual" /> : <FIELDS.lesson />}
        <FIELDS.language />
        <Format document={document} />
        <Fields names={document.fields} />
      </div>
      <details class="more" open={document.rare || undefined}>
        <summary>{say("more")}</summary>
        <div class="fields">
          {hasGame && <EditionSelect among="rare" />}
          <Fields names={document.rareFields} />
          {hasGame && lesson_edition !== STANDARD && (
            <small class="wide">{say(`lesson-edition-${key}`)}</small>
          )}
          <Documents
            label={say("for-designers")}
            documents={DOCUMENTS.filter(({ rare }) => rare)}
          />
        </div>
      </details>
    </section>
  );
}

export function Print() {
  const document = DOCUMENTS.find(({ name }) => name === settings.value.document) ?? DOCUMENTS[0];
  const [order, suffix] = [orderFor(document), suffixOf(document)];
  // What was said of the last download goes when the form changes, or when Print is left.
  useEffect(
    () => () => {
      downloader.made.value = undefined;
    },
    [JSON.stringify(order), lookKey()],
  );
  const download = () =>
    order &&
    downloader.start(async (watching) =>
      slow.call("printing.download", { order, look: await chosenLook(), suffix }, watching),
    );
  return (
    <div class="print">
      <Form document={document} />
      <div class={document.Editor ? "showing with-editor" : "showing"}>
        {document.Editor && <document.Editor key={editionKey()} />}
        <Preview key={`${document.name}/${chosen.value.game}`} order={order} document={document} />
      </div>
      <div class="order-button">
        <DownloadStatus downloader={downloader} />
        <Warnings texts={downloader.made.value?.warnings} />
        <Button
          look="main"
          icon="download"
          label={say(`download-${document.name}`)}
          disabled={!order}
          onClick={download}
        />
      </div>
    </div>
  );
}
