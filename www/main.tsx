import { render } from "preact";
import { App } from "./app";
import { keepForOffline } from "./offline/register";
import { followAddress } from "./state/address";
import { catchLostFocus } from "./ui/focus";

async function start(root: HTMLElement): Promise<void> {
  try {
    await followAddress();
  } catch (error) {
    const cause =
      "WebAssembly" in globalThis
        ? `Hitdice could not start (${error}). Reload the page, or try a newer browser.`
        : "Hitdice needs WebAssembly, which this browser lacks or has switched off.";
    root.querySelector(".boot")?.replaceChildren(cause);
    return;
  }
  root.replaceChildren();
  render(<App />, root);
  catchLostFocus();
  keepForOffline();
}

const root = document.getElementById("app");
if (root) void start(root);
