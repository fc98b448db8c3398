// What a dump becomes, and which build came from which dump.
import { signal } from "@preact/signals";
import { list } from "../format";
import type { DumpAnswer, InSight, Killer, Stack } from "../pkg/hitdice";
import { type Counts, type Death, killingBy, type Profile, SCROLLS } from "./profile";
import type { Build } from "./state";

/** By the build's identity, since a slot passes to another build. It is never in the link. */
const dumps = signal(new Map<Build["id"], DumpAnswer | undefined>());

export const dumpOf = ({ id }: Build): DumpAnswer | undefined => dumps.value.get(id);

export function reportOn({ id }: Build, dump: DumpAnswer | undefined): void {
  dumps.value = new Map(dumps.peek()).set(id, dump);
}

export const dismissReport = (build: Build): void => reportOn(build, undefined);

export const countsOf = (stacks: Stack[]): Counts =>
  Object.fromEntries(stacks.map(({ name, number }) => [name, Math.min(number, 100)]));

function deathOf({ told, monsters, not_modelled, escapes }: Killer, others: InSight[]): Death {
  const named = ({ name, count, monster, idle }: InSight): string =>
    `${name}${count > 1 ? ` ×${count}` : ""}${monster && !idle && !not_modelled ? "" : " (not counted)"}`;
  const seen = others.slice(0, 6).map(named);
  if (others.length > seen.length) seen.push("more");
  return {
    told,
    monsters,
    ...(not_modelled && { unmodelled: not_modelled }),
    ...(seen.length > 0 && { seen: list(seen) }),
    ...(escapes.length > 0 && { escapes: list(escapes.map(({ name, number }) => `${number} of ${name}`)) }),
  };
}

export function profileOf(dump: DumpAnswer): Profile {
  const { character, adjust, spares, spells, stated, current_hp, version, flaws } = dump;
  const profile = {
    character: { ...character, adjust },
    spares,
    spells,
    // A morgue's character is dead, and is more use at full health.
    wounds: current_hp > 0 ? Math.max(0, stated.hp - current_hp) : 0,
    ...(version && !version.startsWith("0.34") && { version }),
    ...(dump.next_places.length > 0 && { places: dump.next_places }),
    ...(flaws.length > 0 && { flaws }),
  };
  const scrolls = dump.scrolls.filter(({ name }) => SCROLLS.includes(name));
  return {
    ...killingBy(profile, dump.kills_by),
    potions: countsOf(dump.potions),
    ...(scrolls.length > 0 && { scrolls: countsOf(scrolls) }),
    ...(dump.moment && !dump.killer && { moment: dump.moment }),
    ...(dump.killer && { death: deathOf(dump.killer, dump.in_sight) }),
  };
}
