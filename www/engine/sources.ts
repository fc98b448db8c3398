// Where each edition's wasm is, and its bindings. The bindings are alike, but each copy holds one instance.
import defence from "../pkg/defence/hitdice_bg.wasm?url";
import full from "../pkg/hitdice_bg.wasm?url";
import metalstorm from "../pkg/metalstorm/hitdice_bg.wasm?url";

type Whole = typeof import("../pkg/hitdice");

/** The first load does without SVG. */
export interface Glue extends Omit<Whole, "drawSvg" | "initSync" | "default"> {
  drawSvg?: Whole["drawSvg"];
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

type Source = [url: string, importGlue: () => Promise<Glue>];

export const SOURCES: Record<"defence" | "metalstorm" | "full", Source> = {
  defence: [defence, () => import("../pkg/defence/hitdice")],
  metalstorm: [metalstorm, () => import("../pkg/metalstorm/hitdice")],
  full: [full, () => import("../pkg/hitdice")],
};
