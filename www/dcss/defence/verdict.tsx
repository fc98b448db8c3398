import { Fragment } from "preact";
import { statusOf, useAnswers } from "../../engine/use-answers";
import { amount, amountsApart, decimal, inPlainWords, list, neverCertain, percent, plural } from "../../format";
import type { IncomingAnswer, IncomingQuery, MonsterAnswer } from "../../pkg/hitdice";
import { answered, rivals, selectedOf } from "../../state/builds";
import { Named } from "../../ui/layout";
import { Others } from "../by-build";
import { hpOf } from "../numbers";
import { isGroup } from "../queries";
import type { Build, State } from "../state";
import { attacksOn, countsAll, distanceOf, hasRange } from "./attacks";
import { useDeaths } from "./deaths";

type Result = IncomingAnswer & { build: Build };

interface VerdictProps {
  now: State;
  foe: string;
  /** None for a place. */
  about?: MonsterAnswer;
  /** What is not counted, and can double the damage. */
  danger?: string;
  results: Result[];
}

/** What could make the figures badly wrong comes first, and what else the monster does comes after. */
export function Verdict({ danger, ...props }: VerdictProps) {
  const { now, results } = props;
  return (
    <>
      {danger && <span class="grave">{danger} </span>}
      <Damage {...props} />
      {props.about && hasRange(now) && results.some(({ max }) => max > 0) && (
        <span class="aside">
          {" "}
          The most in one {isGroup(now) ? "turn" : "action"}:{" "}
          <ForEach results={results} figure={({ max }) => String(max)} />.
        </span>
      )}
      {hasRange(now) && distanceOf(now) > 1 && (
        <Otherwise
          label="A turn beside you"
          results={results}
          queryOf={(build) => attacksOn({ ...now, distance: 1 }, build)}
        />
      )}
      {countsAll(now) && <Disabled results={results} />}
      {countsAll(now) && props.about && <Held now={now} results={results.filter(({ squeeze }) => squeeze > 0)} />}
    </>
  );
}

/** The one sentence: the build being edited against the best of the others, the better one first. */
function Damage({ now, foe, about, results }: VerdictProps) {
  const [best, next] = rivals(results, selectedOf(now), ({ per_turn }) => per_turn);
  if (!best) return null;
  if (countsAll(now) && results.every(({ max }) => max === 0)) return <>No direct damage comes from {foe}. </>;
  if (!countsAll(now) && !isGroup(now) && about?.attacks.length === 0) {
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
  const [theirs, ours] = amountsApart((next ?? best).per_turn, best.per_turn);
  return (
    <>
      <Named build={best.build} /> takes <b>{ours}</b>{" "}
      {!countsAll(now) && about?.other_weapons.length !== 0 && "melee "}
      damage a turn from {foe}
      {next && (
        <>
          , {margin} <Named build={next.build} />
          {theirs !== ours && ` (${theirs})`}
        </>
      )}
      .{" "}
      <Others
        results={results.filter((result) => result !== best && result !== next)}
        figure={({ per_turn }) => amount(per_turn)}
      />
      {now.map.name === "factor" && <Factors results={next ? [best, next] : [best]} />}
      {now.map.name === "death" && <Risks now={now} />}
      {now.map.name === "ac_or_ev" && <Points result={results.find(({ build }) => build === selectedOf(now))} />}
    </>
  );
}

function ForEach({ results, figure }: { results: Result[]; figure(result: Result): string }) {
  return results.map((result, index) => (
    <Fragment key={result.build.slot}>
      {index > 0 && "; "}
      <b>{figure(result)}</b> for <Named build={result.build} />
    </Fragment>
  ));
}

function Disabled({ results }: { results: Result[] }) {
  if (!results.some(({ disabled }) => disabled > 0)) return null;
  const ills = new Set(results.flatMap(({ hexes }) => hexes.flatMap(({ disabling }) => disabling ?? [])));
  return (
    <span class="aside">
      {" "}
      Chance of {ills.size > 0 ? [...ills].join(" or ") : "paralysis, confusion or the like"} in each turn:{" "}
      <ForEach results={results} figure={({ disabled }) => percent(disabled)} />.
    </span>
  );
}

/** A hold lasts, so its first round is not the rate of the fight. */
function Held({ now, results }: { now: State; results: Result[] }) {
  const held = (build: Build): IncomingQuery => {
    const query = attacksOn(now, build);
    return { ...query, defence: { ...query.defence, held: true } };
  };
  return <Otherwise label="Once it holds you" results={results} queryOf={held} />;
}

interface OtherwiseProps {
  label: string;
  results: Result[];
  queryOf(build: Build): IncomingQuery;
}

/** The damage a turn as the fight will soon stand. */
function Otherwise({ label, results, queryOf }: OtherwiseProps) {
  const builds = results.map(({ build }) => build);
  const asked = useAnswers("incoming", builds.map(queryOf));
  const later = answered(builds, asked);
  if (later.length === 0) return null;
  return (
    <span class="aside" aria-busy={statusOf(...asked).pending !== undefined}>
      <span>
        {" "}
        {label}: <ForEach results={later} figure={({ per_turn }) => amount(per_turn)} />.
      </span>
    </span>
  );
}

/** Builds may differ in HP, so the one that takes less damage need not be the safer. */
function Risks({ now }: { now: State }) {
  const deaths = useDeaths(now, now.builds);
  const { error, pending } = statusOf(...deaths);
  const risks = rivals(answered(now.builds, deaths), selectedOf(now), ({ death }) => death ?? 0).map(
    ({ build, death }, index) => (
      <Fragment key={build.slot}>
        {index > 0 && "; "}
        <b>{pending === undefined ? percent(neverCertain(death ?? 0)) : "…"}</b> for <Named build={build} /> from{" "}
        {hpOf(build)} HP
      </Fragment>
    ),
  );
  return (
    <span class="aside">
      Chance to die in {plural(now.turns, "turn")}:{" "}
      {error ? inPlainWords(error) : risks.length > 0 ? <>{risks}.</> : "…"}
    </span>
  );
}

function Factors({ results }: { results: Result[] }) {
  return (
    <span class="aside">
      Reduction factor:{" "}
      <ForEach
        results={results}
        figure={({ turn_factor: factor }) => (factor === null ? "no damage at all" : `${amount(factor)}×`)}
      />
      .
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
