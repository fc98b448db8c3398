// New characters side by side on the floors where a game begins.
import { fresh, statusOf } from "../../engine/use-answers";
import { inPlainWords } from "../../format";
import type { PlaceReadiness } from "../../pkg/hitdice";
import { answered } from "../../state/builds";
import { Compare, type Row } from "../../ui/compare";
import { Card, Notes, Progress } from "../../ui/layout";
import { roughOdds } from "../duel/odds";
import { hasCensus, useReadiness } from "../readiness";
import { lossesInWords } from "../threats/where-next";
import type { CharacterBuild } from "./editing";

const FIRST_FLOORS = ["D:1", "D:2", "D:3"];

type Floors = { places: PlaceReadiness[] };

function rowsOf(place: string, index: number): Row<Floors>[] {
  const worst = ({ places }: Floors): string | undefined => {
    const [fight] = places[index]?.worst ?? [];
    return fight?.rating ? `${fight.name}: ${roughOdds(1 - fight.rating.lose)}` : undefined;
  };
  return [
    {
      label: `Fights lost on ${place}`,
      value: ({ places }) => places[index]?.share,
      format: lossesInWords,
      better: "lower",
    },
    { label: `Worst on ${place}`, value: worst },
  ];
}

export function FirstFloors({ builds, selected }: { builds: CharacterBuild[]; selected: CharacterBuild }) {
  const starts = selected.char.character.xl === 1 ? builds.filter(({ char }) => char.character.xl === 1) : [];
  const places = (selected.char.places ?? FIRST_FLOORS).filter(hasCensus).slice(0, FIRST_FLOORS.length);
  const asked = useReadiness(
    starts.map(({ char }) => char),
    places,
  );
  if (starts.length === 0 || places.length === 0) return null;
  const results = answered(
    starts,
    asked.map((each) => ({ answer: fresh(each) })),
  );
  const { error, pending } = statusOf(...asked);
  return (
    <Card title="The first floors">
      {error && <p class="refusal">{inPlainWords(error)}</p>}
      <Compare label="The first floors" results={results} rows={places.flatMap(rowsOf)} />
      <p class="hint">
        Each is still at XL 1, and never runs.{" "}
        {starts.length === 1 && "Start another character, at the foot of this view, to compare the two."}
      </p>
      <Notes notes={results.flatMap(({ notes }) => notes)} />
      <Progress done={pending} />
    </Card>
  );
}
