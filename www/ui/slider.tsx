import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { opened } from "../state/address";
import { describeLimits, type Limits, parseNumber } from "../state/codec";
import { noteDrag } from "./deferred";

interface NumberProps {
  label: string;
  value: number;
  /** What may be typed. */
  limits: Limits;
  onChange(value: number): void;
}

interface SliderProps extends NumberProps {
  /** The everyday range that the thumb covers. */
  range?: [number, number];
  step?: number;
  unit?: string;
  hint?: ComponentChildren;
}

/** A number box that keeps what was typed, and says why it cannot be used. */
function useNumberBox({ label, value, limits, onChange }: NumberProps) {
  const [kept, setDraft] = useState<{ text: string; value: number; opened: number }>();
  const draft = kept?.opened === opened.value ? kept : undefined;
  const faultId = useId();
  const text = draft?.value === value ? draft.text : String(value);
  const faulty = draft?.value === value && parseNumber(text, limits) === undefined;
  const props = {
    type: "number" as const,
    ...{ min: limits.min, max: limits.max, step: limits.step < 0.1 ? "any" : limits.step },
    value: text,
    "aria-invalid": faulty,
    "aria-describedby": faulty ? faultId : undefined,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const typed = parseNumber(currentTarget.value, limits);
      setDraft({ text: currentTarget.value, value: typed ?? value, opened: opened.value });
      if (typed !== undefined) onChange(typed);
    },
    onBlur: () => (faulty && text !== "" ? undefined : setDraft(undefined)),
  };
  const fault = faulty && text !== "" && (
    <p class="fault" id={faultId} role="alert">
      {label} must be {describeLimits(limits)}. It is still {value}.
    </p>
  );
  return { props, fault };
}

/** A view has dozens, and a drag changes one; the rest are not rendered again. */
export function Slider(props: SliderProps) {
  const newest = useRef(props);
  newest.current = props;
  const { label, value, limits, range, step, unit, hint } = props;
  return useMemo(
    () => <SliderRow {...props} onChange={(value) => newest.current.onChange(value)} />,
    [label, value, limits.min, limits.max, limits.step, range?.[0], range?.[1], step, unit, hint],
  );
}

function SliderRow({ range, step, unit, hint, ...number }: SliderProps) {
  const { label, value, limits, onChange } = number;
  const [min, max] = range ?? [limits.min, limits.max];
  const id = useId();
  const box = useNumberBox(number);
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step ?? Math.max(limits.step, limits.step < 0.1 ? 1 : 0)}
        value={value}
        aria-valuetext={`${value}${unit ?? ""}`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onInput={({ currentTarget }) => {
          noteDrag();
          onChange(currentTarget.valueAsNumber);
        }}
      />
      <span class="box" data-unit={unit}>
        <input {...box.props} aria-label={`${label} value`} />
      </span>
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {box.fault}
    </div>
  );
}

export function NumberField(number: NumberProps) {
  const box = useNumberBox(number);
  return (
    <div class="field">
      <label>
        <span>{number.label}</span>
        <input {...box.props} />
      </label>
      {box.fault}
    </div>
  );
}
