import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { amount, decimal } from "../../format";
import { Button } from "../../ui/controls";
import { Card, Named, Notes, Progress, Scroller } from "../../ui/layout";
import { type CharacterBuild, takenOff, wearing } from "../character/editing";
import { type Profile, sheetOf } from "../profile";
import { state, updateBuild } from "../state";
import { armouredFoe, duelOf, fighterOf } from "./fights";
import { ColumnOdds, odds } from "./odds";

/** The character with each weapon that it has, and with none. A two-hander displaces the shield. */
function loadouts(profile: Profile): { name: string; char: Profile }[] {
  const sheet = sheetOf(profile).answer;
  const held = sheet?.equipment.flatMap(({ slot, text }, index) => (slot === "weapon" ? [{ text, index }] : [])) ?? [];
  const unarmed = held.map(({ index }) => index).reduceRight(takenOff, profile);
  const spares = new Set(
    profile.spares.filter((_, index) => sheet?.spares[index]?.slot === "weapon" && sheet.spares[index].use === "worn"),
  );
  const swapped = [...spares].map((weapon) => {
    const char = wearing(held[0] ? takenOff(profile, held[0].index) : profile, weapon);
    const lost = char.spares.slice(profile.spares.length - 1 + Math.min(1, held.length));
    return { name: lost.length > 0 ? `${weapon}, without ${lost.join(" and ")}` : weapon, char };
  });
  const now = { name: `${held.map(({ text }) => text).join(" and ") || "unarmed"} (now)`, char: profile };
  return [now, ...swapped, ...(held.length > 0 ? [{ name: "unarmed", char: unarmed }] : [])];
}

/** Chances to win above this are a tie, which the cost of the win breaks. */
const CERTAIN = 0.9999;

/** The character's weapons, best first once every duel is known. */
export function useWeapons(build: CharacterBuild | undefined) {
  const now = state.value;
  const monster = armouredFoe(now);
  const choices = (build ? [build] : []).flatMap((build) =>
    loadouts(build.char).map((choice) => ({
      ...choice,
      held: choice.char === build.char,
      fighter: fighterOf(now, { ...build, char: choice.char }, true),
    })),
  );
  const attacks = useAnswers(
    "outgoing",
    choices.map(({ fighter: { character } }) => ({ character, monster })),
  );
  const duels = useAnswers(
    "duel",
    choices.map(({ fighter }) => duelOf(fighter, monster, ["cost"])),
  );
  const { pending } = statusOf(...duels);
  const rows = choices.map((choice, index) => ({
    ...choice,
    attack: attacks[index]?.answer,
    from: fresh(duels[index])?.ends ? duels[index]?.answer?.by_hp[choice.fighter.hp - 1] : undefined,
  }));
  const merit = ({ from }: (typeof rows)[number]): number =>
    Math.min(from?.win ?? 0, CERTAIN) - (from?.cost ?? 0) / 1e9;
  const ranked =
    pending === undefined
      ? rows.toSorted((a, b) => merit(b) - merit(a) || (b.attack?.per_turn ?? 0) - (a.attack?.per_turn ?? 0))
      : rows;
  return { ranked, pending };
}

type Ranking = ReturnType<typeof useWeapons>;

/** Speaks up if another weapon would at least halve a risk that matters. */
export function BetterWeapon({ ranked, pending }: Ranking) {
  const [best, risk] = [ranked[0], 1 - (ranked.find(({ held }) => held)?.from?.win ?? 1)];
  if (pending !== undefined || !best?.from || risk < 0.001 || 1 - best.from.win > risk / 2) return null;
  return (
    <span class="aside">
      Better: {best.name}, to <b>{odds(best.from.win)}</b>.
    </span>
  );
}

export function Weapons({ build, ranked, pending }: Ranking & { build: CharacterBuild }) {
  return (
    <Card title="Every weapon, ranked">
      <p class="hint">
        For <Named build={build} />, by the chance to win and then by what the win costs.
      </p>
      <Scroller label="The weapons">
        <table>
          <thead>
            <tr>
              {["Weapon", "Outcome", "HP cost", "Damage a turn"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ranked.map(({ name, char, held, attack, from }) => (
              <tr key={name}>
                <th scope="row">
                  {held ? (
                    name
                  ) : (
                    <Button look="link" label={`Wield ${name}`} onClick={() => updateBuild(build.slot, { char })}>
                      {name}
                    </Button>
                  )}
                </th>
                <td>{from ? <ColumnOdds win={from.win} /> : pending === undefined ? "no answer" : "…"}</td>
                <td>{typeof from?.cost === "number" ? decimal(from.cost, 0) : "–"}</td>
                <td>{attack && amount(attack.per_turn)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Progress done={pending} />
      </Scroller>
      <Notes notes={ranked.flatMap(({ attack }) => attack?.notes ?? [])} />
    </Card>
  );
}
