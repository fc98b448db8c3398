import { useState } from "preact/hooks";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import type { Profile } from "../profile";
import { Choose } from "./choose";
import { compareWith, hasRoom } from "./comparing";
import { type Editor, itemIn, wearing } from "./editing";
import { nameAfter, readingOf, remarkOn } from "./items";

export function Pack({ editor }: { editor: Editor }) {
  const { profile, sheet, options, commit, preview } = editor;
  const [pointed, setPointed] = useState<number>();
  const [added, setAdded] = useState("");
  const addedItem = added ? itemIn(profile, added) : undefined;
  const drop = (index: number): void =>
    void undoable(`Dropped ${sheet.spares[index]?.text}.`, () =>
      commit({ ...profile, spares: profile.spares.toSpliced(index, 1) }),
    );
  const replaced = ({ spares }: Profile): string => {
    const taken = spares.slice(profile.spares.length - 1);
    return taken.length > 0 ? `In place of ${taken.join(" and ")}: ` : "";
  };
  const add = (item: string): Profile => ({
    ...profile,
    spares: [...profile.spares, itemIn(profile, item)?.text ?? item],
  });
  return (
    <Card title="In the pack">
      <ul class="rows">
        {sheet.spares.map((item, index) => {
          const tried = () => wearing(profile, profile.spares[index] ?? "");
          const [fits, verb] = [item.use === "worn", item.slot === "weapon" ? "Wield" : "Wear"];
          return (
            <li
              key={`${index}${item.text}`}
              onPointerEnter={() => setPointed(index)}
              onFocusIn={() => setPointed(index)}
            >
              <span>
                {item.text}
                <small>
                  {fits && pointed === index
                    ? `${replaced(tried())}${preview(tried())}. ${remarkOn(item)}`
                    : remarkOn(item) || "\u00a0"}
                </small>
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
      <p class="hint">To choose which ring comes off, pick the new one in that ring's box under Equipment.</p>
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
