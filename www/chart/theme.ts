// The style sheet's colours, for the engine to draw with.
import { computed, signal } from "@preact/signals";
import type { Theme } from "../pkg/hitdice";

/** The six builds' colours, and then one for what belongs to no build. */
const PALETTE = [0, 1, 2, 3, 4, 5, 6];
export const NEUTRAL = 6;

const dark = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(dark.matches);
dark.addEventListener("change", () => (isDark.value = dark.matches));

/** Zooming, or moving to another screen, changes it and resizes the window. */
export const pixelRatio = signal(devicePixelRatio);
addEventListener("resize", () => (pixelRatio.value = devicePixelRatio));

export const theme = computed((): Theme => {
  void isDark.value;
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string): number => {
    const hex = style.getPropertyValue(name).trim().slice(1);
    // The build shortens #ffffff to #fff.
    return Number.parseInt(hex.length === 3 ? hex.replace(/./g, "$&$&") : hex, 16);
  };
  return {
    background: colour("--card"),
    text: colour("--muted"),
    grid: colour("--line"),
    palette: PALETTE.map((slot) => colour(`--colour-${slot}`)),
    font: "system-ui, sans-serif",
  };
});
