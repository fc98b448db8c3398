import { useAnswer } from "../../engine/use-answers";
import { amount, percent } from "../../format";
import { selectedOf } from "../../state/builds";
import { Segments } from "../../ui/controls";
import { Card, Lead, Named, Notes, View } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { AuraSlider, Roster } from "../builds";
import { aboutFoe, FoeCard, foeInWords, warningOf } from "../foe";
import { meleeOf } from "../queries";
import { GOZAG, state, updateGozag } from "../state";
import { Effect } from "./effect";
import { strengthsOf } from "./releases";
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
  const borrowed = build.aura === 0 ? runs.pending : undefined;
  const releases = strengthsOf(now, build, runs.results);
  const [release] = releases;
  const aura = release?.strength ?? 0;
  const without = useAnswer("incoming", { ...meleeOf(now, build), aura: 0 });
  const under = useAnswer("incoming", { ...meleeOf(now, build), aura, aura_rules: release?.rules });
  const [before, after] = [without.answer?.per_turn ?? 0, under.answer?.per_turn ?? 0];
  const lead = (
    <Lead error={under.error} pending={borrowed} warning={warningOf(now)}>
      {build.aura === 0 && <RunSentence runs={runs} />}{" "}
      {aura > 0 && borrowed === undefined && about && before > 0 && (
        <>
          At strength {aura}, <Named build={build} /> takes <b>{amount(after)}</b> damage a turn from {foeInWords(now)},{" "}
          {percent(1 - after / before)} less than with no aura.{" "}
        </>
      )}
      {build.aura > 0 && <RunSentence runs={runs} />}
    </Lead>
  );
  const controls = (
    <>
      <Roster>
        <AuraSlider build={build} capped={gozag.name === "dcss-0.34"} />
        <p class="hint">At 0, this view takes the strength that the run of kills leaves.</p>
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
      <Effect build={build} releases={releases} about={about} withoutAura={without.answer?.per_turn}>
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
