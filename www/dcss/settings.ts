// The settings behind a figure, as short phrases for a saved picture's caption and a saved file's name.
import { decimal } from "../format";
import type { RuleSet } from "../pkg/hitdice";
import { nameOf } from "../state/builds";
import { foeInWords, groupInWords } from "./foe";
import { resistsInWords } from "./labels";
import { hpOf } from "./numbers";
import { auraOf, defenceOf, gdrOf, hasOldAura, is2015, isGroup, monsterOf } from "./queries";
import type { Build, State } from "./state";

const RULES: Record<RuleSet, string> = {
  "dcss-0.34": "rules of 0.34",
  "dcss-0.15": "rules of 0.15",
  "forum-2015": "rules of the 2015 post",
};

export const rulesInWords = (rules: RuleSet): string => RULES[rules];

/** As in "an ettin with a dire flail". */
export function armedFoeInWords(state: State): string {
  if (isGroup(state)) return groupInWords(state);
  const { weapon, offhand, launcher, missile, attacks, hd } = monsterOf(state);
  const arms = attacks
    ? `HD ${hd} and attacks of ${attacks.join(", ")}`
    : [weapon, offhand, launcher, missile].filter(Boolean).join(" and ");
  return foeInWords(state) + (arms && ` with ${arms}`);
}

/** As in "Heavy: AC 26, EV 8, GDR 36%, aura 5, 100 HP". */
export function describeBuild(state: State, build: Build): string {
  const { ac = 0, ev = 0, sh, resists = {}, will, repel_missiles } = defenceOf(build, state.rules);
  const aura = auraOf(state, build);
  const parts = [
    `AC ${decimal(ac)}, EV ${decimal(ev)}`,
    sh && `SH ${decimal(sh)}`,
    `GDR ${gdrOf(build, state.rules)}%`,
    aura && `aura ${aura}${hasOldAura(state) ? " of 0.27" : ""}`,
    `${hpOf(build)} HP`,
    resistsInWords(resists),
    will && `willpower ${will}`,
    repel_missiles && "repel missiles",
    ...((!is2015(state.rules) && build.char?.character.statuses) || []),
  ];
  return `${nameOf(build)}: ${parts.filter(Boolean).join(", ")}`;
}
