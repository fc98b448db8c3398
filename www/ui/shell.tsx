import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import icon from "../icon.svg";
import { currentLink, game } from "../state/address";
import { showGame } from "../state/opening";
import { GAME_TITLES } from "../state/titles";
import type { Options } from "./controls";
import { Copy } from "./copy";
import { goTo } from "./focus";
import { Notices } from "./notices";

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
  useLayoutEffect(() => {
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
        <Copy look={action ? undefined : "primary"} text={currentLink} done="Link copied">
          Copy link
        </Copy>
      </header>
      <Notices />
      {children}
      <footer>{footer}</footer>
    </>
  );
}
