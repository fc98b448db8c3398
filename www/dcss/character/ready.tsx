// A new character of any species and background, for a player without a dump.
import { signal } from "@preact/signals";
import { askNow } from "../../engine/engine";
import { list } from "../../format";
import type { StartAnswer } from "../../pkg/hitdice";
import { asOptions, Button, Select } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { addCharacter, ImportButton } from "../import";
import { countsOf } from "../imported";
import type { Profile } from "../profile";

/** The floors after its first on which a start is rated. */
const MORE_FLOORS = 2;

const POTION = "potion of ";

/** It outlasts the card, so that a second start can differ from the first in one thing. */
const chosen = signal({ species: "Minotaur", background: "Fighter", weapon: "" });

function profileOf({ character, spells, pack, place }: StartAnswer): Profile {
  const [branch, depth] = place.split(":");
  const potions = pack.filter(({ name }) => name.startsWith(POTION));
  return {
    ...{ character, spares: [], spells, wounds: 0 },
    places: Array.from({ length: 1 + MORE_FLOORS }, (_, more) => `${branch}:${Number(depth) + more}`),
    potions: countsOf(potions.map(({ name, number }) => ({ name: name.slice(POTION.length), number }))),
  };
}

function inWords({ character, sheet, pack, library }: StartAnswer): string {
  const carried = [
    ...(character.equipment ?? []),
    ...pack.map(({ name, number }) => (number > 1 ? `${name} (${number})` : name)),
  ];
  return [
    `${sheet.hp} HP, AC ${sheet.ac}, EV ${sheet.ev}, SH ${sheet.sh}.`,
    carried.length > 0 && `It has ${list(carried)}.`,
    library.length > 0 && `Its spells are ${list(library)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `why` says what a character is needed for. */
export function Invitation({ why }: { why: string }) {
  const starts = new Map(askNow("starts", {}).answer?.starts);
  const { species } = chosen.value;
  const backgrounds = starts.get(species) ?? [];
  const isOpen = backgrounds.includes(chosen.value.background);
  const background = isOpen ? chosen.value.background : (backgrounds[0] ?? "");
  const usual = askNow("start", { species, background }).answer;
  const { weapon } = chosen.value;
  const start = usual?.weapons.includes(weapon) ? askNow("start", { species, background, weapon }).answer : usual;
  const choose = (changes: Partial<typeof chosen.value>): void => {
    chosen.value = { ...chosen.value, ...changes };
  };
  const name = `${species} ${background}`;
  return (
    <Card title="Start a character">
      <p>{why} Paste your character dump anywhere on this page, or start a new one as the game would.</p>
      <div class="starts">
        <Select
          label="New species"
          value={species}
          options={asOptions([...starts.keys()])}
          onChange={(species) => choose({ species, weapon: "" })}
        />
        <Select
          label="Background"
          value={background}
          options={asOptions(backgrounds)}
          onChange={(background) => choose({ background })}
        />
        {start?.weapon && (
          <Select
            label="First weapon"
            value={start.weapon}
            options={asOptions(start.weapons)}
            onChange={(weapon) => choose({ weapon })}
          />
        )}
      </div>
      <p class="hint" aria-live="polite">
        {!isOpen && `The game allows no ${species} ${chosen.value.background}. `}
        {start && inWords(start)}
      </p>
      <div class="buttons">
        <ImportButton />
        {start && <Button onClick={() => addCharacter(name, profileOf(start))}>Start as {name}</Button>}
      </div>
    </Card>
  );
}
