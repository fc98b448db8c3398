// The engine is built three times, so that a first visit loads only the part that it needs.
import { signal } from "@preact/signals";
import { type Glue, SOURCES } from "./sources";

/** `defence` serves the Defence view of bare numbers against one monster's melee. `full` does everything. */
export type Edition = keyof typeof SOURCES;

interface Compiled {
  edition: Edition;
  glue: Glue;
  compiled: WebAssembly.Module;
}

const current = signal<Compiled | undefined>(undefined);
let ahead: Promise<Compiled | undefined> | undefined;
const loading = new Map<Edition, Promise<void>>();

export const NOT_LOADED = "Part of Hitdice could not be loaded. Check the connection, and try again.";

const HAS_ONLY_FULL = ["single-file", "loopback"].includes(import.meta.env.MODE);

/** The first four bytes of any wasm. */
const MAGIC = "\0asm";

/** A component that asks is rendered again when a larger edition arrives. */
export const currentEdition = (): Edition | undefined => current.value?.edition;

export const hasEngine = (edition: Edition): boolean =>
  current.value?.edition === edition || current.value?.edition === "full";

export async function needEngine(wanted: Edition): Promise<void> {
  if (hasEngine(wanted)) return;
  // Whoever needs a second edition gets the whole.
  const whole = HAS_ONLY_FULL || (loading.size > 0 && !loading.has(wanted));
  const edition = whole ? "full" : wanted;
  if (!loading.has(edition)) loading.set(edition, load(edition));
  try {
    await loading.get(edition);
  } catch (error) {
    loading.delete(edition);
    throw error;
  }
}

async function compile(edition: Edition): Promise<Compiled> {
  const [url, importGlue] = SOURCES[edition];
  const [glue, response] = await Promise.all([importGlue(), fetch(url)]);
  const bytes = await response.arrayBuffer();
  // A host, or a network's login, may answer with a page of its own.
  if (!response.ok || new TextDecoder().decode(bytes.slice(0, MAGIC.length)) !== MAGIC) throw new Error(NOT_LOADED);
  return { edition, glue, compiled: await WebAssembly.compile(bytes) };
}

/** Compiles the full edition without using it yet, and gives it to the first who asks. A failure is left for later. */
export async function compileAhead(): Promise<WebAssembly.Module | undefined> {
  if (ahead || loading.has("full")) return undefined;
  ahead = compile("full").catch(() => undefined);
  return (await ahead)?.compiled;
}

async function load(edition: Edition): Promise<void> {
  const { glue, compiled } = (edition === "full" && (await ahead)) || (await compile(edition));
  await glue.default({ module_or_path: compiled });
  if (!hasEngine("full")) current.value = { edition, glue, compiled };
}

function loaded() {
  const now = current.peek();
  if (!now) throw new Error("The page starts only once an engine has loaded.");
  return now;
}

export const engine = (): Glue => loaded().glue;
export const compiledEngine = (): WebAssembly.Module => loaded().compiled;
