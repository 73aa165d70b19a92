import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { say } from "./words";

interface Props {
  title: string;
  onClose: () => void;
  children?: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="title-row">
        <h2 id={id}>{title}</h2>
        <Button
          look="bare"
          icon="cross"
          label={say("close")}
          onClick={() => dialog.current?.close()}
        />
      </div>
      {children}
    </dialog>
  );
}

export function Confirm(props: Props & { text: string; action: string; onConfirm: () => void }) {
  const confirm = () => {
    props.onConfirm();
    props.onClose();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <div class="buttons">
        <Button look="main" label={props.action} onClick={confirm} />
        <Button label={say("cancel")} onClick={props.onClose} />
      </div>
    </Dialog>
  );
}
