import { useAnswer, useAnswers } from "../../engine/use-answers";
import { useEngine } from "../../engine/use-engine";
import { answered, selectedOf } from "../../state/builds";
import { Button, Check } from "../../ui/controls";
import { Deferred } from "../../ui/deferred";
import { Card, Fold, Lead, Named, View, Workings } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { BuildsCard } from "../builds";
import { notesOf, statusAmong } from "../by-build";
import { flawsWarning } from "../flaws";
import { aboutFoe, FoeCard, groupInWords, warningOf } from "../foe";
import { passingWarning } from "../passing";
import { is2015, isGroup, membersOf, placeOf } from "../queries";
import { AuraRules, MeleeRules, oldRulesWarning } from "../rules";
import { armedFoeInWords, describeBuild, rulesInWords } from "../settings";
import { STATE, state, update } from "../state";
import { attacksOn, countsAll, distanceOf, hasOtherWeapons, hasRange, strikesFromAfar, whereInWords } from "./attacks";
import { Heatmap } from "./heatmap";
import { PoisonForecast } from "./poison";
import { SideBySide } from "./side-by-side";
import { showTables, Tables2015 } from "./tables-2015";
import { Verdict } from "./verdict";

export function DefenceView() {
  const now = state.value;
  const { builds, rules, turns } = now;
  const place = placeOf(now);
  const about = place ? undefined : aboutFoe(now).answer;
  const loading = useEngine(hasRange(now) || place || isGroup(now) ? "full" : "defence");
  const asked = useAnswers(
    "incoming",
    builds.map((build) => (loading ? undefined : attacksOn(now, build))),
  );
  const results = answered(builds, asked);
  const { refusals, ...status } = { ...statusAmong(builds, asked), ...loading };
  const notes = notesOf(results);
  // With no defence, the notes are those of the opponent alone.
  const { monster, monsters, lasting, distance } = attacksOn(now, selectedOf(now));
  const unopposed = useAnswer("incoming", loading ? undefined : { rules, monster, monsters, lasting, distance }).answer;
  const dangers = countsAll(now) ? (unopposed?.dangers ?? []) : [];
  const ofFoe = unopposed?.notes.filter((note) => note !== dangers[0]) ?? [];
  const foe = (about ? groupInWords(now) : `the average monster of ${place}`) + whereInWords(now);
  const selected = selectedOf(now);
  // The selected build goes first, since a file's name may have no room for the rest.
  const settings = [
    `Against ${about ? armedFoeInWords(now) + whereInWords(now) : foe}${now.melee ? ", in melee only" : ""}`,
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
        // The notes of many monsters would bury the answer, and are all under the table.
        place || isGroup(now) ? [...(place ? [] : dangers.slice(1)), ofFoe[0]].join(" ") : warningOf(now, ofFoe),
      ]}
    >
      {status.pending === undefined ? (
        <Verdict now={now} foe={foe} about={about} danger={dangers[0]} results={results} />
      ) : (
        "Working it out…"
      )}
    </Lead>
  );
  const controls = (
    <>
      <FoeCard>{is2015(rules) || <Reach />}</FoeCard>
      <BuildsCard />
      <Card title="Fight">
        <Slider
          label="Turns"
          value={turns}
          limits={STATE.members.turns}
          range={[1, 20]}
          hint="How long you stay, for the chance to die."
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
      {results.some(({ max, hexes }) => max > 0 || hexes.length > 0 || dangers.length > 0) && (
        <>
          {results.some(({ max }) => max > 0) && <Heatmap results={results} settings={settings} notes={notes} />}
          <Deferred>
            <SideBySide now={now} attacks={results} notes={notes} settings={settings} />
          </Deferred>
          <div class="card">
            <Fold title="How this was worked out">
              <Explanation />
            </Fold>
          </div>
        </>
      )}
      {is2015(rules) || <PoisonForecast />}
      <Tables2015 />
    </View>
  );
}

/** What is counted, and from how far. A monster that only strikes has neither control. */
function Reach() {
  const now = state.value;
  const all = membersOf(now).flatMap((foe) => aboutFoe({ ...now, foe }).answer ?? []);
  return (
    <>
      {countsAll(now) && strikesFromAfar(now) && (
        <Slider
          label="Distance"
          value={distanceOf(now)}
          limits={STATE.members.distance}
          hint="In squares; 1 is beside you. It is taken to stay there."
          onChange={(distance) => update({ distance })}
        />
      )}
      {(hasOtherWeapons(now) || hasRange(now) || now.melee || all.some(({ lasting }) => lasting)) && (
        <Check label="Melee only" value={now.melee} onChange={(melee) => update({ melee })} />
      )}
    </>
  );
}

function Explanation() {
  const build = selectedOf(state.value);
  const { answer } = useAnswer("incoming", { ...attacksOn(state.value, build), explain: true });
  return (
    <>
      <p>
        For <Named build={build} />. Every roll is followed through exactly; nothing is sampled.
      </p>
      <Workings workings={answer?.working ?? []} />
      {answer?.working?.length === 0 && (
        <p>Each figure is made from those of several monsters. Pick one monster to see its rolls.</p>
      )}
    </>
  );
}
