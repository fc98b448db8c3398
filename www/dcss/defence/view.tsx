import { fresh, statusOf, useAnswer, useAnswers } from "../../engine/use-answers";
import { answered, selectedOf } from "../../state/builds";
import { type Options, Select } from "../../ui/controls";
import { Card, Fold, Lead, Named, View, Workings } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { BuildsCard, describeBuild } from "../builds";
import { aboutFoe, FoeCard, warningOf, withArticle } from "../foe";
import { hpOf } from "../numbers";
import { meleeOf, placeOf } from "../queries";
import { STATE, type State, state, update } from "../state";
import { Heatmap } from "./heatmap";
import { Comparison, Distribution, Survival } from "./side-by-side";
import { Tables2015 } from "./tables-2015";
import { Verdict } from "./verdict";

const RULE_SETS: Options<State["rules"]> = [
  ["dcss-0.34", "0.34, today's game"],
  ["dcss-0.15", "0.15, the game of 2015"],
  ["forum-2015", "the forum post of 2015"],
];

/** The chance of being alive is drawn for at least this many turns. */
const SHORTEST_CURVE = 20;

export function DefenceView() {
  const now = state.value;
  const { builds, rules, turns } = now;
  const place = placeOf(now);
  const about = place ? undefined : aboutFoe(now).answer;
  const melees = useAnswers(
    "incoming",
    builds.map((build) => meleeOf(now, build)),
  );
  const perils = useAnswers(
    "incoming",
    builds.map((build) => ({ ...meleeOf(now, build), hp: hpOf(build), turns: Math.max(turns, SHORTEST_CURVE) })),
  );
  const results = answered(builds, melees).map((result) => {
    const deaths = perils[builds.indexOf(result.build)];
    return {
      ...result,
      deaths: deaths?.answer?.death_by_turn ?? [],
      death: fresh(deaths)?.death_by_turn?.[turns - 1],
    };
  });
  const notes = [...new Set(results.flatMap(({ notes }) => notes))];
  const foe = about ? withArticle(about) : `the average monster of ${place}`;
  const weapon = about && now.foe.weapon ? ` with a ${now.foe.weapon}` : "";
  const context = [
    `Against ${foe}${weapon}; rules ${rules}.`,
    builds.map((build) => describeBuild(build, rules)).join("; "),
    ...notes,
  ];
  const lead = (
    <Lead {...statusOf(...melees)} warning={place ? notes[0] : warningOf(now)}>
      {statusOf(...melees).pending === undefined ? (
        <Verdict foe={foe} about={about} results={results} selected={selectedOf(now)} />
      ) : (
        "Working it out…"
      )}
    </Lead>
  );
  const controls = (
    <>
      <FoeCard />
      <BuildsCard />
      <Card title="Fight">
        <Slider
          label="Turns"
          value={turns}
          limits={STATE.members.turns}
          range={[1, 20]}
          hint="How long you stay in melee, for the chance to die."
          onChange={(turns) => update({ turns })}
        />
        <Select label="Rules" value={rules} options={RULE_SETS} onChange={(rules) => update({ rules })} />
      </Card>
    </>
  );
  return (
    <View lead={lead} controls={controls}>
      {results.some(({ max }) => max > 0) && (
        <>
          <Heatmap results={results} context={context} />
          <Comparison results={results} notes={notes} />
          <div class="pair">
            <Distribution results={results} context={context} />
            <Survival results={results} context={context} {...statusOf(...perils)} />
          </div>
          <div class="card">
            <Fold title="How this was worked out">
              <Explanation />
            </Fold>
          </div>
        </>
      )}
      <Tables2015 />
    </View>
  );
}

function Explanation() {
  const build = selectedOf(state.value);
  const { answer } = useAnswer("incoming", { ...meleeOf(state.value, build), explain: true });
  return (
    <>
      <p>
        For <Named build={build} />. Every roll is followed through exactly; nothing is sampled.
      </p>
      <Workings workings={answer?.working ?? []} />
      {answer?.working?.length === 0 && (
        <p>Each figure is an average over the place. Pick one monster to see its rolls.</p>
      )}
    </>
  );
}
