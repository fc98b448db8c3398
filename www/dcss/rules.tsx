// Defence and Gozag share two choices of rules, so each shows both.
import { Button, type Options, Select } from "../ui/controls";
import { hasOldAura, is2015, isGroup } from "./queries";
import { rulesInWords } from "./settings";
import { type State, state, update, updateGozag } from "./state";

const RULE_SETS: Options<State["rules"]> = [
  ["dcss-0.34", "0.34, today's game"],
  ["dcss-0.15", "0.15, the game of 2015"],
  ["forum-2015", "the forum post of 2015"],
];

const AURAS: Options<State["gozag"]["name"]> = [
  ["dcss-0.34", "0.34, today's game"],
  ["dcss-0.27", "0.27, with no cap"],
];

export function MeleeRules({ label }: { label: string }) {
  return <Select label={label} value={state.value.rules} options={RULE_SETS} onChange={(rules) => update({ rules })} />;
}

export function AuraRules() {
  const now = state.value;
  if (is2015(now.rules)) return <p class="hint">The rules of 2015 take the gold aura of 0.27.</p>;
  const value = hasOldAura(now) ? "dcss-0.27" : "dcss-0.34";
  return <Select label="Gold aura" value={value} options={AURAS} onChange={(name) => updateGozag({ name })} />;
}

/** For beside the answer, when it rests on rules that are not today's. The Gozag view names its aura itself. */
export function oldRulesWarning(now: State) {
  const oldAura = now.view === "defence" && hasOldAura(now) && now.builds.some(({ aura }) => aura > 0);
  const old = [
    is2015(now.rules) && `Melee follows the ${rulesInWords(now.rules)}.`,
    is2015(now.rules) &&
      isGroup({ ...now, rules: "dcss-0.34" }) &&
      "They know no groups, so only the first monster counts.",
    oldAura && "The gold aura is that of 0.27.",
  ].filter(Boolean);
  const backToToday = (): void =>
    update({ rules: "dcss-0.34", gozag: oldAura ? { ...now.gozag, name: "dcss-0.34" } : now.gozag });
  return (
    old.length > 0 && (
      <>
        {old.join(" ")}{" "}
        <Button look="link" onClick={backToToday}>
          Use today's rules
        </Button>
        .
      </>
    )
  );
}
