// A spell that is not learnt yet: what it would do here, and what it takes to cast it.
import { fresh, useAnswer } from "../../engine/use-answers";
import { decimal } from "../../format";
import type { Way } from "../../pkg/hitdice";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Picker } from "../../ui/picker";
import { describeTargets, pointsOf, withTraining } from "../advice/training";
import { type CharacterBuild, optionsOf } from "../character/editing";
import { state, updateBuild, updateWays } from "../state";
import { roughChance } from "./odds";
import { waysOf } from "./ways";

/** Completes "It…". */
function effectOf({ turns_to_kill: turns, kills_before_contact: race, chance, notes, usable }: Way): string {
  const bar = usable ? "" : ` ${notes[0]}`;
  if (chance) return `would take hold on ${roughChance(chance)} of casts.${bar}`;
  if (turns === null)
    return `gets no figures here. ${notes.join(" ") || "It would take too many casts, as the monster heals."}`;
  const arrival = race === null ? "" : `, and before it arrives ${roughChance(race)} of the time`;
  return `would kill it in ${decimal(turns, 1)} turns${arrival}.${bar}`;
}

function Trial({ build, spell }: { build: CharacterBuild; spell: string }) {
  const now = state.value;
  const { char } = build;
  const { failure } = now.advice;
  const training = fresh(useAnswer("spell_training", { character: char.character, spell, failure }));
  const targets = training?.targets ?? [];
  const trained = { ...build, char: { ...char, character: withTraining(char.character, targets) } };
  const then = fresh(useAnswer("ways_to_kill", training && waysOf(now, trained, [spell])));
  const way = then?.ways.find(({ name }) => name === spell);
  const learn = (): void => updateBuild(build.slot, { char: { ...char, spells: [...char.spells, spell] } });
  return (
    <>
      <p role="status">
        {!training || !way ? (
          `Working out ${spell}…`
        ) : targets.length > 0 ? (
          <>
            {spell} fails {training.now}% of the time. Train <b>{describeTargets(targets)}</b>, for{" "}
            {decimal(pointsOf(targets))} points, and it fails {training.after}%. Then it {effectOf(way)}
          </>
        ) : (
          <>
            {spell} fails {training.now}% of the time,{" "}
            {training.targets ? "so it needs no training" : `and no training brings that to ${failure}% in this gear`}.
            It {effectOf(way)}
          </>
        )}
      </p>
      <div class="buttons">
        <Button onClick={() => undoable(`Learnt ${spell}.`, learn)}>Learn {spell}</Button>
        <Button look="quiet" onClick={() => updateWays({ name: "" })}>
          Stop trying it
        </Button>
      </div>
    </>
  );
}

export function TrySpell({ build, tried }: { build: CharacterBuild; tried?: string }) {
  const { character, spells } = build.char;
  const others = optionsOf(character)?.spells.flatMap(([name]) => (spells.includes(name) ? [] : [name])) ?? [];
  return (
    <div class="stack">
      <Picker
        label="Try a spell"
        value={tried ?? ""}
        options={others}
        placeholder="One that you have not learnt"
        onPick={(name) => updateWays({ name })}
      />
      {tried && <Trial build={build} spell={tried} />}
    </div>
  );
}
