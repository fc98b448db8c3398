// Numbers and lists in a player's words.
import type { Unit } from "./pkg/hitdice";

const formats = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits, signDisplay: "negative" }),
);
export const twoFigures = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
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

export const signed = (text: string): string => (/^(−|0$|under)/.test(text) ? text : `+${text}`);

const oneIn = (chance: number): string =>
  chance < 1e-6 ? "under 1 in a million" : `1 in ${twoFigures.format(1 / chance)}`;

/** Never 0% for what can happen, nor 100% for what can fail. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 0.001) return oneIn(chance);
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
