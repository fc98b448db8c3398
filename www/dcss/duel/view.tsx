import { Figure } from "../../chart/figure";
import { curves, indexed, seriesOf } from "../../chart/shapes";
import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { amount, decimal, list, neverCertain, percent } from "../../format";
import type { DuelAnswer, DuelFrom, MonsterAnswer, OutgoingAnswer } from "../../pkg/hitdice";
import { nameOf, selectedOf } from "../../state/builds";
import { Compare, type Row } from "../../ui/compare";
import { asOptions, Checks } from "../../ui/controls";
import { Card, Lead, Named, Notes, View } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { AuraSlider, HpSlider, Roster } from "../builds";
import { type CharacterBuild, isCharacter } from "../character/editing";
import { Invitation } from "../character/ready";
import { aboutFoe, FoeCard, foeInWords } from "../foe";
import { skillLabel } from "../labels";
import { AIDS, FOE, STATE, state, update, updateFoe } from "../state";
import { aidsOf, armouredFoe, duelOf, fighterOf } from "./fights";
import { odds, safeFrom } from "./odds";
import { BetterWeapon, useWeapons, Weapons } from "./weapons";

interface Result {
  build: CharacterBuild;
  hp: number;
  attack?: OutgoingAnswer;
  duel?: DuelAnswer;
  /** From current HP. The chance comes first, and the length and cost after. */
  now?: DuelFrom;
  unaided?: DuelFrom;
}

function useResults() {
  const now = state.value;
  const builds = now.builds.filter(isCharacter);
  const monster = armouredFoe(now);
  const [aided, bare] = [true, false].map((aid) => builds.map((build) => fighterOf(now, build, aid)));
  const attacks = useAnswers("outgoing", aided?.map(({ character }) => ({ character, monster })) ?? []);
  const wins = useAnswers("duel", aided?.map((fighter) => duelOf(fighter, monster, [])) ?? []);
  const unaided = useAnswers(
    "duel",
    builds.map((build, index) =>
      aidsOf(now, build).length > 0 && bare?.[index] ? duelOf(bare[index], monster, []) : undefined,
    ),
  );
  const details = useAnswers("duel", aided?.map((fighter) => duelOf(fighter, monster, ["turns", "cost"])) ?? []);
  const results = builds.map((build, index): Result => {
    const hp = aided?.[index]?.hp ?? 1;
    const duel = fresh(details[index]) ?? fresh(wins[index]);
    return {
      build,
      hp,
      duel,
      attack: fresh(attacks[index]),
      now: duel?.by_hp[hp - 1],
      unaided: fresh(unaided[index])?.by_hp[(bare?.[index]?.hp ?? 1) - 1],
    };
  });
  return { results, status: statusOf(...attacks, ...wins, ...unaided), detailed: statusOf(...details).pending };
}

const ownSpells = (result: Result | undefined): string[] =>
  result?.build.char.spells.length ? ["Your own spells are not counted: this is a fight with weapons alone."] : [];

export function DuelView() {
  const now = state.value;
  const about = aboutFoe(now).answer;
  const selected = selectedOf(now);
  const { results, status, detailed } = useResults();
  const result = results.find(({ build }) => build === selected);
  const weapons = useWeapons(result?.build);
  const controls = (
    <>
      <FoeCard alone>{about && <Toughness about={about} />}</FoeCard>
      <Roster>
        <HpSlider build={selected} />
        {selected.char?.character.god === "Gozag" || selected.aura > 0 ? <AuraSlider build={selected} capped /> : null}
      </Roster>
      <Card title="The fight">
        <Checks label="With" value={now.aids} options={asOptions(AIDS)} onChange={(aids) => update({ aids })} />
        <p class="hint">The statuses that a character already has count too. Remove those in the Character view.</p>
        <Slider
          label="Risk to accept"
          unit="%"
          value={now.risk}
          limits={STATE.members.risk}
          range={[0.1, 20]}
          onChange={(risk) => update({ risk })}
        />
      </Card>
    </>
  );
  const lead = (
    <Lead {...status} warning={[...ownSpells(result), ...(result?.duel?.dangers ?? [])].join(" ")}>
      {result ? (
        about && (
          <>
            <Verdict result={result} about={about} /> <BetterWeapon {...weapons} />
          </>
        )
      ) : (
        <>
          <Named build={selected} /> is bare numbers, with no weapon or skills to fight with.
        </>
      )}
    </Lead>
  );
  const notes = [...new Set(results.flatMap((each) => [...ownSpells(each), ...(each.duel?.notes ?? [])]))];
  const context = about
    ? [
        `Against ${foeInWords(now)}, toe to toe${now.aids.length > 0 ? `, with ${now.aids.join(" and ")}` : ""}.`,
        ...notes,
      ]
    : [];
  const series = results.map(({ build, duel }) => ({
    ...seriesOf(build, indexed(duel?.by_hp.map(({ win }) => Math.min(0.9999, Math.max(1e-4, win))) ?? [], 1)),
    band: duel?.by_hp.map(({ spread }) => spread) ?? [],
  }));
  const marks = results.flatMap(({ build: { slot: colour }, duel, hp, now: from }) => {
    const safe = duel && safeFrom(duel.by_hp, now.risk);
    // The labels of many builds would cover one another.
    const label = (text: string): string => (results.length <= 2 || colour === selected.slot ? text : "");
    return [
      ...(from ? [{ name: label("now"), colour, x: hp, y: from.win }] : []),
      ...(safe ? [{ name: label(`run below ${safe}`), colour, x: safe, y: duel.by_hp[safe - 1]?.win ?? 1 }] : []),
    ];
  });
  const damages = results.map(({ build, attack }) =>
    seriesOf(build, indexed(attack?.damage.slice(1) ?? [], 1), "bars"),
  );
  return (
    <View lead={lead} first={!result && <Invitation why="A duel needs a whole character." />} controls={controls}>
      {results.length > 0 && !status.error && (
        <>
          <Figure
            title="Chance to win, by your current HP"
            chart={curves(["Your HP at the start", "whole"], ["Chance to win", "share", 0, 1.02], series, marks)}
            context={context}
            {...status}
          >
            <p class="hint">
              You strike first, and nobody flees or uses anything. The band is the spread that the monster's energy
              causes, which you cannot see.
            </p>
          </Figure>
          <Card title="Side by side">
            <div aria-busy={status.pending !== undefined}>
              <Compare label="The duel" results={results} rows={rows(results, detailed !== undefined)} />
            </div>
            <Notes notes={notes} />
          </Card>
          <div class="pair">
            {result && <Weapons build={result.build} {...weapons} />}
            <Figure
              title="Damage that you deal in one attack"
              chart={curves(["Damage dealt", "whole"], ["Chance", "share"], damages)}
              context={context}
            >
              <p class="facts">
                No damage:
                {results.map(({ build, attack }) => (
                  <span key={build.slot}>
                    <Named build={build} /> {percent(attack?.damage[0] ?? 0)}
                  </span>
                ))}
              </p>
            </Figure>
          </div>
        </>
      )}
    </View>
  );
}

