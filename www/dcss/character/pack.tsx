import { useState } from "preact/hooks";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Card, Progress } from "../../ui/layout";
import { Gain } from "../advice/gain";
import { goalInWords, opponentOf } from "../advice/goal";
import type { Profile } from "../profile";
import { state } from "../state";
import { Choose } from "./choose";
import { compareWith, hasRoom } from "./comparing";
import { type Editor, itemIn } from "./editing";
import { nameAfter, readingOf, remarkOn } from "./items";
import { useSwaps } from "./swaps";

export function Pack({ editor }: { editor: Editor }) {
  const { profile, sheet, options, commit } = editor;
  const { swaps, pending } = useSwaps(editor);
  const [added, setAdded] = useState("");
  const addedItem = added ? itemIn(profile, added) : undefined;
  const drop = (index: number): void =>
    void undoable(`Dropped ${sheet.spares[index]?.text}.`, () =>
      commit({ ...profile, spares: profile.spares.toSpliced(index, 1) }),
    );
  const add = (item: string): Profile => ({
    ...profile,
    spares: [...profile.spares, itemIn(profile, item)?.text ?? item],
  });
  return (
    <Card title="In the pack">
      <ul class="rows" aria-busy={pending !== undefined}>
        {swaps.map(({ item, index, gain, change, tried }) => {
          const [fits, verb] = [item.use === "worn", item.slot === "weapon" ? "Wield" : "Wear"];
          return (
            <li key={`${index}${item.text}`}>
              <span>
                <Gain gain={gain} /> {item.text}
                <small>{`${change} ${remarkOn(item)}`.trim() || "\u00a0"}</small>
              </span>
              <Button
                look="quiet"
                label={`${verb} ${item.text}`}
                disabled={!fits}
                onClick={() => undoable(`Changed to ${item.text}.`, () => commit(tried()))}
              >
                {verb}
              </Button>
              <Button
                look="quiet"
                label={`Compare with ${item.text}`}
                disabled={!fits || !hasRoom()}
                onClick={() => compareWith(editor, nameAfter(item), tried())}
              >
                Compare
              </Button>
              <Button look="quiet" label={`Drop ${item.text}`} onClick={() => drop(index)}>
                ×
              </Button>
            </li>
          );
        })}
      </ul>
      <p class="hint">
        {swaps.some(({ gain }) => gain !== undefined) &&
          `Each is rated alone, by ${goalInWords(state.value.advice.name)} against ${opponentOf(state.value)}. `}
        To choose which ring comes off, pick the new one in that ring's box under Equipment.
      </p>
      <Progress done={pending} />
      <Choose
        editor={editor}
        label="Add to pack"
        options={options.items.map(([, name]) => name)}
        takesAnyText
        outcome={add}
        onChosen={setAdded}
      />
      <p aria-live="polite" class="hint">
        {addedItem && profile.spares.at(-1) === addedItem.text && readingOf(added, addedItem)}
      </p>
    </Card>
  );
}
