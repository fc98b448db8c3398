import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { currentLink, game, linkProblems, showGame } from "../state/address";
import { Button, type Options } from "./controls";
import { goTo } from "./focus";
import { Notes } from "./layout";

const TITLE = document.title;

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
  const chooseGame = (name: string): void => {
    showGame(name);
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
          onChange={({ currentTarget }) => chooseGame(currentTarget.value)}
        >
          <option value="dcss">Dungeon Crawl</option>
          <option value="metalstorm">MetalStorm</option>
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
      {linkProblems.value.length > 0 && (
        <div class="banner" role="alert">
          <div>
            <b>This link could not be read in full.</b> What could be read is shown below.
            <Notes notes={linkProblems.value} />
          </div>
          <Button onClick={() => (linkProblems.value = [])}>Dismiss</Button>
        </div>
      )}
      {children}
      <footer>{footer}</footer>
    </>
  );
}

function CopyLink() {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(currentLink());
      setOutcome("Link copied");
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