function whenToRun({ duel }: Result): string {
  if (!duel) return "…";
  const safe = safeFrom(duel.by_hp, state.value.risk);
  const advice =
    safe === undefined ? "too risky even at full HP" : safe === 1 ? "safe enough at any HP" : `below ${safe} HP`;
  return duel.outruns ? `${advice}, but it is faster than you, so walking away fails` : advice;
}

function rows(results: Result[], waiting: boolean): (Row<Result> | false)[] {
  const later = waiting ? "…" : null;
  return [
    {
      label: "Outcome",
      hint: "from current HP",
      value: ({ now }) => now?.win,
      format: (win, { hp }) => `${odds(win)}, from ${hp} HP`,
      better: "higher",
    },
    results.some(({ unaided }) => unaided) && {
      label: "Unaided",
      hint: "no potion, ability or aura",
      value: ({ unaided, now }) => (unaided ?? now)?.win,
      format: odds,
      better: "higher",
    },
    { label: "By its hidden energy", value: ({ now }) => now && [...new Set(now.spread.map(odds))].join(" to ") },
    { label: "When to run", hint: `at a risk of ${state.value.risk}%`, value: whenToRun },
    {
      label: "HP that a win costs",
      hint: "on average",
      value: ({ now }) => now?.cost ?? later,
      format: (cost) => decimal(cost, 0),
      better: "lower",
    },
    {
      label: "Your attacks until it ends",
      value: ({ now }) => now?.turns ?? later,
      format: (turns) => decimal(turns, 1),
    },
    { label: "Damage dealt per turn", value: ({ attack }) => attack?.per_turn, better: "higher" },
    {
      label: "Chance to hit",
      hint: "without auxiliary attacks, such as a headbutt",
      value: ({ attack }) => attack && neverCertain(attack.hit),
      format: percent,
      better: "higher",
    },
    { label: "Attack delay", hint: "in turns", value: ({ attack }) => attack && attack.delay / 10, better: "lower" },
    {
      label: "Delay stops improving at",
      value: ({ attack }) => attack && `${skillLabel(attack.skill)} ${attack.least_delay_at}`,
    },
    {
      label: "Turns to kill",
      hint: "if it did not heal",
      value: ({ attack }) => attack && (attack.turns_to_kill ?? "never"),
      format: amount,
      better: "lower",
    },
  ];
}

function Verdict({ result, about }: { result: Result; about: MonsterAnswer }) {
  const { build, hp, now, duel, unaided } = result;
  const foe = foeInWords(state.value);
  if (about.attacks.length === 0) return <>Hitdice cannot rate a fight with {foe}, which does not fight in melee.</>;
  if (!now || !duel)
    return (
      <>
        Working out {nameOf(build)} against {foe}…
      </>
    );
  if (!duel.ends)
    return (
      <>
        <Named build={build} /> and {foe} can hardly hurt each other, so the fight does not end.
      </>
    );
  return (
    <>
      Against {foe}, from {hp} HP, <Named build={build} /> would <b>{odds(now.win)}</b>
      {unaided && ` with ${list(aidsOf(state.value, build))} (unaided, ${odds(unaided.win)})`}
      {about.other_weapons.length > 0 && ", counting melee alone"}. When to run: <b>{whenToRun(result)}</b>.
    </>
  );
}

function Toughness({ about }: { about: MonsterAnswer }) {
  const { foe } = state.value;
  const { members } = FOE;
  return (
    <>
      <Slider
        label="Its AC"
        value={foe.ac ?? about.ac}
        limits={members.ac}
        range={[0, 40]}
        onChange={(ac) => updateFoe({ ac })}
      />
      <Slider
        label="Its EV"
        value={foe.ev ?? about.ev}
        limits={members.ev}
        range={[0, 40]}
        onChange={(ev) => updateFoe({ ev })}
      />
      <Slider
        label="Its HP"
        value={foe.hp ?? Math.round(about.mean_hp)}
        limits={members.hp}
        range={[1, Math.ceil(1.5 * about.mean_hp)]}
        hint={
          foe.hp === null
            ? "Rolled around this, until you set it. AC and EV start from its usual armour; a shield is not counted."
            : "Exactly this. Pick the monster again to have it rolled."
        }
        onChange={(hp) => updateFoe({ hp })}
      />
    </>
  );
}
