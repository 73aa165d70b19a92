import { slow } from "../engine/engine";
import type { Order } from "../python/printing";
import { classList } from "../shared/ClassList";
import { Button, Choice, Select } from "../shared/controls";
import { chosen, chosenForClass, GameChoice } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { useDownload } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { DOCUMENTS, type Document } from "./documents";
import { FIELDS } from "./fields";
import { Preview } from "./Preview";
import { look, settings } from "./settings";

function orderFor(document: Document): Order {
  const live_text = document.fields.includes("liveText") && settings.value.liveText;
  return {
    job: document.job ?? document.name,
    options: { ...(document.forDesigners ? chosen : chosenForClass).value, ...look(), live_text },
    arguments: document.arguments(settings.value),
  };
}

export function Print() {
  const document = DOCUMENTS.find(({ name }) => name === settings.value.document) ?? DOCUMENTS[0];
  const { suffixes } = settings.value;
  // Only a PDF holds a sheet for each child.
  const named = document.fields.includes("classList") && classList.value.names.length > 0;
  const suffix = named ? ".pdf" : (suffixes[document.name] ?? document.suffixes[0]);
  const order = orderFor(document);
  const [download, downloadStatus] = useDownload();
  return (
    <div class="print">
      <section class="card order">
        <h1>{say("print-heading")}</h1>
        <div class="fields">
          <GameChoice forClass={!document.forDesigners} />
          <Choice
            label={say("document")}
            look="tiles"
            value={document.name}
            options={DOCUMENTS.map(({ name, icon }) => ({
              value: name,
              label: say(`document-${name}`),
              picture: <Icon name={icon} />,
            }))}
            onChange={(name) => settings.change({ document: name })}
          />
          {document.suffixes.length > 1 && !named && (
            <Select
              label={say("field-format")}
              value={suffix}
              options={document.suffixes.map((value) => ({
                value,
                label: say(`format-${value.slice(1)}`),
              }))}
              onChange={(to) => settings.change({ suffixes: { ...suffixes, [document.name]: to } })}
            />
          )}
          {document.fields.map((name) => {
            const Field = FIELDS[name];
            return <Field key={name} />;
          })}
        </div>
        <div class="order-button">
          <Button
            look="main"
            icon="download"
            label={say(`download-${document.name}`)}
            onClick={() => {
              download((watching) =>
                slow.call("printing.download", { ...order, suffix }, watching),
              );
            }}
          />
          {downloadStatus}
        </div>
      </section>
      <div class={document.Editor ? "showing with-editor" : "showing"}>
        {document.Editor && <document.Editor />}
        <Preview key={`${document.name}/${chosen.value.game}`} order={order} document={document} />
      </div>
    </div>
  );
}
