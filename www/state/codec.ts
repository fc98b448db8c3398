// How each piece of state is written into a link and read back.
// A value equal to its fallback is left out, so the fallbacks are part of the link format and never change.
import { dequal } from "dequal/lite";
import { type Fields, quote } from "./link";

export interface Codec<T> {
  fallback: T;
  /** Takes its keys out of `fields`, so that what is left over can be reported. */
  read(fields: Fields, key: string, problems: string[]): T;
  write(fields: Fields, key: string, value: T): void;
}

export type ValueOf<C> = C extends Codec<infer T> ? T : never;

export interface Limits {
  min: number;
  max: number;
  step: number;
}

/** `parse` gives undefined for text that is not `wanted`, and `salvage` then gives what can be kept of it. */
function leaf<T>(
  fallback: T,
  wanted: string,
  parse: (text: string) => T | undefined,
  print: (value: T) => string = String,
  salvage: (text: string) => T = () => fallback,
): Codec<T> {
  return {
    fallback,
    read(fields, key, problems) {
      const text = fields.get(key);
      fields.delete(key);
      if (text === undefined) return fallback;
      const value = parse(text);
      if (value !== undefined) return value;
      problems.push(`The setting ${quote(key)} must be ${wanted}, not ${quote(text)}.`);
      return salvage(text);
    },
    write(fields, key, value) {
      if (!dequal(value, fallback)) fields.set(key, print(value));
    },
  };
}

/** A line break in a link can come back as a space. */
const unbroken = (text: string): string => text.replaceAll(" ", "").toLowerCase();

export const describeLimits = ({ min, max, step }: Limits): string =>
  `${step >= 1 ? "a whole number" : "a number"} from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}` +
  (step < 1 ? `, in steps of ${step}` : "");

export function parseNumber(text: string, { min, max, step }: Limits): number | undefined {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  const onStep = Math.abs(value / step - Math.round(value / step)) < 1e-6;
  return value >= min && value <= max && onStep ? value : undefined;
}

export type NumberCodec<T = number> = Codec<T> & Limits;

export function number<T extends number | null>(
  fallback: T,
  min: number,
  max: number,
  step = 1,
): NumberCodec<T | number> {
  const limits = { min, max, step };
  return {
    ...limits,
    ...leaf<T | number>(fallback, describeLimits(limits), (text) => parseNumber(unbroken(text), limits)),
  };
}

export const flag = (): Codec<boolean> =>
  leaf(
    false,
    "1 or 0",
    (text) => (text === "1" || text === "0" ? text === "1" : undefined),
    () => "1",
  );

export const choice = <const T extends string>(...choices: [T, ...T[]]): Codec<T> =>
  leaf(choices[0], `one of ${choices.join(", ")}`, (text) => choices.find((choice) => choice === unbroken(text)));

/** Control characters would make an exported SVG invalid. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** Never cuts a character in half. */
export const shortened = (text: string, longest: number): string =>
  text.slice(0, longest).replace(/\p{Surrogate}$/u, "");

export const text = (longest: number): Codec<string> =>
  leaf(
    "",
    `at most ${longest} characters`,
    (text) => (text.length <= longest ? printable(text) : undefined),
    String,
    (text) => shortened(printable(text), longest),
  );

/** Several choices, none twice. */
export const some = <const T extends string>(...choices: T[]): Codec<T[]> =>
  leaf<T[]>(
    [],
    `any of ${choices.join(", ")}`,
    (text) => {
      const words = text.toLowerCase().split(" ");
      const chosen = choices.filter((choice) => words.includes(choice));
      return chosen.length === words.length ? chosen : undefined;
    },
    (chosen) => chosen.join(" "),
    (text) => choices.filter((choice) => text.toLowerCase().split(" ").includes(choice)),
  );

/** Written even at its fallback. */
export const spelledOut = <T extends string>(codec: Codec<T>): Codec<T> => ({
  ...codec,
  write: (fields, key, value) => void fields.set(key, value),
});

export type Group<C> = Codec<{ [K in keyof C]: ValueOf<C[K]> }> & { members: C };

/** The member `name` takes the group's own key, as in `a=Heavy,ac:28`. */
export function group<C extends Record<string, Codec<unknown>>>(members: C): Group<C> {
  type Value = ValueOf<Group<C>>;
  const entries = Object.entries(members);
  const keyOf = (key: string, member: string): string =>
    key === "" ? member : member === "name" ? key : `${key}.${member}`;
  const build = (get: (codec: Codec<unknown>, member: string) => unknown) =>
    Object.fromEntries(entries.map(([member, codec]) => [member, get(codec, member)])) as Value;
  return {
    members,
    fallback: build((codec) => codec.fallback),
    read(fields, key, problems) {
      // As in `map=,acTo:40`, where the name is at its fallback.
      if (fields.get(key) === "") fields.delete(key);
      return build((codec, member) => codec.read(fields, keyOf(key, member), problems));
    },
    write(fields, key, value) {
      for (const [member, codec] of entries) codec.write(fields, keyOf(key, member), value[member]);
    },
  };
}

/** A list under the keys `key2`, `key3` and so on, for those that follow a first. */
export function following<T>(item: Codec<T>, key: string, most: number): Codec<T[]> {
  const keys = Array.from({ length: most }, (_, index) => `${key}${index + 2}`);
  return {
    fallback: [],
    read: (fields, _key, problems) =>
      keys.filter((key) => fields.has(key)).map((key) => item.read(fields, key, problems)),
    write(fields, _key, items) {
      for (const [index, value] of items.entries()) {
        fields.set(keys[index] ?? "", "");
        item.write(fields, keys[index] ?? "", value);
      }
    },
  };
}
