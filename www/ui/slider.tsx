import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { opened, tentatively } from "../state/address";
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

/** A slider is not rendered again for a new `onChange`, so it looks that up when it needs it. */
type Newest = { current: NumberProps };

/** How things stood before the typing began, and a way back there. */
type Edit = Pick<NumberProps, "value" | "onChange"> & { takeBack(): boolean };

/**
 * A number box that keeps what was typed, and says why it cannot be used. Each keystroke replaces the last one's change,
 * so that the 2 and the 20 on the way to 200 leave no trace.
 */
function useNumberBox(newest: Newest) {
  const { label, value, limits } = newest.current;
  const edit = useRef<Edit>(undefined);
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
      const start = edit.current?.takeBack() ? edit.current : newest.current;
      const takeBack = tentatively(() => typed !== undefined && start.onChange(typed));
      edit.current = { value: start.value, onChange: start.onChange, takeBack };
      setDraft({ text: currentTarget.value, value: typed ?? start.value, opened: opened.value });
    },
    onBlur() {
      edit.current = undefined;
      if (!faulty || text === "") setDraft(undefined);
    },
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
    () => <SliderRow {...props} newest={newest} />,
    [label, value, limits.min, limits.max, limits.step, range?.[0], range?.[1], step, unit, hint],
  );
}

function SliderRow({ label, value, limits, range, step, unit, hint, newest }: SliderProps & { newest: Newest }) {
  const [min, max] = range ?? [limits.min, limits.max];
  const id = useId();
  const box = useNumberBox(newest);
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
          newest.current.onChange(currentTarget.valueAsNumber);
        }}
      />
      <span class="box" data-unit={unit} style={{ "--digits": box.props.value.length + (unit ? 2 : 0) }}>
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
  const box = useNumberBox({ current: number });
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
