// What the page says about an item.
import { capitalised } from "../../format";
import type { ItemAnswer } from "../../pkg/hitdice";

export const USES: Record<ItemAnswer["use"], string> = {
  worn: "",
  melded: "Melded: it gives nothing in this form.",
  does_not_fit: "This character cannot use it.",
  no_free_slot: "There is no free slot for it.",
};

export const remarkOn = ({ use, not_counted }: ItemAnswer): string =>
  USES[use] || (not_counted.length > 0 ? `Not counted: ${not_counted.join(", ")}.` : "");

/** "Ring mail of cold resistance", which reads as a name in a sentence. */
export const nameAfter = ({ text }: ItemAnswer): string => capitalised(text.replace(/^[+-]\d+ | ?\{.*/g, ""));

const folded = (text: string): string => text.toLowerCase().replace(/[“”]/g, '"').replaceAll("’", "'");

/** Says so if the engine took typed text for something other than its very words, and names any that it dropped. */
export function readingOf(typed: string, { text, left_out }: ItemAnswer): string {
  if (folded(typed) === folded(text)) return "";
  const dropped = left_out.length > 0 ? ` Left out as an inscription: ${left_out.join(", ")}.` : "";
  return `“${typed}” is read as ${text}.${dropped}`;
}
