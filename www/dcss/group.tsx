// The controls that make the opponent a group.
import { useMemo } from "preact/hooks";
import { askOnce } from "../engine/engine";
import type { MonsterInput } from "../pkg/hitdice";
import { report, waitingFor } from "../state/notices";
import { undoable } from "../state/undo";
import { Button } from "../ui/controls";
import { Picker } from "../ui/picker";
import { asOpponent, membersFrom, movedTo } from "./members";
import { foeOf, isGroup, membersOf, sizeOf } from "./queries";
import { type Foe, MOST_FOES, opponent, state, update } from "./state";

const setMembers = (members: Foe[]): void => update(asOpponent(members));

/** Its band on the floor that Threats shows, if it has one there, and otherwise on the floor where it is most at home. */
async function addBand(): Promise<void> {
  const { foe, place } = state.peek();
  const ask = (place?: string) => waitingFor("Finding its band…", askOnce("band", { monster: foe.name, place }));
  const here = await ask(place || undefined);
  const { answer, error } = here.answer?.chance ? here : await ask();
  if (error !== undefined) report({ title: "Its band could not be found.", details: [error] });
  else if (state.peek().foe === foe) setMembers([foe, ...membersFrom(answer.usual.slice(1))]);
}

export function GroupActions({ leads }: { leads: boolean }) {
  const now = opponent.value;
  if (isGroup(now)) return null;
  return (
    <>
      {leads && (
        <Button look="quiet" onClick={addBand}>
          With its band
        </Button>
      )}
      <Button look="quiet" label="Add another monster" onClick={() => setMembers([{ ...now.foe, count: 2 }])}>
        More
      </Button>
    </>
  );
}

export function GroupEditor({ choices }: { choices: Map<string, MonsterInput> }) {
  const members = membersOf(opponent.value);
  const names = useMemo(() => [...choices.keys()], [choices]);
  const isFull = sizeOf(members) >= MOST_FOES;
  const row = (member: Foe, index: number) => {
    const name = [member.base, member.name || "custom monster"].filter(Boolean).join(" ");
    const setCount = (count: number): void => setMembers(members.with(index, { ...member, count }));
    const remove = (): void => undoable(`Removed the ${name}.`, () => setMembers(members.toSpliced(index, 1)));
    return (
      <li key={index}>
        <span>
          {name} {member.count > 1 && <b>×{member.count}</b>}
        </span>
        <Button
          look="quiet"
          label={`One fewer ${name}`}
          onClick={() => (member.count > 1 ? setCount(member.count - 1) : remove())}
        >
          −
        </Button>
        <Button look="quiet" label={`One more ${name}`} disabled={isFull} onClick={() => setCount(member.count + 1)}>
          +
        </Button>
        <Button
          look="quiet"
          label={`Kill the ${name} sooner`}
          disabled={index === 0}
          onClick={() => setMembers(movedTo(members, index, index - 1))}
        >
          ↑
        </Button>
      </li>
    );
  };
  return (
    <>
      <p class="hint">You kill them in this order. The settings above are for the first.</p>
      <ol class="rows members">{members.map(row)}</ol>
      {isFull ? (
        <p class="hint">A group holds {MOST_FOES} at most.</p>
      ) : (
        <Picker
          label="Add"
          value=""
          options={names}
          placeholder="Another monster"
          onPick={(name) => setMembers([...members, foeOf(choices.get(name) ?? { name })])}
        />
      )}
    </>
  );
}
