import { Figure } from "../../chart/figure";
import { curves, indexed, seriesOf } from "../../chart/shapes";
import { percent } from "../../format";
import { selectedOf } from "../../state/builds";
import { Named, View } from "../../ui/layout";
import { notesOf } from "../by-build";
import { aboutFoe } from "../foe";
import { killsByOf } from "../profile";
import { state } from "../state";
import { isPlainDuel } from "./fights";
import { DuelControls, DuelLead, NeedsCharacter, settingsOf } from "./frame";
import { GroupFight } from "./group/view";
import { FINEST } from "./odds";
import { Potions } from "./potions";
import { useResults } from "./results";
import { SideBySide } from "./side-by-side";
import { OtherOutcomes, runBelow, Verdict } from "./verdict";
import { useWays } from "./ways";
import { BetterWeapon, Kills, WaysCard } from "./ways-card";

export function DuelView() {
  return isPlainDuel(state.value) ? <PlainDuel /> : <GroupFight />;
}

function PlainDuel() {
  const now = state.value;
  const { answer: about, error: foeError } = aboutFoe(now);
  const selected = selectedOf(now);
  const { results, refusals, ...status } = useResults(now);
  const result = results.find(({ build }) => build === selected);
  const ways = useWays(result?.build);
  // For one who kills from afar, the duel is the lesser answer.
  const ranged = result && killsByOf(result.build.char) !== "weapon";
  const waysCard = result && <WaysCard build={result.build} {...ways} />;
  const lead = (
    <DuelLead pending={status.pending} warnings={[...(result?.refused ? [] : refusals), ...(result?.dangers ?? [])]}>
      {result && about && (
        <>
          <Verdict result={result} about={about} /> <BetterWeapon {...ways} />
          <Kills build={result.build} {...ways} />
        </>
      )}{" "}
      <OtherOutcomes results={results.filter((other) => other !== result)} />
    </DuelLead>
  );
  const notes = notesOf(results.filter(({ refused }) => !refused));
  const settings = settingsOf(now);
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
    <View lead={lead} first={!result && <NeedsCharacter />} controls={<DuelControls ways={ways} />}>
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
          {result && <Potions build={result.build} />}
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
