import { amount, decimal, neverCertain, percent } from "../../format";
import { Compare, type Row } from "../../ui/compare";
import { Card, Notes } from "../../ui/layout";
import { skillLabel } from "../labels";
import { state } from "../state";
import { odds, winChance } from "./odds";
import type { Result } from "./results";
import { OUTRUNS, whenToRun } from "./verdict";

export function SideBySide({ results, notes, busy }: { results: Result[]; notes: string[]; busy: boolean }) {
  // The reason for a refusal is given once, under Outcome.
  const explained = (row: Row<Result>): Row<Result> => ({
    ...row,
    value: (result) => row.value(result) ?? (result.refused ? "no result" : result.missing),
  });
  return (
    <Card title="Side by side">
      <div aria-busy={busy}>
        <Compare label="The duel" results={results} rows={rows(results).map((row) => row && explained(row))} />
      </div>
      <Notes notes={notes} />
    </Card>
  );
}

function rows(results: Result[]): (Row<Result> | false)[] {
  return [
    { label: "Current HP", value: ({ hp }) => hp, format: (hp) => decimal(hp) },
    {
      label: "Outcome",
      value: ({ now, missing }) => now?.win ?? missing,
      format: odds,
      better: "higher",
    },
    results.some(({ unaided }) => unaided !== undefined) && {
      label: "Unaided",
      hint: "no potion, ability or aura",
      value: ({ unaided, now }) => unaided ?? now?.win,
      format: odds,
      better: "higher",
    },
    {
      label: "By its hidden energy",
      value: ({ now }) => now && `win ${[...new Set(now.spread.map(winChance))].join(" to ")}`,
    },
    {
      label: "When to run",
      hint: `at a risk of ${state.value.risk}%`,
      value: ({ duel }) => duel && whenToRun(duel) + (duel.outruns ? `. ${OUTRUNS}` : ""),
    },
    {
      label: "HP that a win costs",
      hint: "on average",
      value: ({ now }) => now?.cost,
      format: (cost) => decimal(cost, 0),
      better: "lower",
    },
    {
      label: "Your attacks until it ends",
      value: ({ now }) => now?.turns,
      format: (turns) => decimal(turns, 1),
    },
    { label: "Damage dealt per turn", value: ({ attack }) => attack?.per_turn, better: "higher" },
    {
      label: "Chance to hit",
      hint: "without auxiliary attacks, such as a headbutt",
      value: ({ attack }) => attack && neverCertain(attack.hit),
      format: percent,
      better: "higher",
    },
    { label: "Attack delay", hint: "in turns", value: ({ attack }) => attack && attack.delay / 10, better: "lower" },
    {
      label: "Delay stops improving at",
      value: ({ attack }) => attack && `${skillLabel(attack.skill)} ${attack.least_delay_at}`,
    },
    {
      label: "Turns to kill",
      hint: "if it did not heal",
      value: ({ attack }) => attack && (attack.turns_to_kill ?? "never"),
      format: amount,
      better: "lower",
    },
  ];
}
