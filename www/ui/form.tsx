// Settings that know their own control, for a game that has a great many of them.
import { type Codec, choice, flag, type NumberCodec, number } from "../state/codec";
import { Check, type Options, Select } from "./controls";
import { Slider } from "./slider";

type Labelled = { label: string; hint?: string };
type SliderField = NumberCodec & Labelled & { range?: [number, number]; unit?: string };
type SelectField<T> = Codec<T> & Labelled & { options: Options<T> };
type Field = SliderField | SelectField<string> | (Codec<boolean> & Labelled);

export function slide(
  label: string,
  fallback: number,
  [min, max]: [number, number],
  range?: [number, number],
  unit?: string,
): SliderField {
  return { ...number<number>(fallback, min, max), label, range, unit };
}

export const amount = (label: string, usualMost: number): SliderField =>
  slide(label, 0, [0, 10_000_000], [0, usualMost]);
export const chance = (label: string): SliderField => slide(label, 0, [0, 100], undefined, "%");
export const bonus = (label: string): SliderField => slide(label, 0, [-10_000, 10_000], [0, 400], "%");
export const tick = (label: string): Codec<boolean> & Labelled => ({ ...flag(), label });

/** The first option is the fallback. */
export function options<const T extends string>(
  label: string,
  ...all: [readonly [T, string], ...(readonly [T, string])[]]
): SelectField<T> {
  return { ...choice(all[0][0], ...all.slice(1).map(([value]) => value)), label, options: all };
}

interface FormProps<V> {
  fields: Record<string, unknown>;
  values: V;
  /** The settings to show, in order. */
  keys: (keyof V & string)[];
  onChange(changes: Partial<V>): void;
}

export function Form<V>({ fields, values, keys, onChange }: FormProps<V>) {
  const control = (key: keyof V & string) => {
    const field = fields[key] as Field;
    const shared = { label: field.label, onChange: (value: unknown) => onChange({ [key]: value } as Partial<V>) };
    if ("options" in field)
      return <Select key={key} {...shared} value={values[key] as string} options={field.options} />;
    if (!("min" in field)) return <Check key={key} {...shared} value={values[key] as boolean} />;
    return (
      <Slider
        key={key}
        {...shared}
        value={values[key] as number}
        limits={field}
        range={field.range}
        unit={field.unit}
        hint={field.hint}
      />
    );
  };
  return <>{keys.map(control)}</>;
}
