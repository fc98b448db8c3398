// The engine guesses what fits in a frame. This watches the clock as well, since machines differ.
import type { Reply } from "./asks";
import { isKnown, replyIfQuick } from "./engine";

/** An answer that takes longer leaves too little of a frame to paint in. */
const HEAVY_MS = 6;

/** One heavy answer may be only the engine warming up. */
const MOST_HEAVY = 2;

/** A longer wait between questions ends a drag. */
const PAUSE_MS = 300;

/** For one figure of a view. Once its answers prove heavy, the rest of that drag is left to a worker. */
export class Pace {
  private heavyInARow = 0;
  private lastAsked = 0;

  replyTo(text: string): Reply | undefined {
    if (isKnown(text)) return replyIfQuick(text);
    const start = performance.now();
    if (start - this.lastAsked > PAUSE_MS) this.heavyInARow = 0;
    this.lastAsked = start;
    if (this.heavyInARow >= MOST_HEAVY) return undefined;
    const reply = replyIfQuick(text);
    this.heavyInARow = performance.now() - start > HEAVY_MS ? this.heavyInARow + 1 : 0;
    return reply;
  }
}
