import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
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
import { Button } from "./controls";
import { Card } from "./layout";

interface RosterProps<B> {
  roster: Roster<B>;
  onChange(roster: Roster<B>): void;
  /** What "Add" starts from. */
  blank: Omit<B, "slot">;
  /** The controls of the selected build. */
  children?: ComponentChildren;
}

/** Chooses, adds, duplicates, renames and removes builds. */
export function RosterCard<B extends Slotted>({ roster, onChange, blank, children }: RosterProps<B>) {
  const { builds } = roster;
  const selected = selectedOf(roster);
  const full = builds.length >= MOST_BUILDS;
  const group = useId();
  const actions = (
    <div class="actions">
      <Button look="quiet" disabled={full} onClick={() => onChange(withAdded(roster, blank))}>
        Add
      </Button>
      <Button look="quiet" disabled={full} onClick={() => onChange(withAdded(roster, selected))}>
        Duplicate
      </Button>
      <Button look="quiet" disabled={builds.length === 1} onClick={() => onChange(withRemoved(roster, selected.slot))}>
        Remove
      </Button>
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
    </Card>
  );
}
