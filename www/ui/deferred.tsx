// What is scrolled out of sight waits for a pause in the dragging, which leaves the frame to what can be seen.
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRefresh } from "../use-refresh";

const PAUSE_MS = 120;

/** The sentence covers the top of the window, and at its foot this much of a card is only its heading. */
const EDGES = "-60px 0px";

let draggedAt = -PAUSE_MS;

/** For a control to call at each step of a drag. */
export function noteDrag(): void {
  draggedAt = performance.now();
}

/** The newest value, unless the element is out of sight and a drag is under way. */
export function useDeferred<T>(element: RefObject<Element | null>, newest: T): T {
  const refresh = useRefresh();
  const held = useRef({ value: newest, inSight: true }).current;
  if (held.inSight || performance.now() - draggedAt >= PAUSE_MS) held.value = newest;

  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        held.inSight = entries.at(-1)?.isIntersecting ?? true;
      },
      { rootMargin: EDGES },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (held.value === newest) return;
    const timer = setTimeout(() => {
      held.value = newest;
      refresh();
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return held.value;
}

/** Defers the queries of its children too, provided that they take the state as a prop. */
export function Deferred({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  return (
    <div class="cards" ref={box}>
      {useDeferred(box, children)}
    </div>
  );
}
