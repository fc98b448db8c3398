import { useState } from "preact/hooks";
import { capitalised, plural } from "../../format";
import type { ItemAnswer, Slot } from "../../pkg/hitdice";
import { MOST_BUILDS, withAdded } from "../../state/builds";
import { Button } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { type Profile, sheetOf } from "../profile";
import { state, update } from "../state";
import { Choose } from "./choose";
import { type Editor, takenOff, wearing } from "./editing";

const NOTHING = "nothing";

const USES: Record<ItemAnswer["use"], string> = {
  worn: "",
  melded: "Melded: it gives nothing in this form.",
  does_not_fit: "This character cannot use it.",
  no_free_slot: "There is no free slot for it.",
};

const remarkOn = ({ use, not_counted }: ItemAnswer): string =>
  USES[use] || (not_counted.length > 0 ? `Not counted: ${not_counted.join(", ")}.` : "");

const slotLabel = (slot: Slot): string => (slot === "offhand" ? "Off hand" : capitalised(slot));

export function Equipment({ editor }: { editor: Editor }) {
  const { profile, sheet, options } = editor;
  const slots = [...new Set([...sheet.free_slots.map(([slot]) => slot), ...sheet.equipment.map(({ slot }) => slot)])];
  const rowsOf = (slot: Slot) => {
    const worn = sheet.equipment.flatMap((item, index) => (item.slot === slot ? [{ item, index }] : []));
    const hasRoom = worn.length === 0 || sheet.free_slots.some(([free, count]) => free === slot && count > 0);
    const spares = profile.spares.filter(
      (_, index) => sheet.spares[index]?.slot === slot && sheet.spares[index]?.use === "worn",
    );
    const choices = [
      ...new Set([NOTHING, ...spares, ...options.items.flatMap(([fits, name]) => (fits === slot ? [name] : []))]),
    ];
    const objection = (text: string): string | undefined => {
      const item = sheetOf({ ...profile, spares: [text] }).answer?.spares[0];
      return item && item.slot !== slot
        ? `That goes in the slot ${slotLabel(item.slot)}.`
        : item && USES[item.use]
          ? USES[item.use]
          : undefined;
    };
    return [...worn, ...(hasRoom ? [undefined] : [])].map((row, count, rows) => {
      const bare = row ? takenOff(profile, row.index) : profile;
      const label = slotLabel(slot) + (rows.length > 1 ? ` ${count + 1}` : "");
      return (
        <div key={`${slot}${count}`}>
          <Choose
            editor={editor}
            label={label}
            value={row?.item.text}
            placeholder={NOTHING}
            options={choices}
            takesAnyText
            objection={objection}
            outcome={(item) => (item === NOTHING ? bare : wearing(bare, item))}
          />
          {row && <p class="hint remark">{remarkOn(row.item)}</p>}
        </div>
      );
    });
  };
  return (
    <Card title="Equipment">
      <div class="stack">{slots.flatMap(rowsOf)}</div>
      <p class="hint">
        Pick an item, or type it as the game prints it, such as +2 ring mail of fire resistance, or +1 cloak{" "}
        {"{rC+ Dex+3}"}.
      </p>
    </Card>
  );
}

/** Adds a copy of the build with one thing changed. The original stays selected, so that it can be varied again. */
export function compareWith({ build }: Editor, name: string, char: Profile): void {
  update({ ...withAdded(state.value, { ...build, name, char }), selected: build.slot });
}

/** "Ring mail of cold resistance", which reads as a name in a sentence. */
const nameAfter = ({ text }: ItemAnswer): string => capitalised(text.replace(/^[+-]\d+ | ?\{.*/g, ""));

export const hasRoom = (): boolean => state.value.builds.length < MOST_BUILDS;

export function Pack({ editor }: { editor: Editor }) {
  const { profile, sheet, options, commit, preview } = editor;
  const [pointed, setPointed] = useState<number>();
  const [dropped, setDropped] = useState<string>();
  const drop = (index: number): void => {
    setDropped(sheet.spares[index]?.text);
    commit({ ...profile, spares: profile.spares.toSpliced(index, 1) });
  };
  const replaced = ({ spares }: Profile): string => {
    const taken = spares.slice(profile.spares.length - 1);
    return taken.length > 0 ? `In place of ${taken.join(" and ")}: ` : "";
  };
  const add = (item: string): Profile => ({
    ...profile,
    spares: [...profile.spares, sheetOf({ ...profile, spares: [item] }).answer?.spares[0]?.text ?? item],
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
              <Button look="quiet" label={`${verb} ${item.text}`} disabled={!fits} onClick={() => commit(tried())}>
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
      <p role="status" class="unseen">
        {dropped && `Dropped ${dropped}. The pack holds ${plural(sheet.spares.length, "item")}.`}
      </p>
      <p class="hint">
        To choose which ring comes off, pick the new one in that ring's box under Equipment. The browser's Back undoes
        any change.
      </p>
      <Choose
        editor={editor}
        label="Add to pack"
        options={options.items.map(([, name]) => name)}
        takesAnyText
        outcome={add}
      />
    </Card>
  );
}
