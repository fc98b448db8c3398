// What the page has to tell the player. It is kept outside of the components, so that it outlives any of them.
import { signal } from "@preact/signals";

export interface Action {
  label: string;
  run(): void;
}

/** Something that could not be read or done. It stays until it is dismissed, or the next import begins. */
export interface Report {
  title: string;
  details: string[];
  action?: Action;
}

const MOST_DETAILS = 8;
const TOAST_MS = 10_000;

export const shownReport = signal<Report | undefined>(undefined);
export const toast = signal<{ text: string; action?: Action } | undefined>(undefined);
/** What the player is waiting for. */
export const waits = signal<{ text: string }[]>([]);

let toastTimer: ReturnType<typeof setTimeout> | undefined;

export function report({ details, ...rest }: Report): void {
  const all = [...new Set(details)];
  const more = all.length - MOST_DETAILS;
  shownReport.value = { ...rest, details: more > 1 ? [...all.slice(0, MOST_DETAILS), `And ${more} more.`] : all };
}

export function dismiss(): void {
  shownReport.value = undefined;
}

/** Shows a sentence for a while. */
export function say(text: string, action?: Action): void {
  toast.value = { text, action };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, TOAST_MS);
}

export function hush(): void {
  toast.value = undefined;
}

/** Shows `text` until the work is done. */
export async function waitingFor<T>(text: string, work: Promise<T>): Promise<T> {
  const wait = { text };
  waits.value = [...waits.peek(), wait];
  try {
    return await work;
  } finally {
    waits.value = waits.peek().filter((other) => other !== wait);
  }
}
