// How low poison takes each build.
import { useAnswers } from "../../engine/use-answers";
import { useEngine } from "../../engine/use-engine";
import { percent, plural } from "../../format";
import type { PoisonAnswer } from "../../pkg/hitdice";
import { answered } from "../../state/builds";
import { Fold, Named, Progress } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { hpOf, sheetIn } from "../numbers";
import { STATE, state, update } from "../state";

export function PoisonForecast() {
  return (
    <div class="card">
      <Fold title="Poisoned? See how low you fall" open={state.peek().poison !== STATE.fallback.poison}>
        <Forecast />
      </Fold>
    </div>
  );
}

function fateInWords({ lowest, survives, chance, turns, predicted }: PoisonAnswer) {
  if (!survives) {
    const luck = chance > 0 ? `, unless regeneration comes at the right moment (${percent(chance)})` : "";
    return (
      <>
        <b>dies</b> of it{luck}.{predicted > 0 && " The game wrongly shows it as safe."}
      </>
    );
  }
  return (
    <>
      falls to <b>{lowest} HP</b> and lives. It passes in {plural(turns, "turn")}.
      {predicted <= 0 && " The game wrongly shows it as lethal."}
    </>
  );
}

function Forecast() {
  const { builds, poison } = state.value;
  const loading = useEngine("full");
  const asked = useAnswers(
    "poison",
    builds.map((build) => {
      const [hp, sheet] = [hpOf(build), sheetIn(build)];
      const max_hp = Math.min(5000, sheet?.hp ?? hp);
      return loading ? undefined : { hp, max_hp, poison, regeneration: sheet && Math.min(2000, sheet.regeneration) };
    }),
  );
  return (
    <>
      <Slider
        label="Poison"
        value={poison}
        limits={STATE.members.poison}
        range={[0, 150]}
        hint="The points that you have taken and not yet paid. You wait, and drink nothing."
        onChange={(poison) => update({ poison })}
      />
      <div role="status">
        {answered(builds, asked).map((fate) => (
          <p key={fate.build.slot}>
            From {hpOf(fate.build)} HP, <Named build={fate.build} /> {fateInWords(fate)}
          </p>
        ))}
        {loading?.error}
      </div>
      <Progress done={loading?.pending} />
      {builds.some(({ char }) => !char) && (
        <p class="hint">Bare numbers are taken to be at full HP, with no extra regeneration.</p>
      )}
    </>
  );
}
