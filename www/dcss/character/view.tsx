import { decimal, signed } from "../../format";
import { answered, areMany, selectedOf } from "../../state/builds";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Lead, Named, View } from "../../ui/layout";
import { Goal, MoreAdvice } from "../advice/advice";
import { BestGear } from "../advice/best-gear";
import { overridesOf } from "../advice/goal";
import { Training } from "../advice/training";
import { Roster } from "../builds";
import { flawsWarning } from "../flaws";
import { FoeCard } from "../foe";
import { ImportReport } from "../import-report";
import { dumpOf } from "../imported";
import { passingWarning } from "../passing";
import { type Profile, sheetOf } from "../profile";
import { placeOf } from "../queries";
import { state, updateFoe } from "../state";
import { Curves } from "./curves";
import { editorOf, isCharacter } from "./editing";
import { Equipment } from "./equipment";
import { FirstFloors } from "./first-floors";
import { Pack } from "./pack";
import { Invitation } from "./ready";
import { Sheets } from "./sheets";
import { Since } from "./since";
import { Conditions, Spells, Traits } from "./traits";
import { useVerdicts, VerdictSentence } from "./verdicts";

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

function Overrides() {
  const overrides = overridesOf(state.value);
  if (!overrides || placeOf(state.value)) return null;
  return (
    <p class="hint override">
      The Duel view gave it {overrides}.{" "}
      <Button
        look="link"
        onClick={() =>
          undoable(`Reset the opponent's ${overrides}.`, () => updateFoe({ ac: null, ev: null, hp: null }))
        }
      >
        Reset
      </Button>
    </p>
  );
}

export function CharacterView() {
  const build = selectedOf(state.value);
  const editor = isCharacter(build) ? editorOf(build) : undefined;
  const builds = state.value.builds.filter(isCharacter);
  const { verdicts, refusals, pending } = useVerdicts(editor ? builds : []);
  if (!editor) {
    const lead = (
      <Lead>
        <Named build={build} /> is bare numbers. A whole character has gear, skills and spells to change.
      </Lead>
    );
    const first = <Invitation why="With a character, Hitdice shows what the game would say about any change." />;
    return <View lead={lead} first={first} controls={<Roster />} />;
  }

  const sheets = answered(
    builds,
    builds.map(({ char }) => sheetOf(char)),
  );
  const { sheet } = editor;
  const casts = editor.profile.spells.length > 0 && !sheet.casts_with_hp;
  // The report on an import gives that dump's flaws itself.
  const reported = dumpOf(build)?.flaws;
  const needsChecking = Boolean(reported?.length);
  const unreported = builds.filter(({ char }) => char.flaws !== reported);
  const lead = (
    <Lead
      pending={pending}
      warning={[flawsWarning(unreported), passingWarning(builds), ...refusals, warningOf(editor.profile)]}
    >
      <Named build={build} /> has AC <b>{decimal(sheet.hundredths.ac / 100)}</b>, EV{" "}
      <b>{decimal(sheet.hundredths.ev / 100)}</b>, SH <b>{decimal(sheet.hundredths.sh / 100)}</b>
      {casts ? "," : " and"} <b>{sheet.hp}</b> HP
      {casts && (
        <>
          {" "}
          and <b>{sheet.mp}</b> MP
        </>
      )}
      . <VerdictSentence verdicts={verdicts} selected={editor.build} />
    </Lead>
  );
  const controls = (
    <>
      <FoeCard>
        <Overrides />
      </FoeCard>
      <Roster />
      <Traits editor={editor} />
    </>
  );
  return (
    <View
      lead={lead}
      first={
        <>
          <Since editor={editor} />
          {needsChecking && <ImportReport slot={build.slot} />}
        </>
      }
      controls={controls}
    >
      <FirstFloors builds={builds} selected={editor.build} />
      <div class="pair">
        <Curves builds={builds} editor={editor} />
        <BestGear editor={editor} />
      </div>
      <div class={areMany(builds) ? "pair first-is-wide" : "pair"}>
        <Sheets
          sheets={sheets}
          verdicts={verdicts}
          missing={pending === undefined ? "not rated: see the warning above" : "…"}
          editor={editor}
        />
        <div class="cards">
          <Training editor={editor} />
          <Goal editor={editor} />
        </div>
      </div>
      {!needsChecking && <ImportReport slot={build.slot} />}
      <div class="pair">
        <Equipment editor={editor} />
        <Pack editor={editor} />
        <Conditions editor={editor} />
        <Spells editor={editor} />
      </div>
      <MoreAdvice editor={editor} builds={builds} />
      <Invitation why="Add another character to compare with." />
    </View>
  );
}
