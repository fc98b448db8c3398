// The card that holds the ways to kill, its controls, and what the lead says of them.
import { decimal, inPlainWords, plural } from "../../format";
import { undoable } from "../../state/undo";
import { Card, Named, Progress } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import type { CharacterBuild } from "../character/editing";
import { foeInWords } from "../foe";
import { sheetIn } from "../numbers";
import { STATE, state, updateBuild, updateWays } from "../state";
import { odds, roughChance } from "./odds";
import { TrySpell } from "./try-spell";
import { type Ranking, startOf, type WayRow } from "./ways";
import { WaysTable } from "./ways-table";

/** Speaks up if another weapon would at least halve a risk that matters. */
export function BetterWeapon({ better }: Ranking) {
  if (typeof better?.duel !== "object") return null;
  return (
    <span class="aside">
      Better: {better.name}, to <b>{odds(better.duel.win)}</b>.
    </span>
  );
}

/** The best way, if it is a spell or a shot, whose worth the duel does not show. */
function bestAtRange({ rows, tried }: Ranking): WayRow | undefined {
  const best = rows.find(({ name }) => name !== tried);
  return best?.turns_to_kill && best.kind !== "weapon" ? best : undefined;
}

export function Kills({ build, ...ranking }: Ranking & { build: CharacterBuild }) {
  const way = bestAtRange(ranking);
  if (!way) return null;
  const { name, turns_to_kill: turns, kills_before_contact: race, kills_before_dry: dry } = way;
  return (
    <span class="aside" aria-busy={ranking.stale}>
      <span>
        {" "}
        With <b>{name}</b>, <Named build={build} /> kills {foeInWords(state.value)} in{" "}
        <b>{plural(Number(turns?.toFixed(1)), "turn")}</b>
        {race !== null &&
          startOf(state.value, build).distance > 1 &&
          `, and before it arrives ${roughChance(race)} of the time`}
        .{dry !== null && dry < 0.95 && ` The MP last ${roughChance(dry)} of the time.`}
      </span>
    </span>
  );
}

export function WaysCard({ build, rows, tried, error, stale, pending }: Ranking & { build: CharacterBuild }) {
  const { mp: mostMp = 0, casts_with_hp: paysHp } = sheetIn(build) ?? {};
  const { distance, mp } = startOf(state.value, build);
  const { members } = STATE.members.ways;
  return (
    <Card title="Every way to kill it">
      <div class="sliders">
        {mostMp > 0 && rows.some(({ per_mp }) => per_mp !== null) && (
          <Slider
            label="Your MP"
            value={mp}
            limits={{ ...members.mp, max: Math.min(members.mp.max, mostMp) }}
            hint={`Of ${decimal(mostMp)}.`}
            onChange={(mp) => updateWays({ mp: mp === mostMp ? null : mp })}
          />
        )}
      </div>
      <TrySpell build={build} tried={tried} />
      {error && <p class="refusal">{inPlainWords(error)}</p>}
      <div aria-busy={stale}>
        <WaysTable
          rows={rows}
          tried={tried}
          currency={paysHp ? "HP" : "MP"}
          onWield={({ name, char }) => undoable(`Changed to ${name}.`, () => updateBuild(build.slot, { char }))}
        />
      </div>
      <Progress done={pending} />
      <p class="hint">
        For <Named build={build} /> against {foeInWords(state.value)} alone, from {plural(distance, "square")} away, the
        best first. Failures and the monster's healing are counted; what it casts or shoots on its way is not. Weapons
        are in the order of their duels, each with its best shield.
      </p>
    </Card>
  );
}
