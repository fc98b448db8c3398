/** Turns a fault of the engine into a refusal, so that it costs one answer rather than the page. */
export function guarded<T>(call: () => T): T | string {
  try {
    return call();
  } catch (error) {
    return JSON.stringify({ error: `Hitdice failed on this case (${error}). Please report it, with the link.` });
  }
}
