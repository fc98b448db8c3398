import { useEffect, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./controls";

/** The time to read one character. */
const READING_MS = 50;

/** A link works for a friend only if the address before it does. */
function copiedFrom({ protocol, hostname }: Location, done: string): string {
  const advice = "A friend can add the part from # on to the address of any copy of Hitdice.";
  if (protocol === "file:") return `Copied, but it names a file on your disk, which only you can open. ${advice}`;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return isLocal ? `${done}. It opens only on this computer. ${advice}` : done;
}

interface CopyProps extends Omit<ButtonProps, "onClick"> {
  /** It holds the page's link. */
  text(): string;
  done: string;
}

export function Copy({ text, done, ...button }: CopyProps) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000 + READING_MS * (outcome?.length ?? 0));
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome(copiedFrom(location, done));
    } catch {
      setOutcome("The browser would not copy it. Copy it from the address bar.");
    }
  };
  return (
    <div class="copy">
      <span aria-live="polite">{outcome && <span class="toast">{outcome}</span>}</span>
      <Button {...button} onClick={copy} />
    </div>
  );
}

export function CopyForForum(props: Omit<CopyProps, "done" | "children">) {
  return (
    <Copy {...props} done="Copied as Markdown, with its link">
      Copy for a forum
    </Copy>
  );
}
