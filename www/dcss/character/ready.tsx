// Characters to start from, for a player without a dump.
import type { CharacterInput } from "../../pkg/hitdice";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { addCharacter, ImportButton } from "../import";

const READY: [name: string, character: CharacterInput, spares: string[], spells: string[]][] = [
  [
    "Minotaur fighter",
    {
      ...{ species: "Minotaur", xl: 13, str: 25, int: 6, dex: 11 },
      skills: { fighting: 11, axes: 15, armour: 10, dodging: 5, shields: 8 },
      equipment: [
        "+3 war axe",
        "+1 kite shield",
        "+1 chain mail",
        "+1 cloak",
        "+0 pair of boots",
        "+4 ring of protection",
      ],
    },
    [
      "+0 plate armour",
      "+2 ring mail of fire resistance",
      "+2 battleaxe of flaming",
      "+4 morningstar",
      "+5 ring of evasion",
    ],
    [],
  ],
  [
    "Deep Elf conjurer",
    {
      ...{ species: "Deep Elf", xl: 12, str: 7, int: 25, dex: 13 },
      skills: { fighting: 5, dodging: 9, spellcasting: 11, conjurations: 12, fire_magic: 10, translocations: 4 },
      equipment: ["+1 dagger", "+2 robe", "+0 hat", "ring of wizardry"],
    },
    ["+1 leather armour", "+2 ring mail", "+0 buckler"],
    ["Fireball", "Iskenderun's Mystic Blast", "Blink"],
  ],
  [
    "Troll monk",
    {
      ...{ species: "Troll", xl: 10, str: 26, int: 4, dex: 9 },
      skills: { fighting: 7, unarmed_combat: 12, dodging: 4, armour: 2, shields: 3 },
      equipment: ["+0 troll leather armour", "+0 cloak"],
    },
    ["+0 kite shield", "+0 fire dragon scales", "+0 giant spiked club"],
    [],
  ],
];

/** `why` says what a character is needed for. */
export function Invitation({ why }: { why: string }) {
  return (
    <Card title="Start a character">
      <p>{why} Paste your character dump anywhere on this page, or start from one of these and change it.</p>
      <div class="buttons">
        <ImportButton look="primary" />
        {READY.map(([name, character, spares, spells]) => (
          <Button key={name} onClick={() => addCharacter(name, { character, spares, spells, wounds: 0 })}>
            {name}
          </Button>
        ))}
      </div>
    </Card>
  );
}
