// Loaded on first use, like their edition of the engine.
export { AttackView } from "./attack";
export { DefenceView } from "./defence";
export { LootView } from "./loot";
