// The opponent taken apart: each attack and spell, and each hex.
import { amount, capitalised, decimal, percent } from "../../format";
import type { DamageSource, HexOdds } from "../../pkg/hitdice";
import { Compare, type Row } from "../../ui/compare";
import { Card, Named, Scroller } from "../../ui/layout";
import { GUARDS } from "../labels";
import type { Build } from "../state";

const COLUMNS: [heading: string, figure: (source: DamageSource) => string][] = [
  ["Damage a turn", ({ per_turn }) => amount(per_turn)],
  ["Of its actions", ({ share }) => percent(share)],
  ["Lands", ({ lands }) => percent(lands)],
  ["Mean", ({ mean }) => amount(mean)],
  ["Most", ({ max }) => String(max)],
  ["Reduced by", ({ reduced_by }) => reduced_by.map((guard) => GUARDS[guard]).join(", ") || "nothing"],
];

export function Sources({ build, sources, busy }: { build: Build; sources: DamageSource[]; busy: boolean }) {
  return (
    <Card title="Where the damage comes from">
      <p class="hint">
        Against <Named build={build} />. The mean is for each use, misses and any poison included.
      </p>
      <Scroller label="Its attacks and spells">
        <table class="as-cards" aria-busy={busy}>
          <thead>
            <tr>
              <td />
              {COLUMNS.map(([heading]) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sources.map((source) => (
              <tr key={source.name + source.max}>
                <th scope="row">
                  {capitalised(source.name)}
                  {source.burn !== null && (
                    <small class="override">Then burns for {amount(source.burn)} a turn, for 11 to 21 turns</small>
                  )}
                  {source.repeats !== null && (
                    <small class="override">Then strikes again for about {decimal(source.repeats)} turns</small>
                  )}
                </th>
                {COLUMNS.map(([heading, figure]) => (
                  <td key={heading} data-heading={heading}>
                    {figure(source)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}

const MOST_WILL = 200;

function proofInWords({ will_to_resist: will }: HexOdds): string {
  if (will === null) return "no willpower stops it";
  return will > MOST_WILL ? "even the most willpower can fail" : `never lands at willpower ${will}`;
}

export function Hexes({ results }: { results: { build: Build; hexes: HexOdds[] }[] }) {
  const keyOf = ({ source, effect }: HexOdds): string => `${capitalised(effect)}, by ${source}`;
  const all = new Map(results.flatMap(({ hexes }) => hexes.map((hex) => [keyOf(hex), hex])));
  if (all.size === 0) return null;
  const rows = [...all].map(
    ([label, any]): Row<{ hexes: HexOdds[] }> => ({
      label,
      hint: proofInWords(any),
      value: ({ hexes }) => hexes.find((hex) => keyOf(hex) === label)?.per_turn ?? 0,
      format: (perTurn, { hexes }) =>
        `${percent(perTurn)} a turn\n${percent(hexes.find((hex) => keyOf(hex) === label)?.chance ?? 0)} each try`,
      better: "lower",
    }),
  );
  return (
    <Card title="Hexes and stings">
      <Compare label="Its hexes" results={results} rows={rows} />
    </Card>
  );
}
