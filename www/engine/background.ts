// The queue for the workers. Only what some view still wants is worked on.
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

/** One for each spare core. More than this would take much memory, and gain little. */
const MOST_WORKERS = Math.min(6, Math.max(1, navigator.hardwareConcurrency - 1));

interface Hand {
  worker: Worker;
  engine: WebAssembly.Module;
  job?: { text: string; since: number };
}

const wanted = new Map<string, Set<Listener>>();
const pool = new Set<Hand>();

const handOn = (text: string): Hand | undefined => [...pool].find(({ job }) => job?.text === text);

/** Returns a function that withdraws the request. */
export function request(text: string, listener: Listener): () => void {
  wanted.set(text, (wanted.get(text) ?? new Set<Listener>()).add(listener));
  advance();
  return () => {
    const listeners = wanted.get(text);
    if (listeners?.delete(listener) && listeners.size === 0) wanted.delete(text);
    const job = handOn(text)?.job;
    if (job) setTimeout(advance, Math.max(0, job.since + GRACE_MS + 1 - performance.now()));
  };
}

function advance(): void {
  for (const hand of pool) {
    const { job, engine } = hand;
    if (job ? !wanted.has(job.text) && performance.now() - job.since > GRACE_MS : engine !== compiledEngine())
      stop(hand);
  }
  for (const text of wanted.keys()) {
    if (handOn(text)) continue;
    const hand = [...pool].find(({ job }) => !job) ?? (pool.size < MOST_WORKERS ? spawn() : undefined);
    if (!hand) return;
    hand.job = { text, since: performance.now() };
    hand.worker.postMessage(text);
  }
}

function stop(hand: Hand): void {
  hand.worker.terminate();
  pool.delete(hand);
}

function spawn(): Hand {
  const hand: Hand = { worker: new EngineWorker(), engine: compiledEngine() };
  hand.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    const text = hand.job?.text;
    if (text === undefined || !pool.has(hand)) return;
    if ("json" in data) finish(hand, remember(text, parseReply(data.json)));
    else
      for (const listener of wanted.get(text) ?? [])
        listener.onProgress(data.done, data.soFar && JSON.parse(data.soFar));
  };
  hand.worker.onerror = () => {
    stop(hand);
    finish(hand, { error: "The browser would not run this calculation in the background." });
  };
  hand.worker.postMessage(hand.engine);
  pool.add(hand);
  return hand;
}

function finish(hand: Hand, reply: Reply): void {
  const text = hand.job?.text ?? "";
  const listeners = wanted.get(text) ?? [];
  wanted.delete(text);
  hand.job = undefined;
  for (const listener of listeners) listener.onReply(reply);
  advance();
}

/** A browser finishes compiling a function only when it is first run, and all threads share the result. */
export function rehearse(engine: WebAssembly.Module, texts: string[]): void {
  const worker = new EngineWorker();
  let left = texts.length;
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    if ("json" in data && --left === 0) worker.terminate();
  };
  for (const message of [engine, ...texts]) worker.postMessage(message);
}
