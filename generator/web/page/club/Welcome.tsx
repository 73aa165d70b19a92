// Starting a class, from a file or from typed names.

import { useState } from "preact/hooks";
import { quick } from "../engine/engine";
import { settings } from "../print/settings";
import { classList } from "../shared/ClassList";
import { catalogue } from "../shared/catalogue";
import { Button, Text } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { useDroppedFiles } from "../shared/dropping";
import { FileButton } from "../shared/FileButton";
import { chosen, GameChoice } from "../shared/GameChoice";
import { Heroes } from "../shared/Heroes";
import { ListReview } from "../shared/ListReview";
import { go } from "../shared/route";
import { say } from "../shared/words";
import { Backup, isBackup } from "./Backup";
import { addClub, chosenId, freeName } from "./clubs";

const asList = (text: string) => new File([text], "names.txt");

export function ClassName(props: { value: string; onChange: (name: string) => void }) {
  const [label, example] = [say("club-class-name"), say("title-example")];
  return <Text {...props} wide label={label} example={example} most={catalogue.limits.title} />;
}

function TypedNames(props: { onDone: (file: File) => void; onClose: () => void }) {
  const [text, setText] = useState("");
  return (
    <Dialog title={say("club-type-names")} onClose={props.onClose}>
      <label class="field">
        {say("club-type-names-how")}
        <textarea
          rows={10}
          spellcheck={false}
          autofocus
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button
        look="main"
        label={say("club-names-typed")}
        disabled={!text.trim()}
        onClick={() => props.onDone(asList(text))}
      />
    </Dialog>
  );
}

function NewClass({ file, onClose }: { file: File; onClose: () => void }) {
  const [name, setName] = useState(chosenId.value ? "" : settings.value.title);
  const start = async (names: string[]) => {
    addClub(await quick.call("club.start", { ...chosen.value, names, name: freeName(name) }));
    go("club");
  };
  return (
    <ListReview
      file={file}
      onConfirm={({ children }) => start(children.map(([name]) => name))}
      onClose={onClose}
    >
      <ClassName value={name} onChange={setName} />
    </ListReview>
  );
}

export function Welcome() {
  const [list, setList] = useState<File>();
  const [isTyping, setIsTyping] = useState(false);
  const { file, names } = classList.value;
  useDroppedFiles(async (coming) => setList((await coming).find((each) => !isBackup(each))));
  return (
    <section class="card welcome">
      <div class="title-row">
        <h1>{say(chosenId.value ? "club-add-class" : "club-heading")}</h1>
        {chosenId.value && <Button label={say("cancel")} onClick={() => go("club")} />}
      </div>
      <div class="fields">
        <GameChoice />
      </div>
      <div class="drop">
        <Heroes />
        <p>{say("club-about")}</p>
        <div class="buttons">
          <FileButton main label={say("choose-class-list")} onChoose={([each]) => setList(each)} />
          <Button icon="pencil" label={say("club-type-names")} onClick={() => setIsTyping(true)} />
          {file && (
            <Button
              icon="people"
              label={say("club-start-with", { file, count: names.length })}
              onClick={() => setList(asList(names.join("\n")))}
            />
          )}
        </div>
        <small>{say("class-list-kinds")}</small>
      </div>
      {!chosenId.value && <Backup />}
      {isTyping && <TypedNames onDone={setList} onClose={() => setIsTyping(false)} />}
      {list && <NewClass file={list} onClose={() => setList(undefined)} />}
    </section>
  );
}
