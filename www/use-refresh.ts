import { useReducer } from "preact/hooks";

/** A function that renders the component again, for state that is kept outside of Preact. */
export function useRefresh(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
