import { dequal } from "dequal/lite";
import { useState } from "preact/hooks";
import { capitalised, list } from "../../format";
import type { ItemAnswer, Slot } from "../../pkg/hitdice";
import { undoable } from "../../state/undo";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import type { Profile } from "../profile";
import { Choose } from "./choose";
import { dropped, type Editor, itemIn, lacking, movedUp, takenOff, wearing, wornIn } from "./editing";
import { nameAfter, readingOf, remarkOn, USES } from "./items";

const NOTHING = "nothing";

const slotLabel = (slot: Slot): string => (slot === "offhand" ? "Off hand" : capitalised(slot));

export function Equipment({ editor }: { editor: Editor }) {
  const { sheet, build } = editor;
  const slots = [...new Set([...sheet.free_slots.map(([slot]) => slot), ...sheet.equipment.map(({ slot }) => slot)])];
  return (
    <Card title="Equipment">
      <div class="stack">
        {slots.map((slot) => (
          <SlotBoxes key={`${build.slot}${slot}`} editor={editor} slot={slot} />
        ))}
      </div>
      <p class="hint">
        Pick an item, or type it as the game prints it, such as +2 ring mail of fire resistance, or +1 cloak{" "}
        {"{rC+ Dex+3}"}.
      </p>
    </Card>
  );
}

/** A box for each item in a slot, and one more if there is room. An emptied box keeps its place, so no ring changes hands. */
function SlotBoxes({ editor, slot }: { editor: Editor; slot: Slot }) {
  const { sheet } = editor;
  const [emptied, setEmptied] = useState<number>();
  const worn: (number | undefined)[] = wornIn(sheet, slot);
  const hasRoom = worn.length === 0 || sheet.free_slots.some(([free, count]) => free === slot && count > 0);
  const boxes = hasRoom ? worn.toSpliced(emptied ?? worn.length, 0, undefined) : worn;
  return (
    <>
      {boxes.map((index, place) => (
        <SlotBox
          key={place}
          {...{ editor, slot, index, place }}
          label={slotLabel(slot) + (boxes.length > 1 ? ` ${place + 1}` : "")}
          onEmptied={(isEmpty) => setEmptied(isEmpty ? place : undefined)}
        />
      ))}
    </>
  );
}

/** What was last put in a box that did not come from the pack, and what it replaced. */
interface Entry {
  typed: string;
  item: ItemAnswer;
  former?: string;
  /** The pack as the entry left it. */
  spares: string[];
  /** Whether the former item is in it. */
  kept: boolean;
  /** What else had to come off, such as a shield for a two-handed weapon. */
  displaced: string[];
}

/** Whether one is the other with a different plus, an ego or other properties. */
function isSameItem(a: ItemAnswer, b: ItemAnswer): boolean {
  const [shorter = "", longer = ""] = [a, b].map(nameAfter).sort((x, y) => x.length - y.length);
  return longer === shorter || (longer.startsWith(`${shorter} of `) && !["ring", "amulet"].includes(a.slot));
}

interface SlotBoxProps {
  editor: Editor;
  label: string;
  slot: Slot;
  /** Of what it holds, in the equipment. */
  index?: number;
  /** Among the boxes of its slot. */
  place: number;
  /** Is told when it is emptied, and when it is filled again. */
  onEmptied(isEmpty: boolean): void;
}

function SlotBox({ editor, label, slot, index, place, onEmptied }: SlotBoxProps) {
  const { profile, sheet, options, commit } = editor;
  const [last, setLast] = useState<Entry>();
  const [held, heldText] = index === undefined ? [] : [sheet.equipment[index], profile.character.equipment?.[index]];
  const entry = last?.item.text === held?.text ? last : undefined;
  const spares = profile.spares.filter((_, at) => sheet.spares[at]?.slot === slot && sheet.spares[at]?.use === "worn");
  const ordinary = options.items.flatMap(([fits, name]) => (fits === slot ? [name] : []));

  const newItem = (text: string): ItemAnswer | undefined =>
    text === NOTHING || spares.includes(text) ? undefined : itemIn(profile, text);
  /** A correction leaves nothing in the pack: the player never had the item that it replaces. */
  const corrects = (item: ItemAnswer | undefined): boolean =>
    Boolean(item && held && (entry || isSameItem(item, held)));
  const outcome = (text: string): Profile => {
    if (text === NOTHING) return index === undefined ? profile : takenOff(profile, index);
    const worn = wearing(profile, text, index);
    if (index === undefined) return movedUp(worn, slot, place);
    return heldText && corrects(newItem(text)) ? dropped(worn, heldText) : worn;
  };
  const objection = (text: string): string | undefined => {
    const item = text === NOTHING ? undefined : itemIn(profile, text);
    return (
      item && (item.slot === slot ? USES[item.use] || undefined : `That goes in the slot ${slotLabel(item.slot)}.`)
    );
  };
  const remember = (typed: string): void => {
    if (typed === NOTHING || !held) onEmptied(typed === NOTHING);
    const item = newItem(typed);
    const former = item?.text === held?.text ? undefined : heldText;
    const after = outcome(typed).spares;
    const displaced = lacking(after, [...profile.spares, heldText ?? ""]);
    setLast(item && { typed, item, former, spares: after, kept: !corrects(item), displaced });
  };
  const drop = (item: string) => undoable(`Dropped ${item}.`, () => commit(dropped(profile, item)));
  const keep = (item: string) => commit({ ...profile, spares: [...profile.spares, item] });
  const { former, displaced = [] } = entry && dequal(entry.spares, profile.spares) ? entry : {};
  return (
    <div>
      <Choose
        {...{ editor, label, objection, outcome }}
        value={held?.text}
        placeholder={NOTHING}
        options={[...new Set([NOTHING, ...spares, ...ordinary])]}
        takesAnyText
        undo={(text) => held && (text === NOTHING ? `Took off ${held.text}.` : `Replaced ${held.text}.`)}
        onChosen={remember}
      />
      <p class="hint remark" aria-live="polite">
        {entry && readingOf(entry.typed, entry.item)} {held && <span class="override">{remarkOn(held)}</span>}{" "}
        {displaced.length > 0 && <span class="override">To make room, {list(displaced)} came off. </span>}
        {former && (
          <>
            {entry?.kept ? `${former} is now in the pack.` : `It replaces ${former}.`}{" "}
            <Button look="link" onClick={() => (entry?.kept ? drop(former) : keep(former))}>
              {entry?.kept ? "Drop it" : "Keep that in the pack"}
            </Button>
          </>
        )}
      </p>
    </div>
  );
}
