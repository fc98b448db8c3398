// The controls for everything about a character but its gear.
import { capitalised, decimal, signed } from "../../format";
import type { CharacterInput, Skill, Status } from "../../pkg/hitdice";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Card, Fold } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { skillLabel, spaced } from "../labels";
import { sheetOf } from "../profile";
import { Choose } from "./choose";
import { type Editor, tidied } from "./editing";

const ATTRIBUTES = ["str", "int", "dex"] as const;
const DEFENSIVE: Skill[] = ["fighting", "armour", "dodging", "shields"];
const NO_GOD = "no god";

const whole = (min: number, max: number) => ({ min, max, step: 1 });

export function Traits({ editor }: { editor: Editor }) {
  const { character, sheet, options, changed, commit } = editor;
  const set = (changes: Partial<CharacterInput>) => void commit(changed(changes));
  const asSpecies = (species: string) => {
    // A new species may be unable to take the old form.
    const keepsForm = !sheetOf(changed({ species })).error;
    return tidied(changed({ species, form: keepsForm ? character.form : undefined }));
  };
  return (
    <Card title="Character">
      <div class="stack">
        <Choose
          editor={editor}
          label="Species"
          value={character.species}
          options={options.species}
          outcome={asSpecies}
          undo={(species) =>
            `Changed from ${character.species} to ${species}${asSpecies(species).character.form === character.form ? "" : ", which cannot keep its form"}.`
          }
        />
        <Slider label="XL" value={character.xl} limits={whole(1, 27)} onChange={(xl) => set({ xl })} />
        {ATTRIBUTES.map((key) => (
          <Slider
            key={key}
            label={capitalised(key)}
            value={sheet[key]}
            limits={whole(-20, 125)}
            range={[1, 50]}
            onChange={(shown) => set({ [key]: character[key] + shown - sheet[key] })}
          />
        ))}
        <Skills editor={editor} />
        <Fold title="Form and god" open={Boolean(character.form)}>
          <Choose
            editor={editor}
            label="Form"
            value={spaced(character.form ?? "none")}
            options={options.forms.map(spaced)}
            undo={() => character.form && `Left ${spaced(character.form)} form.`}
            outcome={(form) => tidied(changed({ form: form === "none" ? undefined : form }))}
          />
          <Choose
            editor={editor}
            label="God"
            value={character.god ?? NO_GOD}
            options={[NO_GOD, ...options.gods]}
            undo={() => character.god && `Left ${character.god}.`}
            outcome={(god) =>
              changed(god === NO_GOD ? { god: undefined, piety: undefined } : { god, piety: character.piety ?? 100 })
            }
          />
          {character.god && (
            <Slider
              label="Piety"
              value={character.piety ?? 0}
              limits={whole(0, 200)}
              hint="The stars come at 30, 50, 75, 100, 120 and 160."
              onChange={(piety) => set({ piety })}
            />
          )}
        </Fold>
        <Mutations editor={editor} />
      </div>
    </Card>
  );
}

function Skills({ editor: { character, sheet, options, changed, commit } }: { editor: Editor }) {
  const sliders = (wanted: (skill: Skill) => boolean) =>
    options.skills.map(([skill, aptitude], index) => {
      const [level, boosted] = [character.skills?.[skill] ?? 0, sheet.skills[index] ?? 0];
      const set = (level: number) => void commit(changed({ skills: { ...character.skills, [skill]: level } }));
      const hint = boosted !== level && `${decimal(boosted)} with cross-training and boosts`;
      return (
        aptitude !== null &&
        wanted(skill) && (
          <Slider
            key={skill}
            label={skillLabel(skill)}
            value={level}
            limits={{ min: 0, max: 27, step: 0.1 }}
            hint={hint}
            onChange={set}
          />
        )
      );
    });
  return (
    <>
      {sliders((skill) => DEFENSIVE.includes(skill))}
      <Fold title="Other skills">{sliders((skill) => !DEFENSIVE.includes(skill))}</Fold>
    </>
  );
}

function Mutations({ editor }: { editor: Editor }) {
  const { character, options, changed, commit } = editor;
  const held = options.mutations.filter(([name, innate]) => innate > 0 || character.mutations?.[name] !== undefined);
  const at = (name: string, level: number) => tidied(changed({ mutations: { ...character.mutations, [name]: level } }));
  const others = options.mutations.filter((mutation) => !held.includes(mutation)).map(([name]) => name);
  return (
    <Fold title="Mutations">
      {held.map(([name, innate]) => (
        <Slider
          key={name}
          label={name}
          value={character.mutations?.[name] ?? innate}
          limits={whole(0, 3)}
          onChange={(level) => void commit(at(name, level))}
        />
      ))}
      <Choose editor={editor} label="Add mutation" options={others} outcome={(name) => at(name, 1)} />
    </Fold>
  );
}

/** Everything passing that is on the character, each removed with a click. */
export function Conditions({ editor }: { editor: Editor }) {
  const { character, profile, options, changed, commit } = editor;
  const { statuses = [], corrosion = 0, drained = 0, adjust = {} } = character;
  const trickster = character.trickster ?? 0;
  const removable = [
    ...statuses.map((status) => [status, changed({ statuses: statuses.filter((other) => other !== status) })] as const),
    corrosion > 0 && ([`corroded (−${corrosion})`, changed({ corrosion: 0 })] as const),
    trickster > 0 && ([`trickster (+${trickster} AC)`, changed({ trickster: undefined })] as const),
    drained > 0 && ([`drained (−${drained} HP)`, changed({ drained: 0 })] as const),
    profile.wounds > 0 && ([`wounded (−${profile.wounds} HP)`, { ...profile, wounds: 0 }] as const),
    ...Object.entries(adjust).map(
      ([stat, by]) =>
        by !== 0 &&
        ([
          `${stat.toUpperCase()} adjusted by ${signed(decimal(by))}`,
          changed({ adjust: { ...adjust, [stat]: 0 } }),
        ] as const),
    ),
  ].filter((entry) => entry !== false);
  const added = (status: string) =>
    status === "corroded"
      ? changed({ corrosion: corrosion + 4 })
      : status === "drained"
        ? changed({ drained: drained + 5 })
        : changed({ statuses: [...statuses, status as Status] });
  return (
    <Card title="Statuses and adjustments">
      <div class="buttons">
        {removable.map(([label, without]) => (
          <Button
            key={label}
            label={`Remove: ${label}`}
            onClick={() => undoable(`Removed: ${label}.`, () => commit(without))}
          >
            {label} ×
          </Button>
        ))}
      </div>
      <Choose
        editor={editor}
        label="Add status"
        options={[...options.statuses.filter((status) => !statuses.includes(status)), "corroded", "drained"]}
        outcome={added}
      />
    </Card>
  );
}

export function Spells({ editor }: { editor: Editor }) {
  const { profile, options, commit } = editor;
  const others = options.spells.map(([name]) => name).filter((name) => !profile.spells.includes(name));
  return (
    <Card title="Spells">
      <div class="buttons">
        {profile.spells.map((spell) => (
          <Button
            key={spell}
            label={`Forget ${spell}`}
            onClick={() =>
              undoable(`Forgot ${spell}.`, () =>
                commit({ ...profile, spells: profile.spells.filter((other) => other !== spell) }),
              )
            }
          >
            {spell} ×
          </Button>
        ))}
      </div>
      <Choose
        editor={editor}
        label="Add spell"
        options={others}
        outcome={(spell) => ({ ...profile, spells: [...profile.spells, spell] })}
      />
    </Card>
  );
}
