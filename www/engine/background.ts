// The queue for the worker. Only what some view still wants is worked on.
import type { Reply } from "./asks";
import { compiledEngine } from "./editions";
import { parseReply, remember } from "./engine";
import type { WorkerMessage } from "./worker";
import EngineWorker from "./worker?worker&inline";

interface Listener {
  onProgress(done: number, soFar: unknown): void;
  onReply(reply: Reply): void;
}

/** A job that nobody wants any more may finish within this time; a new worker would take as long to warm up. */
const GRACE_MS = 120;

const wanted = new Map<string, Set<Listener>>();
let worker: Worker | undefined;
let workerEngine: WebAssembly.Module | undefined;
let running: { text: string; since: number } | undefined;

/** Returns a function that withdraws the request. */
export function request(text: string, listener: Listener): () => void {
  wanted.set(text, (wanted.get(text) ?? new Set<Listener>()).add(listener));
  advance();
  return () => {
    const listeners = wanted.get(text);
    if (listeners?.delete(listener) && listeners.size === 0) wanted.delete(text);
    if (running?.text === text) setTimeout(advance, Math.max(0, running.since + GRACE_MS + 1 - performance.now()));
  };
}

function advance(): void {
  if (running && !wanted.has(running.text) && performance.now() - running.since > GRACE_MS) stop();
  const [text] = wanted.keys();
  if (running || text === undefined) return;
  if (workerEngine !== compiledEngine()) stop();
  workerEngine = compiledEngine();
  worker ??= spawn();
  running = { text, since: performance.now() };
  worker.postMessage(text);
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
  running = undefined;
}

function spawn(): Worker {
  const spawned = new EngineWorker();
  spawned.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    if (!running || spawned !== worker) return;
    if ("json" in data) finish(running.text, remember(running.text, parseReply(data.json)));
    else
      for (const listener of wanted.get(running.text) ?? [])
        listener.onProgress(data.done, data.soFar && JSON.parse(data.soFar));
  };
  spawned.onerror = () => {
    const failed = running;
    stop();
    if (failed) finish(failed.text, { error: "The browser would not run this calculation in the background." });
  };
  spawned.postMessage(workerEngine);
  return spawned;
}

function finish(text: string, reply: Reply): void {
  const listeners = wanted.get(text) ?? [];
  wanted.delete(text);
  running = undefined;
  for (const listener of listeners) listener.onReply(reply);
  advance();
}
