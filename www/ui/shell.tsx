import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { currentLink, game } from "../state/address";
import { showGame } from "../state/opening";
import { GAME_TITLES } from "../state/titles";
import { Button, type Options } from "./controls";
import { goTo } from "./focus";
import { Notices } from "./notices";

const TITLE = document.title;

/** The time to read one character. */
const READING_MS = 50;

interface ShellProps<V> {
  views: Options<V>;
  view: V;
  onView(view: V): void;
  /** Goes beside the button that copies the link. */
  action?: ComponentChildren;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** What surrounds every view of a game. */
export function Shell<V extends string>({ views, view, onView, action, footer, children }: ShellProps<V>) {
  const name = views.find(([name]) => name === view)?.[1];
  useEffect(() => {
    document.title = `${name} · ${TITLE}`;
    scrollTo(0, 0);
  }, [name]);
  const chooseGame = async (select: HTMLSelectElement): Promise<void> => {
    await showGame(select.value);
    // The game stays as it was if its builds could not be loaded.
    select.value = game.peek();
    goTo("#game");
  };
  return (
    <>
      <header class="top">
        <h1>
          <img src={icon} alt="" width="24" height="24" />
          Hitdice
        </h1>
        <select
          id="game"
          aria-label="Game"
          value={game.value}
          onChange={({ currentTarget }) => chooseGame(currentTarget)}
        >
          {Object.entries(GAME_TITLES).map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <nav aria-label="Views">
          {views.map(([name, label]) => (
            <button
              key={name}
              type="button"
              aria-current={name === view ? "page" : undefined}
              onClick={() => onView(name)}
            >
              {label}
            </button>
          ))}
        </nav>
        <div class="action">{action}</div>
        <CopyLink />
      </header>
      <Notices />
      {children}
      <footer>{footer}</footer>
    </>
  );
}

/** A link works for a friend only if the address before it does. */
function copiedFrom({ protocol, hostname }: Location): string {
  const advice = "A friend can add the part from # on to the address of any copy of Hitdice.";
  if (protocol === "file:") return `Copied, but it names a file on your disk, which only you can open. ${advice}`;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return isLocal ? `Link copied. It opens only on this computer. ${advice}` : "Link copied";
}

function CopyLink() {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000 + READING_MS * (outcome?.length ?? 0));
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(currentLink());
      setOutcome(copiedFrom(location));
    } catch {
      setOutcome("The browser would not copy it. Copy it from the address bar.");
    }
  };
  return (
    <div class="copy">
      <span aria-live="polite">{outcome && <span class="toast">{outcome}</span>}</span>
      <Button look="primary" onClick={copy}>
        Copy link
      </Button>
    </div>
  );
}
