import { Fragment } from "preact";
import { statusOf, useAnswers } from "../../engine/use-answers";
import { amount, decimal, list, neverCertain, percent, plural } from "../../format";
import type { IncomingAnswer, MonsterAnswer } from "../../pkg/hitdice";
import { answered, rivals, selectedOf } from "../../state/builds";
import { Named } from "../../ui/layout";
import { hpOf } from "../numbers";
import { meleeOf } from "../queries";
import type { Build, State } from "../state";

type Result = IncomingAnswer & { build: Build };

interface VerdictProps {
  now: State;
  foe: string;
  /** None for a place. */
  about?: MonsterAnswer;
  results: Result[];
}

/** The one sentence: the build being edited against the best of the others, the better one first. */
export function Verdict({ now, foe, about, results }: VerdictProps) {
  const [best, next] = rivals(results, selectedOf(now), ({ per_turn }) => per_turn);
  if (!best) return null;
  if (about?.attacks.length === 0) {
    return (
      <>
        Hitdice cannot rate your builds against {foe}: it fights with its {list(about.other_weapons) || "other powers"},
        not in melee.
      </>
    );
  }
  const less = next && next.per_turn > 0 ? 1 - best.per_turn / next.per_turn : 0;
  const margin =
    less < 1e-9
      ? "the same as"
      : `${less < 0.001 ? "a shade" : `${decimal(Math.min(100 * less, best.per_turn > 0 ? 99 : 100), less < 0.1 ? 1 : 0)}%`} less than`;
  return (
    <>
      <Named build={best.build} /> takes <b>{amount(best.per_turn)}</b> {about?.other_weapons.length !== 0 && "melee "}
      damage a turn from {foe}
      {next && (
        <>
          , {margin} <Named build={next.build} />
          {amount(next.per_turn) !== amount(best.per_turn) && ` (${amount(next.per_turn)})`}
        </>
      )}
      . {now.map.name === "death" && <Risks now={now} />}
      {now.map.name === "ac_or_ev" && <Points result={results.find(({ build }) => build === selectedOf(now))} />}
    </>
  );
}

/** Builds may differ in HP, so the one that takes less damage need not be the safer. */
function Risks({ now }: { now: State }) {
  const perils = useAnswers(
    "incoming",
    now.builds.map((build) => ({ ...meleeOf(now, build), hp: hpOf(build), turns: now.turns })),
  );
  const { error, pending } = statusOf(...perils);
  const risks = rivals(answered(now.builds, perils), selectedOf(now), ({ death }) => death ?? 0).map(
    ({ build, death }, index) => (
      <Fragment key={build.slot}>
        {index > 0 && "; "}
        <b>{pending === undefined ? percent(neverCertain(death ?? 0)) : "…"}</b> for <Named build={build} /> from{" "}
        {hpOf(build)} HP
      </Fragment>
    ),
  );
  if (error || risks.length === 0) return null;
  return (
    <span class="aside">
      Chance to die in {plural(now.turns, "turn")}: {risks}.
    </span>
  );
}

function Points({ result }: { result: Result | undefined }) {
  if (!result) return null;
  const { build, saves } = result;
  return (
    <span class="aside">
      For <Named build={build} />, +1 AC saves <b>{amount(saves.ac)}</b> damage a turn, and +1 EV{" "}
      <b>{amount(saves.ev)}</b>.
    </span>
  );
}
