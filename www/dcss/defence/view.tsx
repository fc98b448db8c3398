import { statusOf, useAnswer, useAnswers } from "../../engine/use-answers";
import { answered, selectedOf } from "../../state/builds";
import { Button, type Options, Select } from "../../ui/controls";
import { Deferred } from "../../ui/deferred";
import { Card, Fold, Lead, Named, View, Workings } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { BuildsCard, describeBuild } from "../builds";
import { aboutFoe, FoeCard, foeInWords, warningOf } from "../foe";
import { meleeOf, placeOf } from "../queries";
import { STATE, type State, state, update } from "../state";
import { Heatmap } from "./heatmap";
import { SideBySide } from "./side-by-side";
import { showTables, Tables2015 } from "./tables-2015";
import { Verdict } from "./verdict";

const RULE_SETS: Options<State["rules"]> = [
  ["dcss-0.34", "0.34, today's game"],
  ["dcss-0.15", "0.15, the game of 2015"],
  ["forum-2015", "the forum post of 2015"],
];

export function DefenceView() {
  const now = state.value;
  const { builds, rules, turns } = now;
  const place = placeOf(now);
  const about = place ? undefined : aboutFoe(now).answer;
  const melees = useAnswers(
    "incoming",
    builds.map((build) => meleeOf(now, build)),
  );
  const results = answered(builds, melees);
  const notes = [...new Set(results.flatMap(({ notes }) => notes))];
  const foe = about ? foeInWords(now) : `the average monster of ${place}`;
  const weapon = about && now.foe.weapon ? ` with a ${now.foe.weapon}` : "";
  const context = [
    `Against ${foe}${weapon}; rules ${rules}.`,
    builds.map((build) => describeBuild(build, rules)).join("; "),
    ...notes,
  ];
  const lead = (
    <Lead {...statusOf(...melees)} warning={place ? notes[0] : warningOf(now)}>
      {statusOf(...melees).pending === undefined ? (
        <Verdict now={now} foe={foe} about={about} results={results} />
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
        <p class="hint">
          <Button look="link" onClick={showTables}>
            Go to the forum's tables of 2015
          </Button>
        </p>
      </Card>
    </>
  );
  return (
    <View lead={lead} controls={controls}>
      {results.some(({ max }) => max > 0) && (
        <>
          <Heatmap results={results} context={context} />
          <Deferred>
            <SideBySide now={now} melees={results} notes={notes} context={context} />
          </Deferred>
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
