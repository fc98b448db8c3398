// The browser's storage, which may be blocked or full. Nothing here throws.

type Area = "localStorage" | "sessionStorage";

function attempt<T>(area: Area, use: (storage: Storage) => T): T | undefined {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

const guarded = (area: Area) => ({
  get: (key: string): string | undefined => attempt(area, (storage) => storage.getItem(key) ?? undefined),
  /** Gives whether it was stored. */
  set: (key: string, value: string): boolean =>
    attempt(area, (storage) => {
      storage.setItem(key, value);
      return true;
    }) ?? false,
  remove: (key: string): void => attempt(area, (storage) => storage.removeItem(key)),
  keysFrom: (prefix: string): string[] => (attempt(area, Object.keys) ?? []).filter((key) => key.startsWith(prefix)),
});

export const browserStorage = guarded("localStorage");
export const tabStorage = guarded("sessionStorage");
