// The aura's two rule sets, which the view shows singly or overlaid.
import type { Aura, Stroke, VictimSize } from "../../pkg/hitdice";
import { AURA_CAP } from "../queries";
import { BUILD, type Build, type State } from "../state";

export interface Release {
  rules: Aura;
  name: string;
  /** Its colour in a table or chart. */
  slot: number;
  stroke: Stroke;
  /** How far its curves run. 0.27 has no cap. */
  most: number;
}

const RELEASES: Release[] = [
  { rules: "dcss-0.34", name: "0.34", slot: 5, stroke: "line", most: AURA_CAP },
  { rules: "dcss-0.27", name: "0.27", slot: 4, stroke: "dashed", most: 100 },
];

export const releasesOf = ({ gozag }: State): Release[] =>
  RELEASES.filter(({ rules }) => gozag.name === "both" || gozag.name === rules);

export interface Strength extends Release {
  strength: number;
}

/** A build with no aura would show only zeros, so until its strength is set here it takes what the run leaves. */
export const followsRun = ({ gozag }: State, { aura }: Build): boolean => aura === 0 && !gozag.own;

/** "Big" went in 0.28, so large stands in for it. */
export const sizeUnder = (rules: Aura, size: VictimSize): VictimSize =>
  size === "big" && rules === "dcss-0.34" ? "large" : size;

export function strengthsOf(
  state: State,
  build: Build,
  runs: { build: Release; mean_strength?: number }[],
): Strength[] {
  return releasesOf(state).map((release) => {
    const left = runs.find((run) => run.build === release)?.mean_strength ?? 0;
    const most = release.rules === "dcss-0.34" ? AURA_CAP : BUILD.members.aura.max;
    return { ...release, strength: Math.min(followsRun(state, build) ? Math.round(left) : build.aura, most) };
  });
}
