// What has changed between two dumps of one character.
import { capitalised, decimal, list, plural } from "../../format";
import type { Skill } from "../../pkg/hitdice";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { dumpOf, profileOf } from "../imported";
import { earlierProfiles } from "../later-dump";
import { type Profile, sheetOf } from "../profile";
import { compareWith, hasRoom } from "./comparing";
import { describeChange, type Editor, lacking } from "./editing";

function changesBetween(before: Profile, after: Profile): [string, string][] {
  const [was, is] = [before.character, after.character];
  const [old, sheet] = [sheetOf(before).answer, sheetOf(after).answer];
  const rise = (name: string, from = 0, to = 0): string[] =>
    from === to ? [] : [`${name} ${decimal(from)} to ${decimal(to)}`];
  const skills = Object.keys({ ...was.skills, ...is.skills }) as Skill[];
  const mutations = Object.keys({ ...was.mutations, ...is.mutations });
  const [wore, wears] = [was.equipment ?? [], is.equipment ?? []];
  const changes: [string, string[]][] = [
    [
      "Level",
      [
        ...rise("XL", was.xl, is.xl),
        ...(["str", "int", "dex"] as const).flatMap((stat) => rise(capitalised(stat), old?.[stat], sheet?.[stat])),
      ],
    ],
    ["Numbers", old && sheet ? [describeChange(old, sheet)].filter(Boolean) : []],
    ["Skills", skills.flatMap((skill) => rise(skill.replaceAll("_", " "), was.skills?.[skill], is.skills?.[skill]))],
    ["Put on", lacking(wears, wore)],
    ["Taken off", lacking(wore, wears)],
    ["New in the pack", lacking(after.spares, [...before.spares, ...wore])],
    ["New spells", lacking(after.spells, before.spells)],
    ["Mutations", mutations.flatMap((name) => rise(name, was.mutations?.[name], is.mutations?.[name]))],
    ["God", was.god === is.god ? [] : [is.god ?? "none"]],
  ];
  return changes.flatMap(([what, items]) => (items.length > 0 ? [[what, list(items)]] : []));
}

export function Since({ editor }: { editor: Editor }) {
  const dump = dumpOf(editor.build);
  const before = dump && earlierProfiles.value.get(dump);
  // After an undo, the build is the earlier one again.
  if (!dump?.moment || !before?.moment || editor.profile.moment?.turn === before.moment.turn) return null;
  const changes = changesBetween(before, profileOf(dump));
  return (
    <Card title={`What changed in ${plural(dump.moment.turn - before.moment.turn, "turn")}`}>
      <ul class="rows">
        {changes.map(([what, items]) => (
          <li key={what}>
            <span>
              <b>{what}:</b> {items}
            </span>
          </li>
        ))}
      </ul>
      {changes.length === 0 && <p>Nothing that Hitdice reads.</p>}
      <div class="buttons">
        <Button disabled={!hasRoom()} onClick={() => compareWith(editor, "Earlier", { ...before, moment: undefined })}>
          Keep the earlier one too
        </Button>
      </div>
    </Card>
  );
}
