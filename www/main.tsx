import { render } from "preact";
import { App } from "./app";
import { prepareForDump } from "./dcss/prepare";
import { keepForOffline } from "./offline/register";
import { followAddress } from "./state/opening";
import { watchUndo } from "./state/undo";
import { catchLostFocus } from "./ui/focus";

function causeOf(error: unknown): string {
  if (!("WebAssembly" in globalThis)) return "Hitdice needs WebAssembly, which this browser lacks or has switched off.";
  return error instanceof WebAssembly.CompileError
    ? "Hitdice's engine was damaged on its way, or this browser is too old for it. Check the connection and reload the page, or try a newer browser."
    : "Hitdice could not be loaded. Check the connection, and reload the page.";
}

async function start(root: HTMLElement): Promise<void> {
  try {
    await followAddress();
  } catch (error) {
    root.querySelector(".boot")?.replaceChildren(causeOf(error));
    return;
  }
  root.replaceChildren();
  render(<App />, root);
  watchUndo();
  catchLostFocus();
  keepForOffline(prepareForDump);
}

const root = document.getElementById("app");
if (root) void start(root);
