// How ready each character is for the places that it could go to next.
import { fresh, statusOf } from "../../engine/use-answers";
import { decimal, inPlainWords } from "../../format";
import type { Help, PlaceReadiness } from "../../pkg/hitdice";
import { selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Card, Named, Progress, Scroller } from "../../ui/layout";
import { isCharacter } from "../character/editing";
import { nextPlacesOf, useHelps, useReadiness } from "../readiness";
import { state, update } from "../state";

/** As in "1 fight in 40". The method is not good to less than one in a thousand. */
export function lossesInWords(share: number): string {
  if (share < 0.001) return "under 1 in 1,000";
  return share > 0.5 ? `${decimal(100 * share, 0)}%` : `1 in ${Number((1 / share).toPrecision(share > 0.1 ? 1 : 2))}`;
}

/** From 0 for one loss in a thousand fights to 1 for all of them, since each tenfold step matters as much. */
export const barOf = (share: number): number => Math.max(0, 1 + Math.log10(Math.max(share, 1e-9)) / 3);

export const helpsInWords = (helps: Help[]): string =>
  helps
    .slice(0, 2)
    .map(({ what, saves }) => `${what} (−${decimal(Math.min(99, 100 * saves), 0)}%)`)
    .join(", ");

function Readiness({ floor, helps }: { floor?: PlaceReadiness; helps?: Help[] }) {
  if (!floor) return "…";
  return (
    <>
      <span class="gauge" style={{ "--filled": barOf(floor.share) }}>
        {lossesInWords(floor.share)}
        {floor.understated && " at best"}
      </span>
      {floor.hazard && <small class="override">Not counted: its {floor.hazard}</small>}
      {floor.crowded_share >= Math.max(0.002, 1.5 * floor.share) && (
        <small class="override">{lossesInWords(floor.crowded_share)} if its vaults come at you in crowds</small>
      )}
      {floor.share >= 0.001 && (
        <>
          <small>
            Worst:{" "}
            {floor.worst
              .slice(0, 2)
              .map(({ name }) => name)
              .join(", ")}
          </small>
          {helps && helps.length > 0 && <small>Helps most: {helpsInWords(helps)}</small>}
        </>
      )}
    </>
  );
}

/** It waits while the floor on show is worked out, whose fights it can then use. */
export function WhereNext({ waits }: { waits: boolean }) {
  const now = state.value;
  const builds = now.builds.filter(isCharacter);
  const guide = builds.find((build) => build === selectedOf(now)) ?? builds[0];
  const places = guide ? nextPlacesOf(guide.char) : [];
  const profiles = builds.map(({ char }) => char);
  const asked = useReadiness(profiles, waits ? [] : places);
  const { helps, pending: helping } = useHelps(profiles, asked);
  if (!guide || places.length === 0) return null;
  const riskAt = (index: number): number => fresh(asked[builds.indexOf(guide)])?.places[index]?.risk ?? 0;
  const { error, pending } = statusOf(...asked);
  return (
    <Card title="Where next">
      <p class="hint">
        The share of each floor's fights that you would lose if you never ran, the safest first. It ranks places and
        builds. It is not your chance of dying, for a good player runs.
      </p>
      {error && <p class="refusal">{inPlainWords(error)}</p>}
      <Scroller label="Readiness">
        <table class="gauges readiness">
          <thead>
            <tr>
              <td />
              {builds.map((build) => (
                <th key={build.slot} scope="col">
                  <Named build={build} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...places.entries()]
              .sort(([a], [b]) => riskAt(a) - riskAt(b))
              .map(([index, place]) => (
                <tr key={place}>
                  <th scope="row">
                    <Button look="link" label={`Show the threats of ${place}`} onClick={() => update({ place })}>
                      {place}
                    </Button>
                  </th>
                  {builds.map(({ slot }, column) => (
                    <td key={slot} class={`colour-${slot}`}>
                      <Readiness floor={fresh(asked[column])?.places[index]} helps={helps[column]?.[index]} />
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </Scroller>
      <Progress done={waits ? 0 : (pending ?? helping)} />
    </Card>
  );
}
