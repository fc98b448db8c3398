import { useAnswers } from "../../engine/use-answers";
import { hpOf } from "../numbers";
import type { Build, State } from "../state";
import { attacksOn } from "./attacks";

/** Each build's chance to die within the turns that are set, while the map shows that chance. */
export const useDeaths = (now: State, builds: Build[]) =>
  useAnswers(
    "incoming",
    builds.map((build) =>
      now.map.name === "death" ? { ...attacksOn(now, build), hp: hpOf(build), turns: now.turns } : undefined,
    ),
  );
