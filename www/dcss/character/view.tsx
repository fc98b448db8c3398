import { decimal, signed } from "../../format";
import { answered, selectedOf } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Lead, Named, View } from "../../ui/layout";
import { Advice } from "../advice/advice";
import { Roster } from "../builds";
import { type Profile, sheetOf } from "../profile";
import { state } from "../state";
import { Curves } from "./curves";
import { describeChange, editorOf, isCharacter } from "./editing";
import { Equipment, Pack } from "./gear";
import { Invitation } from "./ready";
import { ImportReport, Sheets } from "./sheets";
import { Conditions, Spells, Traits } from "./traits";

function warningOf({ version, character: { adjust = {} } }: Profile): string {
  const adjusted = Object.entries(adjust).flatMap(([stat, by]) =>
    by ? [`${stat.toUpperCase()} ${signed(decimal(by))}`] : [],
  );
  return [
    version && `From a dump of version ${version}, under today's rules.`,
    adjusted.length > 0 &&
      `These include adjustments (${adjusted.join(", ")}). If you enter what they stand for, such as missing skills, remove them under Statuses.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function CharacterView() {
  const build = selectedOf(state.value);
  const editor = isCharacter(build) ? editorOf(build) : undefined;
  if (!editor) {
    const lead = (
      <Lead>
        <Named build={build} /> is bare numbers. A whole character has gear, skills and spells to change.
      </Lead>
    );
    return (
      <View lead={lead} controls={<Roster />}>
        <Invitation why="With a character, Hitdice shows what the game would say about any change." />
      </View>
    );
  }
  const builds = state.value.builds.filter(isCharacter);
  const sheets = answered(
    builds,
    builds.map(({ char }) => sheetOf(char)),
  );
  const { sheet } = editor;
  const other = sheets.find((other) => other.build !== build);
  const change = other && describeChange(other, sheet).split(", ").filter(Boolean);
  const lead = (
    <Lead warning={warningOf(editor.profile)}>
      <Named build={build} /> has AC <b>{decimal(sheet.hundredths.ac / 100)}</b>, EV{" "}
      <b>{decimal(sheet.hundredths.ev / 100)}</b>, SH <b>{decimal(sheet.hundredths.sh / 100)}</b> and <b>{sheet.hp}</b>{" "}
      HP
      {other && change && (
        <>
          :{" "}
          {change.length > 0
            ? `${change.slice(0, 3).join(", ")}${change.length > 3 ? " and more," : ""} against`
            : "the same as"}{" "}
          <Named build={other.build} />
        </>
      )}
      .
    </Lead>
  );
  const controls = (
    <>
      <Roster />
      <Traits editor={editor} />
    </>
  );
  return (
    <View lead={lead} controls={controls}>
      <ImportReport slot={build.slot} />
      <div class="buttons">
        <Button onClick={() => document.getElementById("advice")?.scrollIntoView()}>
          What should I wear, and train? ↓
        </Button>
      </div>
      <div class="pair">
        <Sheets sheets={sheets} editor={editor} />
        <Curves builds={builds} editor={editor} />
        <Equipment editor={editor} />
        <Pack editor={editor} />
        <Conditions editor={editor} />
        <Spells editor={editor} />
      </div>
      <Advice editor={editor} builds={builds} />
      <Invitation why="Add another character to compare with." />
    </View>
  );
}
