// The report that follows an import: what is wrong with the text, and the dump's numbers beside ours.
import type { Check, DumpAnswer } from "../pkg/hitdice";
import { Button } from "../ui/controls";
import { Card, Notes, Scroller } from "../ui/layout";
import { dismissReport, dumpOf } from "./imported";
import { state, updateFoe } from "./state";

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const differs = ({ cause }: Check): boolean => cause !== null;

const numbersOf = ({ stated, computed, differences }: DumpAnswer): Check[] =>
  (["ac", "ev", "sh", "hp"] as const).map((stat) => ({
    name: stat.toUpperCase(),
    stated: String(stated[stat]),
    computed: String(computed[stat]),
    cause: differences.find(({ number }) => number === stat.toUpperCase())?.cause ?? null,
  }));

/** One sentence for each cause, such as "AC and EV differ, probably because of…". */
function explanations(checks: Check[], subject: (names: string[]) => string): string[] {
  const gaps = checks.filter(differs);
  return [...new Set(gaps.map(({ cause }) => cause))].map((cause) => {
    const names = gaps.filter((gap) => gap.cause === cause).map(({ name }) => name);
    return `${subject(names)}, probably because of ${cause}.`;
  });
}

const theyDiffer = (names: string[]): string => `${listed(names)} ${names.length > 1 ? "differ" : "differs"}`;
const spellsDiffer =
  (figure: string) =>
  (names: string[]): string =>
    `${figure} differs for ${names.length > 3 ? `${names.length} spells` : listed(names)}`;

function Warnings({ sentences, outcome }: { sentences: string[]; outcome?: string }) {
  return (
    <>
      {sentences.map((sentence, at) => (
        <p class="warning" key={sentence}>
          {sentence} {at === sentences.length - 1 && outcome}
        </p>
      ))}
    </>
  );
}

const SIDES = [
  ["The dump says", "stated"],
  ["Hitdice computes", "computed"],
] as const;

function Numbers({ numbers }: { numbers: Check[] }) {
  return (
    <Scroller label="The dump's numbers and ours">
      <table>
        <thead>
          <tr>
            <td />
            {numbers.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIDES.map(([label, side]) => (
            <tr key={side}>
              <th scope="row">{label}</th>
              {numbers.map((check) => (
                <td key={check.name}>{differs(check) ? <strong>{check[side]}</strong> : check[side]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A row for each other figure that differs. */
function Gaps({ gaps }: { gaps: Check[] }) {
  return (
    <Scroller label="Other figures that differ">
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">The dump</th>
            <th scope="col">Hitdice</th>
          </tr>
        </thead>
        <tbody>
          {gaps.map(({ name, stated, computed }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{stated}</td>
              <td>{computed}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** Names each kind of figure that was checked and agrees throughout. */
function agreements({ differences, resistances, failures, powers, mp }: DumpAnswer): string[] {
  const agree = (checks: Check[]): boolean => checks.length > 0 && !checks.some(differs);
  // An older dump gives willpower only in words, which are not checked.
  const hasWill = resistances.some(({ name }) => name === "Will");
  return [
    differences.length === 0 && "All four numbers match.",
    agree(resistances) && (hasWill ? "Resistances and willpower match." : "Resistances match."),
    agree(failures) && "Spell failure matches.",
    agree(powers) && "Spell power matches.",
    mp && !differs(mp) && "MP match.",
  ].filter((sentence) => typeof sentence === "string");
}

export function ImportReport({ slot }: { slot: number }) {
  const build = state.value.builds.find((build) => build.slot === slot);
  const dump = build && dumpOf(build);
  if (!dump) return null;
  const { failures, powers, mp, flaws, place } = dump;
  const others = mp ? [mp, ...dump.resistances] : dump.resistances;
  const numbers = numbersOf(dump);
  const named = (checks: Check[], figure: string): Check[] =>
    checks.map((check) => ({ ...check, name: `${check.name}, ${figure}` }));
  const gaps = [...others, ...named(failures, "failure"), ...named(powers, "power")].filter(differs);
  const notes = dump.notes.filter((note) => !flaws.includes(note));
  const agreed = agreements(dump).join(" ");
  const verdict =
    gaps.length + dump.differences.length > 0 ? "Imported, with differences" : "Imported: the numbers match the dump";
  return (
    <Card
      title={flaws.length > 0 ? "Imported, but check the text" : verdict}
      aside={
        <Button look="quiet" onClick={() => dismissReport(build)}>
          Dismiss
        </Button>
      }
    >
      <Warnings sentences={flaws} />
      <Numbers numbers={numbers} />
      <Warnings
        sentences={explanations(numbers, theyDiffer)}
        outcome="The gap is carried as an adjustment, which you can remove under Statuses."
      />
      {gaps.length > 0 && <Gaps gaps={gaps} />}
      <Warnings
        sentences={[
          ...explanations(others, theyDiffer),
          ...explanations(failures, spellsDiffer("Failure")),
          ...explanations(powers, spellsDiffer("Power")),
        ]}
        outcome="The views use Hitdice's figures."
      />
      {agreed && <p>{agreed}</p>}
      <Notes notes={notes} />
      {place && place !== state.value.foe.place && (
        <div class="buttons">
          <Button onClick={() => updateFoe({ place })}>Make the monsters of {place} the opponent</Button>
        </div>
      )}
    </Card>
  );
}
