// Buttons and form fields. All are the browser's own elements, dressed in styles/controls.css.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { say } from "./words";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface Option {
  value: string;
  label: string;
  picture?: ComponentChildren;
}

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: IconName;
  /** A bare button shows only its icon. */
  look?: "main" | "plain" | "bare" | "link";
  disabled?: boolean;
}

export function Button({ label, onClick, icon, look = "plain", disabled }: ButtonProps) {
  const name = look === "bare" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={name}
      title={name}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {!name && <span>{label}</span>}
    </button>
  );
}

export function Choice(props: Field<string> & { options: Option[]; look?: string }) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.look ?? "joined"}`}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map(({ value, label, picture }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {picture}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps extends Field<string> {
  options: Option[];
  /** Shown while the value is none of the options. */
  prompt?: string;
  disabled?: boolean;
}

export function Select(props: SelectProps) {
  const id = useId();
  const isListed = props.options.some(({ value }) => value === props.value);
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.prompt && !isListed ? "" : props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.prompt && (
          <option value="" disabled>
            {props.prompt}
          </option>
        )}
        {props.options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps extends Field<string> {
  example?: string;
  most?: number;
  wide?: boolean;
  /** For the field that a dialog is about. */
  autofocus?: boolean;
}

export function Text(props: TextProps) {
  return (
    <label class={props.wide ? "field wide" : "field"}>
      {props.label}
      <input
        type="text"
        value={props.value}
        placeholder={props.example}
        maxLength={props.most}
        spellcheck={false}
        autocomplete="off"
        autofocus={props.autofocus}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Anything but a whole number is passed on as null. Python says which numbers are too large. */
export function Count(props: Field<number | null> & { most?: number }) {
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        inputMode="numeric"
        min={1}
        max={props.most}
        value={props.value ?? undefined}
        placeholder={say("type-a-number")}
        aria-invalid={props.value === null}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          props.onChange(Number.isSafeInteger(valueAsNumber) ? valueAsNumber : null)
        }
      />
    </label>
  );
}

export function Tick(props: Field<boolean> & { hint?: string }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label} {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  );
}
