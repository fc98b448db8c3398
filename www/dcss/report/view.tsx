// One screen for a character on a floor: what killed it, what to fear, wear and train, and where to go next.
import { useLayoutEffect } from "preact/hooks";
import { statusOf } from "../../engine/use-answers";
import { list } from "../../format";
import type { DumpAnswer } from "../../pkg/hitdice";
import { nameOf, selectedOf } from "../../state/builds";
import { asOptions, Button, Select } from "../../ui/controls";
import { CopyForForum } from "../../ui/copy";
import { focusAnswerIfDue } from "../../ui/focus";
import { plain, post } from "../../ui/forum";
import { Fold, Lead, Named, Notes, View } from "../../ui/layout";
import { Roster } from "../builds";
import { type CharacterBuild, type Editor, editorOf, isCharacter } from "../character/editing";
import { Invitation } from "../character/ready";
import { Since } from "../character/since";
import { flawsWarning } from "../flaws";
import { dumpOf } from "../imported";
import { sheetIn } from "../numbers";
import { withoutPassing } from "../passing";
import { monstersOf } from "../queries";
import { hasCensus, nextPlacesOf, useFear, useReadiness } from "../readiness";
import { state, update } from "../state";
import { advising, openCard, useTrain, useWear } from "./advice";
import { ReportCard } from "./card";
import { useDeath } from "./death";
import { fearSection, nextSection, verdictOn } from "./fear";
import { useAsOpponent } from "./opponent";
import { inMarkdown, type Section } from "./section";

function agreementOf({ differences, resistances, failures, powers, mp }: DumpAnswer): string {
  const others = [...resistances, ...failures, ...powers, ...(mp ? [mp] : [])].filter(({ cause }) => cause !== null);
  if (differences.length > 0) return `${list(differences.map(({ number }) => number))} adjusted to match your dump`;
  return others.length > 0 ? "some numbers differ from your dump" : "numbers match your dump";
}

function factsOf({ character, sheet, profile }: Editor): string {
  const hp = profile.death ? sheet.hp : `${Math.max(1, sheet.hp - profile.wounds)}/${sheet.hp}`;
  const version = profile.version ? ` · version ${profile.version}, under today's rules` : "";
  const god = character.god ? ` · ${character.god}` : "";
  return `XL ${character.xl}${god} · ${hp} HP · AC ${sheet.ac} · EV ${sheet.ev} · SH ${sheet.sh}${version}`;
}

function Pickers({ place }: { place: string }) {
  const { builds, selected } = state.value;
  return (
    <>
      {builds.length > 1 && (
        <Select
          label="Build"
          value={selected}
          options={builds.map((build) => [build.slot, nameOf(build)])}
          onChange={(selected) => update({ selected })}
        />
      )}
      <Select
        label="Floor"
        value={place}
        options={asOptions(monstersOf("dcss-0.34").floors)}
        onChange={(place) => update({ place })}
      />
    </>
  );
}

/** `editor` is of the build without its passing statuses. */
function Report({ build, editor }: { build: CharacterBuild; editor: Editor }) {
  const { profile } = editor;
  const [now, dump] = [state.value, dumpOf(build)];
  const places = nextPlacesOf(profile);
  const place = hasCensus(now.place) ? now.place : (places[0] ?? "D:1");

  // The workers take these in this order.
  const death = useDeath(profile, build.char.character.statuses);
  const feared = useFear(profile, place);
  const wear = useWear(advising(now, place), editor);
  const train = useTrain(advising(now, place), editor);
  const elsewhere = feared.isRated ? places.filter((other) => other !== place) : [];
  const [readiness = {}] = useReadiness([profile], elsewhere);

  const fear = fearSection(feared);
  const next = nextSection(feared.isRated ? readiness : { pending: feared.error ? undefined : 0 });
  useAsOpponent(dump, feared.answer?.fear[0], feared.isRated);
  useLayoutEffect(focusAnswerIfDue);

  const sections = [death, fear, wear, train, next].filter((section): section is Section => section !== undefined);
  const isDone = statusOf(...sections).pending === undefined;
  const verdict = profile.death ? `died on ${place}. ${profile.death.told}.` : verdictOn(place, feared);
  const passing = sheetIn(build)?.passing ?? [];
  const warnings = [
    now.place !== place &&
      `${now.place ? `${now.place} has no usual fights` : "No floor is known"}, so this is for ${place}.`,
    passing.length > 0 && `Passing statuses are left out: ${list(passing)}.`,
  ].filter((warning) => warning !== false);
  const heading = [`**${plain(nameOf(build))}** ${plain(verdict)}`, plain(factsOf(editor)), ...warnings.map(plain)];
  return (
    <main class="report">
      <header>
        <div class="lead" tabIndex={-1}>
          <Lead warning={flawsWarning([build])}>
            <Named build={build} /> {verdict}
          </Lead>
          <p class="hint">
            {factsOf(editor)}
            {dump && " · "}
            {dump && (
              <Button look="link" onClick={() => openCard("Imported")}>
                {agreementOf(dump)}
              </Button>
            )}
            {warnings.length > 0 && <span class="override"> · {warnings.join(" ")}</span>}
          </p>
        </div>
        <div class="buttons">
          <Pickers place={place} />
          <CopyForForum disabled={!isDone} text={() => post(...heading, ...sections.map(inMarkdown))} />
        </div>
      </header>
      <Since editor={{ ...editor, build }} />
      {death && <ReportCard section={death} across />}
      <div class="columns">
        <ReportCard section={fear} />
        <ReportCard section={wear} />
        <ReportCard section={train} />
      </div>
      {(next.pending !== undefined || next.lines.length > 0) && <ReportCard section={next} across />}
      <Fold title="What these numbers leave out">
        <Notes notes={[...(dump?.notes ?? []), ...editor.sheet.notes, ...(feared.answer?.notes ?? [])]} />
      </Fold>
    </main>
  );
}

export function ReportView() {
  const build = selectedOf(state.value);
  const editor = isCharacter(build) && editorOf({ ...build, char: withoutPassing(build.char) });
  if (editor) return <Report build={build} editor={editor} />;
  const lead = <Lead>Paste your dump to see what on your floor can kill you, and what to wear and train.</Lead>;
  return <View lead={lead} first={<Invitation why="A report needs a whole character." />} controls={<Roster />} />;
}
