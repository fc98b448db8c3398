import { useAnswer, useAnswers } from "../../engine/use-answers";
import { answered, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Deferred } from "../../ui/deferred";
import { Card, Fold, Lead, Named, View, Workings } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { BuildsCard } from "../builds";
import { notesOf, statusAmong } from "../by-build";
import { flawsWarning } from "../flaws";
import { aboutFoe, FoeCard, foeInWords, warningOf } from "../foe";
import { passingWarning } from "../passing";
import { meleeOf, placeOf } from "../queries";
import { AuraRules, MeleeRules, oldRulesWarning } from "../rules";
import { armedFoeInWords, describeBuild, rulesInWords } from "../settings";
import { STATE, state, update } from "../state";
import { Heatmap } from "./heatmap";
import { SideBySide } from "./side-by-side";
import { showTables, Tables2015 } from "./tables-2015";
import { Verdict } from "./verdict";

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
  const { refusals, ...status } = statusAmong(builds, melees);
  const notes = notesOf(results);
  const foe = about ? foeInWords(now) : `the average monster of ${place}`;
  const selected = selectedOf(now);
  // The selected build goes first, since a file's name may have no room for the rest.
  const settings = [
    `Against ${about ? armedFoeInWords(now) : foe}`,
    rulesInWords(rules),
    ...[selected, ...builds.filter((build) => build !== selected)].map((build) => describeBuild(now, build)),
  ];
  const lead = (
    <Lead
      {...status}
      warning={[
        flawsWarning(builds),
        passingWarning(builds),
        oldRulesWarning(now),
        ...refusals,
        place ? notes[0] : warningOf(now),
      ]}
    >
      {status.pending === undefined ? (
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
        <MeleeRules label="Rules" />
        <AuraRules />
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
          <Heatmap results={results} settings={settings} notes={notes} />
          <Deferred>
            <SideBySide now={now} melees={results} notes={notes} settings={settings} />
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
