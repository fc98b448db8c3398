// The report that follows an import: what is wrong with the text, and the dump's numbers beside ours.
import type { Check, DumpAnswer } from "../pkg/hitdice";
import { Button } from "../ui/controls";
import { Card, Notes, Scroller } from "../ui/layout";
import { dismissReport, dumpOf } from "./imported";
import { state, updateFoe } from "./state";

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const differs = ({ stated, computed }: Check): boolean => stated !== computed;

const numbersOf = ({ stated, computed, differences }: DumpAnswer): Check[] =>
  (["ac", "ev", "sh", "hp"] as const).map((stat) => ({
    name: stat.toUpperCase(),
    stated: String(stated[stat]),
    computed: String(computed[stat]),
    cause: differences.find(({ number }) => number === stat.toUpperCase())?.cause,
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
const failureDiffers = (names: string[]): string =>
  `Failure differs for ${names.length > 3 ? `${names.length} spells` : listed(names)}`;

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

/** A row for each figure that differs. */
function Gaps({ gaps }: { gaps: Check[] }) {
  return (
    <Scroller label="The dump's numbers and ours">
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">The dump says</th>
            <th scope="col">Hitdice computes</th>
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

/** Says what was checked and found to agree. */
function agreement(numbers: Check[], { resistances, failures }: DumpAnswer): string {
  const figures = numbers.filter((check) => !differs(check)).map(({ name, stated }) => `${name} ${stated}`);
  const rest = (checks: Check[], all: string, others: string): string[] =>
    checks.every(differs) ? [] : [checks.some(differs) ? others : all];
  const more = [
    ...rest(resistances, "the resistances and willpower", "the other resistances"),
    ...rest(failures, "the failure of every spell", "the failure of the other spells"),
  ];
  if (figures.length < numbers.length) {
    return figures.length + more.length > 0 ? `These match: ${listed([...figures, ...more])}.` : "";
  }
  return `All four numbers match: ${listed(figures)}.${more.length > 0 ? ` So do ${more.join(", and ")}.` : ""}`;
}

export function ImportReport({ slot }: { slot: number }) {
  const build = state.value.builds.find((build) => build.slot === slot);
  const dump = build && dumpOf(build);
  if (!dump) return null;
  const { resistances, failures, flaws, place } = dump;
  const numbers = numbersOf(dump);
  const spells = failures.map((check) => ({ ...check, name: `${check.name}, failure` }));
  const gaps = [...numbers, ...resistances, ...spells].filter(differs);
  const notes = dump.notes.filter((note) => !flaws.includes(note));
  const verdict = gaps.length > 0 ? "Imported, with differences" : "Imported: the numbers match the dump";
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
      <Warnings
        sentences={explanations(numbers, theyDiffer)}
        outcome="The gap is carried as an adjustment, which you can remove under Statuses."
      />
      <Warnings
        sentences={[...explanations(resistances, theyDiffer), ...explanations(failures, failureDiffers)]}
        outcome="The views use Hitdice's figure."
      />
      {gaps.length > 0 && <Gaps gaps={gaps} />}
      <p>{agreement(numbers, dump)}</p>
      <Notes notes={place ? [...notes, `The Threats view now shows ${place}.`] : notes} />
      {place && place !== state.value.foe.place && (
        <div class="buttons">
          <Button onClick={() => updateFoe({ place })}>Make the monsters of {place} the opponent</Button>
        </div>
      )}
    </Card>
  );
}
