// Answers the queries that would outlast a frame. It is sent the compiled engine first, then query after query.
import { answer, initSync } from "../pkg/hitdice";
import { guarded } from "./guard";

export type WorkerMessage = { done: number; soFar?: string } | { json: string };

const REPORT_EVERY_MS = 80;

const send = (message: WorkerMessage): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    initSync({ module: data });
    return;
  }
  let reported = performance.now();
  let latest: string | undefined;
  const report = (done: number, soFar?: string): void => {
    latest = soFar ?? latest;
    if (performance.now() - reported < REPORT_EVERY_MS) return;
    reported = performance.now();
    send({ done, soFar: latest });
  };
  send({ json: guarded(() => answer(data, report)) });
});
