// Numbers and lists in a player's words.
import type { Unit } from "./pkg/hitdice";

const formats = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits, signDisplay: "negative" }),
);
const twoFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const conjunction = new Intl.ListFormat("en-GB");

/** To this many decimals at most. */
export const decimal = (value: number, digits = 2): string =>
  (formats[digits] ?? twoFigures).format(value).replace("-", "−");

export const whole = (value: number): string => decimal(value, 0);

/** About three figures, and never 0 for something that is not. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (size < 1e-12) return "0";
  if (size < 0.01) return size < 0.0001 ? "under 0.0001" : twoFigures.format(value).replace("-", "−");
  return size >= 100 ? whole(value) : value.toFixed(size >= 10 ? 1 : 2).replace("-", "−");
}

/** Two amounts, with as many more decimals as it takes for the gap between them to read true. */
export function amountsApart(from: number, to: number): [string, string] {
  const gap = to / from - 1;
  const readsTrue = ([before, after]: [string, string]): boolean =>
    Math.abs(Number(after) / Number(before) - 1 - gap) <= Math.min(0.015, Math.abs(gap) / 10);
  const usual: [string, string] = [amount(from), amount(to)];
  if (!(Math.abs(gap) >= 0.0005) || Math.min(from, to) < 0.01 || Math.max(from, to) >= 1000) return usual;
  const finer = [4, 5].map((figures) => {
    const digits = Math.min(figures - 1, figures - 1 - Math.floor(Math.log10(Math.max(from, to))));
    return [from.toFixed(digits), to.toFixed(digits)] as [string, string];
  });
  return [usual, ...finer].find(readsTrue) ?? finer[1] ?? usual;
}

export const signed = (text: string): string => (/^(−|0$|under)/.test(text) ? text : `+${text}`);

/** The one way to write a chance. Never 0% for what can happen, nor 100% for what can fail. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 1e-6) return "under 0.0001%";
  if (chance < 0.01) return `${twoFigures.format(100 * chance)}%`;
  return chance > 0.999 ? "over 99.9%" : `${decimal(100 * chance, 1)}%`;
}

/** For a chance of death: a miss is always possible, even where a double cannot tell the chance from 1. */
export const neverCertain = (chance: number): number => Math.min(chance, 1 - 1e-12);

/** 1 − chance, keeping a risk that is too small to subtract. */
export const otherwise = (chance: number): number => (chance > 0 ? 1 - neverCertain(Math.max(chance, 1e-12)) : 1);

export function inUnit(value: number, unit: Unit): string {
  if (unit === "share") return percent(value);
  if (unit === "lead") return signed(`${decimal(100 * value)}%`);
  if (unit === "percent") return `${decimal(value)}%`;
  if (unit === "times") return `${amount(value)}×`;
  return unit === "whole" || Number.isInteger(value) ? decimal(value) : amount(value);
}

export const list = (items: string[]): string => conjunction.format(items);

export const plural = (count: number, noun: string): string => `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The numbers from `from` to `to`, both included. */
export const steps = (from: number, to: number, step = 1): number[] =>
  Array.from({ length: Math.floor((to - from) / step + 1e-9) + 1 }, (_, index) =>
    Number((from + index * step).toFixed(6)),
  );

/** A refusal names a query's field, such as `monster.attacks`; the page has no such names. */
export const inPlainWords = (refusal: string): string =>
  capitalised(refusal.replace(/\bmonster\.(\w+)/g, "the monster's $1").replace(/\b(defence|character)\.(?=\w)/g, ""));
