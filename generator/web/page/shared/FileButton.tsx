import { useRef } from "preact/hooks";
import { Button } from "./controls";

interface Props {
  label: string;
  onChoose: (files: File[]) => void;
  /** The person has begun to choose. */
  onOpen?: () => void;
  main?: boolean;
  multiple?: boolean;
  /** Takes a photograph, on a device that can. */
  camera?: boolean;
}

export function FileButton({ label, onChoose, onOpen, main, multiple, camera }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        {...(camera ? ({ accept: "image/*", capture: "environment" } as const) : { multiple })}
        onChange={({ currentTarget }) => {
          onChoose([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      <Button
        look={main ? "main" : "plain"}
        icon={camera ? "camera" : "upload"}
        label={label}
        onClick={() => {
          input.current?.click();
          onOpen?.();
        }}
      />
    </>
  );
}
