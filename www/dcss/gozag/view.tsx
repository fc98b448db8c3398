import { Fragment } from "preact";
import { statusOf, useAnswer, useAnswers } from "../../engine/use-answers";
import { amount, amountsApart, percent } from "../../format";
import { nameOf, selectedOf, withChanges } from "../../state/builds";
import { undoable } from "../../state/undo";
import { Button, Segments } from "../../ui/controls";
import { Card, Lead, Named, Notes, View } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { Roster } from "../builds";
import { flawsWarning } from "../flaws";
import { aboutFoe, FoeCard, groupInWords, warningOf } from "../foe";
import { passingWarning } from "../passing";
import { AURA_CAP, isGroup, meleeOf } from "../queries";
import { MeleeRules, oldRulesWarning } from "../rules";
import { BUILD, type Build, GOZAG, state, update, updateGozag } from "../state";
import { Effect } from "./effect";
import { followsRun, type Strength, strengthsOf } from "./releases";
import { RunControls, RunResults, RunSentence, useRuns } from "./run";

const SHOWN = [
  ["dcss-0.34", "0.34"],
  ["dcss-0.27", "0.27"],
  ["both", "Both"],
] as const;

const FACTS = [
  "Never distracted: allies, peaceful and sleeping monsters, plants, tentacles, conjured things such as orbs of destruction, and whatever is out of sight. In 0.34 glass stops the aura too. Penance suspends it.",
  "A distraction lasts 1 to 5 turns. Any attack on the monster ends it at once, even a miss, and even an ally's. Noise does not.",
  "Gold that you carry, or that lies about, plays no part. Only kills that are worth experience build the aura.",
];

const ERRATA = [
  "The post's 13% at strength 5 and 23% at 10 are the chances of exactly one success. Release 0.27 asks for at least one, which gives 14.13% and 26.26%.",
  "The post says that a kill keeps the longer of the two timers. The game compares the new one in turns with the old one in aut (tenths of a turn), so a kill renews the aura only when it has all but run out, and it lapses far more often. Choose the post's timer to see the difference.",
];

export function GozagView() {
  const now = state.value;
  const { gozag } = now;
  const build = selectedOf(now);
  const about = aboutFoe(now).answer;
  const runs = useRuns();
  const releases = strengthsOf(now, build, runs.results);
  const without = useAnswer("incoming", { ...meleeOf(now, build), aura: 0 });
  const under = useAnswers(
    "incoming",
    releases.map(({ rules, strength }) => ({ ...meleeOf(now, build), aura: strength, aura_rules: rules })),
  );
  const pending = without.pending ?? (followsRun(now, build) ? runs.pending : undefined);
  const damages = { withoutAura: without.answer?.per_turn, withAura: under.map(({ answer }) => answer?.per_turn) };
  const lead = (
    <Lead
      error={statusOf(...under).error}
      pending={pending}
      warning={[
        flawsWarning([build]),
        passingWarning([build]),
        oldRulesWarning(now),
        warningOf(now, isGroup(now) ? without.answer?.notes : undefined),
      ]}
    >
      {pending === undefined && <Saving build={build} releases={releases} {...damages} />}{" "}
      <span class="aside">
        <RunSentence runs={runs} />
      </span>
    </Lead>
  );
  const controls = (
    <>
      <Roster>
        <StrengthSlider build={build} releases={releases} />
      </Roster>
      <RunControls />
      <Card
        title="Release"
        aside={
          <Segments
            label="The aura's rules"
            value={gozag.name}
            options={SHOWN}
            onChange={(name) => updateGozag({ name })}
          />
        }
      >
        <p class="hint">0.34 is today's game. The well-known forum explanation describes 0.27.</p>
        <MeleeRules label="Melee rules" />
      </Card>
      <FoeCard alone>
        <Slider
          label="Crowd"
          value={gozag.crowd}
          limits={GOZAG.members.crowd}
          range={[1, 40]}
          onChange={(crowd) => updateGozag({ crowd })}
        />
      </FoeCard>
    </>
  );
  return (
    <View lead={lead} controls={controls}>
      <Effect build={build} releases={releases} about={about} {...damages}>
        <RunResults runs={runs} />
      </Effect>
      <div class="pair">
        <Card title="How the aura works">
          <Notes notes={FACTS} />
        </Card>
        <Card title="Where the forum post and the game differ">
          <Notes notes={ERRATA} />
        </Card>
      </div>
    </View>
  );
}

interface StrengthProps {
  build: Build;
  releases: Strength[];
}

function Saving({
  build,
  releases,
  withoutAura = 0,
  withAura,
}: StrengthProps & { withoutAura?: number; withAura: (number | undefined)[] }) {
  const now = state.value;
  const foe = groupInWords(now);
  if (withoutAura === 0)
    return (
      <>
        <Named build={build} /> takes no melee damage from {foe}, with or without Gozag's gold aura.
      </>
    );
  if (releases.every(({ strength }) => strength === 0))
    return (
      <>
        With no gold aura, <Named build={build} /> takes <b>{amount(withoutAura)}</b> damage a turn from {foe}.
      </>
    );
  return (
    <>
      With Gozag's gold aura, <Named build={build} /> takes{" "}
      {releases.map(({ name, strength }, index) => {
        const damage = withAura[index] ?? 0;
        const saved = 1 - damage / withoutAura;
        return (
          <Fragment key={name}>
            {index > 0 && "; "}
            <b>{amountsApart(withoutAura, damage)[1]}</b> {index === 0 && `damage a turn from ${foe} `}at strength{" "}
            {strength}
            {now.gozag.name !== "dcss-0.34" && ` in ${name}`}, {saved > 1e-9 ? percent(saved) : "no"} less
            {index === 0 && " than without"}
          </Fragment>
        );
      })}
      .
    </>
  );
}

/** It always shows the strength in use, whether that is the build's own or the run's. */
function StrengthSlider({ build, releases }: StrengthProps) {
  const now = state.value;
  const capped = now.gozag.name === "dcss-0.34";
  const set = (aura: number, own: boolean): void =>
    update({ ...withChanges(now, build.slot, { aura }), gozag: { ...now.gozag, own } });
  const following = followsRun(now, build);
  const hint = following ? (
    `It follows the run of kills until you set it. In the other views ${nameOf(build)} has no aura.`
  ) : (
    <>
      {build.aura > AURA_CAP && now.gozag.name !== "dcss-0.27" && (
        <span class="override">
          Set to {build.aura}, but today's aura stops at {AURA_CAP}.{" "}
        </span>
      )}
      <Button look="link" onClick={() => undoable(`Cleared the aura of ${nameOf(build)}.`, () => set(0, false))}>
        Follow the run of kills
      </Button>
    </>
  );
  return (
    <Slider
      label="Aura strength"
      value={(following ? releases[0] : releases.at(-1))?.strength ?? 0}
      limits={{ ...BUILD.members.aura, ...(capped && { max: AURA_CAP }) }}
      range={[0, capped ? AURA_CAP : 100]}
      hint={hint}
      onChange={(aura) => set(aura, true)}
    />
  );
}
