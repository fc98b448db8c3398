// The report that follows an import.
import { Button } from "../ui/controls";
import { Card, Notes, Scroller } from "../ui/layout";
import { dismissReport, dumpOf } from "./imported";
import { state, updateFoe } from "./state";

export function ImportReport({ slot }: { slot: number }) {
  const build = state.value.builds.find((build) => build.slot === slot);
  const dump = build && dumpOf(build);
  if (!dump) return null;
  const { stated, computed, differences, notes, place } = dump;
  const stats = ["ac", "ev", "sh", "hp"] as const;
  const verdict = differences.length === 0 ? "Imported: all four numbers match the dump" : "Imported, with differences";
  return (
    <Card
      title={verdict}
      aside={
        <Button look="quiet" onClick={() => dismissReport(build)}>
          Dismiss
        </Button>
      }
    >
      <Scroller label="The dump's numbers and ours">
        <table>
          <thead>
            <tr>
              <td />
              {stats.map((stat) => (
                <th key={stat} scope="col">
                  {stat.toUpperCase()}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries({ "The dump says": stated, "Hitdice computes": computed }).map(([label, numbers]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {stats.map((stat) => (
                  <td key={stat}>{numbers[stat]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {differences.map(({ number, cause }) => (
        <p class="warning" key={number}>
          {number} differs, probably because of {cause}. The difference is carried as an adjustment, which you can
          remove under Statuses.
        </p>
      ))}
      <Notes notes={place ? [...notes, `The Threats view now shows ${place}.`] : notes} />
      {place && place !== state.value.foe.place && (
        <div class="buttons">
          <Button onClick={() => updateFoe({ place })}>Make the monsters of {place} the opponent</Button>
        </div>
      )}
    </Card>
  );
}
