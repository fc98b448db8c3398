/** Seeded whole numbers, each below `count`. @param {number} seed */
export function dice(seed) {
  /** @param {number} count */
  const below = (count) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % count;
  };
  /** @template T @param {T[]} items */
  const oneOf = (items) => items[below(items.length)];
  return { below, oneOf };
}
