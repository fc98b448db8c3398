import { useMemo } from "preact/hooks";
import { fresh, statusOf, useAnswers } from "../../engine/use-answers";
import { amount, decimal } from "../../format";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Card, Named, Notes, Progress, Scroller } from "../../ui/layout";
import type { CharacterBuild } from "../character/editing";
import { keepingHp } from "../numbers";
import { state, updateBuild } from "../state";
import { armouredFoe, duelOf, fighterOf } from "./fights";
import { loadouts } from "./loadouts";
import { FINEST, noCost, odds, settledOr } from "./odds";

/** Chances to win above this are a tie, which the cost of the win breaks. */
const CERTAIN = 1 - FINEST;

/** The character's weapons, each with its best off hand, and best first once every duel is known. */
export function useWeapons(build: CharacterBuild | undefined) {
  const now = state.value;
  const monster = armouredFoe(now);
  // Dragging HP changes only the wounds, which are put back below.
  const { character, spares, spells } = build?.char ?? {};
  const options = useMemo(() => (build ? loadouts(build.char) : []), [character, spares, spells]);
  const choices = (build ? [build] : []).flatMap((build) =>
    options.map((option, index) => {
      const char = keepingHp(build, { ...option.char, wounds: build.char.wounds });
      return { ...option, char, held: index === 0, fighter: fighterOf(now, { ...build, char }, true) };
    }),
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
  const rows = choices.map((choice, index) => {
    const duel = settledOr(duels[index]);
    const from = typeof duel === "string" ? undefined : duel.by_hp[choice.fighter.hp - 1];
    return { ...choice, attack: fresh(attacks[index]), from, missing: typeof duel === "string" ? duel : "" };
  });
  const merit = ({ from }: (typeof rows)[number]): number =>
    Math.min(from?.win ?? 0, CERTAIN) - (from?.cost ?? 0) / 1e9;
  const sorted =
    pending === undefined
      ? rows.toSorted((a, b) => merit(b) - merit(a) || (b.attack?.per_turn ?? 0) - (a.attack?.per_turn ?? 0))
      : rows;
  const ranked = sorted.filter((row) => row.held || row === sorted.find(({ weapon }) => weapon === row.weapon));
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
        For <Named build={build} />, by the chance to win and then by what the win costs. Each has the best shield that
        it can take.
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
            {ranked.map(({ name, char, held, attack, from, missing }) => (
              <tr key={name}>
                <th scope="row">
                  {held ? (
                    name
                  ) : (
                    <Button
                      look="link"
                      label={`Wield ${name}`}
                      onClick={() => undoable(`Changed to ${name}.`, () => updateBuild(build.slot, { char }))}
                    >
                      {name}
                    </Button>
                  )}
                </th>
                {from ? (
                  <>
                    <td>{odds(from.win)}</td>
                    <td>{from.cost === null ? <small>{noCost(from.win)}</small> : decimal(from.cost, 0)}</td>
                  </>
                ) : (
                  <td colSpan={2}>
                    <small>{missing}</small>
                  </td>
                )}
                <td>{attack ? amount(attack.per_turn) : "no result"}</td>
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
