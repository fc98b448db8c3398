// The views that need a whole character's rules. Like their edition of the engine, they load on first use.
export { CharacterView } from "./character/view";
export { DuelView } from "./duel/view";
export { ReportView } from "./report/view";
export { ThreatsView } from "./threats/view";
