import { useEffect, useState } from "preact/hooks";
import { inflated } from "../engine/messages";
import { part } from "../engine/parts";
import { useTask } from "../engine/tasks";
import { catalogue, language } from "../shared/catalogue";
import { Button, Select } from "../shared/controls";
import { Confirm, Dialog } from "../shared/Dialog";
import { changeLanguage } from "../shared/language";
import { go } from "../shared/route";
import { forgetEverything } from "../shared/storage";
import { TaskStatus } from "../shared/TaskStatus";
import { say } from "../shared/words";
import { worksOffline } from "./updates";

function Licences({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const task = useTask();
  useEffect(() => {
    task.run(async () => setText(await inflated(await part("licences")).text()));
  }, [task]);
  return (
    <Dialog title={say("licences")} onClose={onClose}>
      <TaskStatus task={task} />
      <pre>{text}</pre>
    </Dialog>
  );
}

export function Footer() {
  const [open, setOpen] = useState<"licences" | "forget">();
  const close = () => setOpen(undefined);
  return (
    <footer>
      <Select
        label={say("language-menu")}
        value={language}
        options={Object.entries(catalogue.languages).map(([value, { name }]) => ({
          value,
          label: name,
        }))}
        onChange={changeLanguage}
      />
      <p>
        {say("privacy")} {worksOffline.value && <span>{say("works-offline")}</span>}
      </p>
      <Button look="link" label={say("to-backup")} onClick={() => go("club", "backup")} />
      <Button look="link" label={say("forget")} onClick={() => setOpen("forget")} />
      <Button look="link" label={say("licences")} onClick={() => setOpen("licences")} />
      <span>{say("version", { version: catalogue.version })}</span>
      {open === "licences" && <Licences onClose={close} />}
      {open === "forget" && (
        <Confirm
          title={say("forget")}
          text={say("forget-what")}
          action={say("forget-now")}
          onConfirm={forgetEverything}
          onClose={close}
        />
      )}
    </footer>
  );
}
