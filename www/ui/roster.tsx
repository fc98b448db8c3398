import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import {
  LONGEST_NAME,
  MOST_BUILDS,
  nameOf,
  type Roster,
  type Slotted,
  selectedOf,
  withAdded,
  withChanges,
  withRemoved,
} from "../state/builds";
import { printable } from "../state/codec";
import { nextUndo, undo, undoable } from "../state/undo";
import { Button } from "./controls";
import { Card, Fold } from "./layout";
import { onDemand } from "./on-demand";

interface RosterProps<B> {
  roster: Roster<B>;
  onChange(roster: Roster<B>): void;
  /** What "Add" starts from. */
  blank: Omit<B, "slot">;
  /** The controls of the selected build. */
  children?: ComponentChildren;
}

/** Chooses, adds, duplicates, renames, removes, saves and loads builds. */
export function RosterCard<B extends Slotted>({ roster, onChange, blank, children }: RosterProps<B>) {
  const { builds } = roster;
  const selected = selectedOf(roster);
  const full = builds.length >= MOST_BUILDS;
  const group = useId();
  const remove = (): void =>
    undoable(`Removed ${nameOf(selected)}.`, () => onChange(withRemoved(roster, selected.slot)));
  const actions = (
    <div class="actions">
      <Button look="quiet" disabled={full} onClick={() => onChange(withAdded(roster, blank))}>
        Add
      </Button>
      <Button look="quiet" disabled={full} onClick={() => onChange(withAdded(roster, selected))}>
        Duplicate
      </Button>
      <Button look="quiet" disabled={builds.length === 1} onClick={remove}>
        Remove
      </Button>
      <UndoButton />
    </div>
  );
  const rename = (name: string): void =>
    onChange(withChanges(roster, selected.slot, { name: printable(name) } as Partial<B>));
  return (
    <Card title="Builds" aside={actions}>
      <fieldset class="chips">
        <legend class="unseen">The build to edit</legend>
        {builds.map((build) => (
          <label key={build.slot} class={`colour-${build.slot}`}>
            <input
              type="radio"
              name={group}
              checked={build === selected}
              onChange={() => onChange({ builds, selected: build.slot })}
            />
            <span>{nameOf(build)}</span>
          </label>
        ))}
      </fieldset>
      <div class={`stack colour-${selected.slot}`} key={selected.slot}>
        <label class="inline">
          <span>Name</span>
          <input
            value={selected.name}
            placeholder={nameOf(selected)}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
        </label>
        {children}
      </div>
      <Fold title="Save and load">
        <LateShelf />
      </Fold>
    </Card>
  );
}

/** Stays after the toast has gone. */
function UndoButton() {
  const label = nextUndo.value ? `Undo: ${nextUndo.value.what}` : "Nothing to undo";
  return (
    <button type="button" class="quiet" disabled={!nextUndo.value} aria-label={label} title={label} onClick={undo}>
      Undo
    </button>
  );
}

function LateShelf() {
  const [script, setScript] = useState<{ Shelf: ComponentType }>();
  useEffect(() => void onDemand("The saved builds could not be shown.", () => import("./shelf")).then(setScript), []);
  return script ? <script.Shelf /> : null;
}
