// The characters' numbers side by side.
import { useState } from "preact/hooks";
import { decimal } from "../../format";
import type { CharacterAnswer, Skill } from "../../pkg/hitdice";
import { areMany } from "../../state/builds";
import { Compare, type Row } from "../../ui/compare";
import { Check } from "../../ui/controls";
import { Card, Fold, Named, Notes, Workings } from "../../ui/layout";
import { opponentOf } from "../advice/goal";
import { notesOf } from "../by-build";
import { resistsInWords, skillLabel } from "../labels";
import { sheetOf } from "../profile";
import { state } from "../state";
import type { CharacterBuild, Editor } from "./editing";
import type { Judged } from "./verdicts";

type Sheet = CharacterAnswer & { build: CharacterBuild };

const union = <T,>(sheets: Sheet[], keysOf: (sheet: Sheet) => T[]): T[] => [...new Set(sheets.flatMap(keysOf))];

function numberRows(sheets: Sheet[]): Row<Sheet>[] {
  const higher = { better: "higher", format: (value: number) => decimal(value) } as const;
  const fraction = (stat: "ac" | "ev" | "sh"): Row<Sheet> => ({
    label: stat.toUpperCase(),
    value: ({ hundredths }) => hundredths[stat] / 100,
    ...higher,
  });
  return [
    ...(["ac", "ev", "sh"] as const).map(fraction),
    {
      label: "GDR",
      hint: "guaranteed damage reduction",
      value: ({ gdr }) => gdr,
      format: (gdr) => `${gdr}%`,
      better: "higher",
    },
    { label: "Maximum HP", value: ({ hp }) => hp, ...higher },
    { label: "Maximum MP", value: ({ mp, casts_with_hp }) => (casts_with_hp ? "casts with HP" : mp), ...higher },
    { label: "Attack delay", hint: "in turns", value: ({ delay }) => delay / 10, better: "lower" },
    { label: "Step delay", hint: "in turns", value: ({ step }) => step / 10, better: "lower" },
    {
      label: "Resistances",
      value: ({ resists }) => resistsInWords(resists) || "none",
    },
    { label: "Willpower", hint: "40 to a pip", value: ({ resists }) => resists.will, ...higher },
    ...union(sheets, ({ spell_failure }) => Object.keys(spell_failure)).map(
      (spell): Row<Sheet> => ({
        label: spell,
        value: ({ spell_failure: failure, spell_power_percent: power }) =>
          spell in failure ? `fails ${failure[spell]}%, power ${power[spell]}%` : "not known",
      }),
    ),
  ];
}

/** What the player set, to show beside the numbers where it differs. */
function inputRows(sheets: Sheet[]): Row<Sheet>[] {
  const of = ({ build }: Sheet) => build.char.character;
  const everyoneWears = (text: string, count: number): boolean =>
    sheets.every(({ equipment }) => equipment.filter((item) => item.text === text).length === count);
  return [
    { label: "Species", value: (sheet) => `${of(sheet).species}, XL ${of(sheet).xl}` },
    { label: "Str, Int, Dex", value: ({ str, int, dex }) => `${str}, ${int}, ${dex}` },
    {
      label: "Gear",
      value: ({ equipment }) =>
        equipment
          .map(({ text }) => text)
          .filter((text, _, all) => !everyoneWears(text, all.filter((other) => other === text).length))
          .join(";\n") || "nothing more",
    },
    ...union(sheets, (sheet) => Object.keys(of(sheet).skills ?? {}) as Skill[]).map((skill) => ({
      label: skillLabel(skill),
      value: (sheet: Sheet) => decimal(of(sheet).skills?.[skill] ?? 0),
    })),
    {
      label: "Form, god and statuses",
      value: (sheet) =>
        [of(sheet).form, of(sheet).god, ...(of(sheet).statuses ?? [])].filter(Boolean).join(", ") || "none",
    },
    {
      label: "Mutations",
      value: (sheet) =>
        Object.entries(of(sheet).mutations ?? {})
          .map((entry) => entry.join(" "))
          .join(", ") || "none",
    },
  ];
}

function verdictRows(verdicts: Judged[], missing: string): Row<Sheet>[] {
  const of = ({ build }: Sheet) => verdicts.find((verdict) => verdict.build === build);
  return [
    {
      label: "Damage dealt per turn",
      hint: `to ${opponentOf(state.value)}`,
      value: (sheet) => of(sheet)?.dealt ?? missing,
      better: "higher",
    },
    {
      label: "Damage taken per turn",
      hint: `from ${opponentOf(state.value)}`,
      value: (sheet) => of(sheet)?.per_turn ?? missing,
      better: "lower",
    },
    {
      label: "HP lost per kill",
      hint: "if you could not die",
      value: (sheet) => of(sheet)?.cost_per_kill ?? missing,
      better: "lower",
    },
  ];
}

interface SheetsProps {
  sheets: Sheet[];
  verdicts: Judged[];
  /** What to say for a character that has no verdict. */
  missing: string;
  editor: Editor;
}

export function Sheets({ sheets, verdicts, missing, editor }: SheetsProps) {
  const [all, setAll] = useState(false);
  const differs = (row: Row<Sheet>): boolean => new Set(sheets.map(row.value)).size > 1;
  const numbers = [...numberRows(sheets), ...verdictRows(verdicts, missing)];
  const parts = [inputRows(sheets).filter(differs), numbers.filter((row) => all || differs(row))];
  // Many characters differ in so much that the list would push the numbers out of sight.
  const rows = sheets.length === 1 ? numbers : (areMany(sheets) ? parts.toReversed() : parts).flat();
  return (
    <Card
      title={sheets.length === 1 || all ? "The numbers" : "What differs"}
      aside={sheets.length > 1 && <Check label="Show all numbers" value={all} onChange={setAll} />}
    >
      {rows.length > 0 ? (
        <Compare label="The characters" results={sheets} rows={rows} />
      ) : (
        <p>Nothing yet. Change one thing, and it shows here.</p>
      )}
      <Notes
        notes={[
          "Fractions count in full in a fight, though the game does not display them.",
          ...notesOf(
            sheets.map(({ build, notes }) => ({
              build,
              notes: [...notes, ...(verdicts.find((verdict) => verdict.build === build)?.notes ?? [])],
            })),
          ),
        ]}
      />
      <Fold title="How each number arises">
        <Breakdown editor={editor} />
      </Fold>
    </Card>
  );
}

function Breakdown({ editor: { build, profile } }: { editor: Editor }) {
  return (
    <>
      <p>
        For <Named build={build} />.
      </p>
      <Workings workings={sheetOf(profile, true).answer?.working ?? []} />
    </>
  );
}
