import { Figure } from "../../chart/figure";
import { curves, indexed, seriesOf } from "../../chart/shapes";
import { percent } from "../../format";
import type { MonsterAnswer } from "../../pkg/hitdice";
import { selectedOf } from "../../state/builds";
import { asOptions, Checks } from "../../ui/controls";
import { Card, Lead, Named, View } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { overridesOf } from "../advice/goal";
import { AuraSlider, HpSlider, Roster } from "../builds";
import { notesOf } from "../by-build";
import { Invitation } from "../character/ready";
import { flawsWarning } from "../flaws";
import { aboutFoe, FoeCard } from "../foe";
import { passingWarning } from "../passing";
import { killsByOf } from "../profile";
import { armedFoeInWords, describeBuild } from "../settings";
import { AIDS, FOE, STATE, state, update, updateFoe } from "../state";
import { barredAids } from "./fights";
import { FINEST } from "./odds";
import { useResults } from "./results";
import { SideBySide } from "./side-by-side";
import { OtherOutcomes, runBelow, Verdict } from "./verdict";
import { useWays } from "./ways";
import { BetterWeapon, bestAtRange, Kills, WaysCard } from "./ways-card";

export function DuelView() {
  const now = state.value;
  const { answer: about, error: foeError } = aboutFoe(now);
  const selected = selectedOf(now);
  const { results, refusals, ...status } = useResults(now);
  const result = results.find(({ build }) => build === selected);
  const ways = useWays(result?.build);
  // For one who kills from afar, the duel is the lesser answer.
  const ranged = result && killsByOf(result.build.char) !== "weapon";
  const best = bestAtRange(ways);
  const kills = result && best && <Kills build={result.build} way={best} />;
  const leadsWithSpell = result && best?.kind === "spell" && killsByOf(result.build.char) === "spells";
  const waysCard = result && <WaysCard build={result.build} {...ways} />;
  const offered = AIDS.filter(
    (aid) => now.aids.includes(aid) || results.length === 0 || results.some(({ build }) => !barredAids(build).has(aid)),
  );
  const controls = (
    <>
      <FoeCard alone>{about && <Toughness about={about} />}</FoeCard>
      <Roster>
        <HpSlider build={selected} />
        {selected.char?.character.god === "Gozag" || selected.aura > 0 ? <AuraSlider build={selected} capped /> : null}
      </Roster>
      <Card title="The fight">
        <Checks label="With" value={now.aids} options={asOptions(offered)} onChange={(aids) => update({ aids })} />
        <p class="hint">
          An aid that no character here can have is not offered. The statuses that a character already has count too.
        </p>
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
    <Lead
      pending={status.pending}
      error={foeError}
      warning={[
        flawsWarning(now.builds),
        passingWarning(now.builds),
        ...notesOf(results.map(({ build, withheld }) => ({ build, notes: withheld }))),
        ...(result?.refused ? [] : refusals),
        ...(result?.dangers ?? []),
      ]}
    >
      {result ? (
        about && (
          <>
            {leadsWithSpell && kills}{" "}
            <span class={leadsWithSpell ? "aside" : undefined}>
              {leadsWithSpell && "Without spells: "}
              <Verdict result={result} about={about} />
            </span>{" "}
            <BetterWeapon {...ways} /> {!leadsWithSpell && kills && <span class="aside">{kills}</span>}
          </>
        )
      ) : (
        <>
          <Named build={selected} /> is bare numbers, with no weapon or skills to fight with.
        </>
      )}{" "}
      <OtherOutcomes results={results.filter((other) => other !== result)} />
    </Lead>
  );
  const notes = notesOf(results.filter(({ refused }) => !refused));
  const settings = [
    `Against ${armedFoeInWords(now)}`,
    overridesOf(now) && `its ${overridesOf(now)}`,
    now.aids.length > 0 && `with ${now.aids.join(" and ")}`,
    ...results.map(({ build }) => describeBuild(now, build)),
  ].filter((setting): setting is string => Boolean(setting));
  const series = results.flatMap(({ build, duel }) =>
    duel
      ? [
          {
            ...seriesOf(
              build,
              indexed(
                duel.by_hp.map(({ win }) => Math.min(1 - FINEST, Math.max(FINEST, win))),
                1,
              ),
            ),
            band: duel.by_hp.map(({ spread }) => spread),
          },
        ]
      : [],
  );
  const marks = results.flatMap(({ build: { slot: colour }, duel, hp, now: from }) => {
    const safe = duel && runBelow(duel);
    // The labels of many builds would cover one another.
    const label = (text: string): string => (results.length <= 2 || colour === selected.slot ? text : "");
    return [
      ...(from ? [{ name: label("now"), colour, x: hp, y: from.win }] : []),
      ...(safe && safe > 1
        ? [{ name: label(`run below ${safe}`), colour, x: safe, y: duel.by_hp[safe - 1]?.win ?? 1 }]
        : []),
    ];
  });
  const damages = results.map(({ build, attack }) =>
    seriesOf(build, indexed(attack?.damage.slice(1) ?? [], 1), "bars"),
  );
  return (
    <View lead={lead} first={!result && <Invitation why="A duel needs a whole character." />} controls={controls}>
      {results.length > 0 && !foeError && (
        <>
          {ranged && waysCard}
          <Figure
            title="Chance to win, by your current HP"
            chart={curves(["Your HP at the start", "whole"], ["Chance to win", "share", 0, 1.02], series, marks)}
            settings={settings}
            context={notes}
            empty={
              series.length === 0 && status.pending === undefined ? "No duel here has a result to draw." : undefined
            }
            {...status}
          >
            <p class="hint">
              You strike first, and nobody flees or uses anything. The band is the spread that the monster's energy
              causes, which you cannot see.
            </p>
          </Figure>
          <SideBySide results={results} notes={notes} busy={status.pending !== undefined} />
          {!ranged && waysCard}
          <Figure
            title="Damage that you deal in one attack"
            chart={curves(["Damage dealt", "whole"], ["Chance", "share"], damages)}
            settings={settings}
            context={notes}
          >
            <p class="facts">
              No damage:
              {results.map(({ build, attack }) => (
                <span key={build.slot}>
                  <Named build={build} /> {attack ? percent(attack.damage[0] ?? 0) : "no result"}
                </span>
              ))}
            </p>
          </Figure>
        </>
      )}
    </View>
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
