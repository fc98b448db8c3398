// The aura's two rule sets, which the view shows singly or overlaid.
import type { Aura, Stroke } from "../../pkg/hitdice";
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

/** A build with no aura of its own would show only zeros, so it takes what the run leaves in each release. */
export function strengthsOf(
  state: State,
  { aura }: Build,
  runs: { build: Release; mean_strength?: number }[],
): Strength[] {
  return releasesOf(state).map((release) => {
    const left = runs.find(({ build }) => build === release)?.mean_strength ?? 0;
    const most = release.rules === "dcss-0.34" ? AURA_CAP : BUILD.members.aura.max;
    return { ...release, strength: Math.min(aura || Math.round(left), most) };
  });
}
