// The aura's two rule sets, which the view shows singly or overlaid.
import type { Aura, Stroke } from "../../pkg/hitdice";
import { AURA_CAP } from "../queries";
import type { Build, State } from "../state";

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

export const strengthUnder = ({ rules }: Release, { aura }: Build): number =>
  rules === "dcss-0.34" ? Math.min(aura, AURA_CAP) : aura;
