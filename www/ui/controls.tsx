import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export type Options<T> = readonly (readonly [value: T, label: string])[];

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: Options<T>;
  onChange(value: T): void;
}

export function Select<T extends string | number>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  const pick = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}>
        {options.map(([value, label]) => (
          <option key={value} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like one bar. */
export function Segments<T extends string | number>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class="unseen">{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Check({ label, value, onChange }: { label: string; value: boolean; onChange(value: boolean): void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ChecksProps<T> {
  label: string;
  value: T[];
  options: Options<T>;
  onChange(value: T[]): void;
}

export function Checks<T extends string>({ label, value, options, onChange }: ChecksProps<T>) {
  const all = options.map(([option]) => option);
  const others = value.filter((held) => !all.includes(held));
  const toggle = (option: T, on: boolean): void =>
    onChange([...others, ...all.filter((other) => (other === option ? on : value.includes(other)))]);
  return (
    <fieldset class="checks">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <Check key={option} label={text} value={value.includes(option)} onChange={(on) => toggle(option, on)} />
      ))}
    </fieldset>
  );
}

export interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  /** `link` sits in a sentence; `quiet` has no border. */
  look?: "primary" | "quiet" | "link";
  disabled?: boolean;
  label?: string;
}

export function Button({ onClick, children, look, disabled, label }: ButtonProps) {
  return (
    <button type="button" class={look} disabled={disabled} aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}

/** Labels each value with itself. */
export const asOptions = <T extends string>(values: readonly T[]): Options<T> =>
  values.map((value) => [value, value.replaceAll("_", " ")]);
