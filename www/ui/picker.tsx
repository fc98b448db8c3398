import { useCombobox } from "downshift";
import { matchSorter } from "match-sorter";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../format";

interface PickerProps {
  label: string;
  value: string;
  options: string[];
  /** Other names, in lower case, that stand for an option when they are typed in full. */
  aliases?: Map<string, string>;
  onPick(value: string): void;
  placeholder?: string;
  /** Advice for when nothing matches. */
  whenNone?: string;
  /** Takes text that is none of the options, on Enter or on leaving the box. */
  takesAnyText?: boolean;
  /** A few words beside the option that is hovered or focused. */
  preview?(option: string): string;
}

const MOST_SHOWN = 60;

const tidy = (text: string): string => text.trim().replace(/\s+/g, " ").replaceAll("’", "'");

/** A few scattered letters match almost anything, so only a longer search may have slips. */
const SHORTEST_WITH_SLIPS = 5;

/** With a plus, brackets or a quoted name it is an item in full, not a search. */
const ITEM_IN_FULL = /^[+−-]\d|[{("“]/;

/** A preview makes its option taller, which at the foot of the list would hide it. */
const reveal = (preview: HTMLElement | null): void => preview?.scrollIntoView({ block: "nearest" });

function matches(options: string[], search: string, aliases?: Map<string, string>): string[] {
  const exact = options.filter((option) => option.toLowerCase() === search.toLowerCase());
  const meant = aliases?.get(search.toLowerCase());
  const words = search.toLowerCase().split(" ");
  const holding = options.filter((option) => words.every((word) => option.toLowerCase().includes(word)));
  const pool = holding.length > 0 || search.length < SHORTEST_WITH_SLIPS ? holding : options;
  // Of equally good matches, the shortest is likeliest to be meant.
  const ranked = matchSorter(pool, search, { baseSort: (a, b) => a.item.length - b.item.length });
  return [...new Set([...exact, ...(meant ? [meant] : []), ...ranked, ...holding])];
}

/** A box that searches as you type. */
export function Picker(props: PickerProps) {
  const { label, value, options, aliases, onPick, placeholder, whenNone, takesAnyText, preview } = props;
  const [typed, setTyped] = useState<string>();
  const items = useMemo(() => {
    const search = tidy(typed ?? "");
    if (search === "") return options.slice(0, MOST_SHOWN);
    const found = matches(options, search, aliases).slice(0, MOST_SHOWN);
    const listed = found[0]?.toLowerCase() === search.toLowerCase();
    return takesAnyText && !listed ? (ITEM_IN_FULL.test(search) ? [search, ...found] : [...found, search]) : found;
  }, [options, aliases, typed, takesAnyText]);

  // A choice stays selected, so that the next search replaces it.
  const element = useRef<HTMLInputElement>(null);
  const selectChoice = (): void => {
    if (typed === undefined && element.current === document.activeElement) element.current?.select();
  };
  useLayoutEffect(selectChoice, [typed, value]);

  const box = useCombobox<string>({
    items,
    inputValue: typed ?? value,
    selectedItem: null,
    defaultHighlightedIndex: typed ? 0 : -1,
    onSelectedItemChange({ selectedItem }) {
      setTyped(undefined);
      if (selectedItem) onPick(selectedItem);
    },
    stateReducer(_, { type, changes }) {
      const { InputChange, InputKeyDownEnter } = useCombobox.stateChangeTypes;
      // With nothing to pick, Enter keeps the text and the message.
      if (type === InputKeyDownEnter && items.length === 0) return { ...changes, isOpen: true };
      return type === InputChange ? { ...changes, highlightedIndex: 0 } : changes;
    },
    onIsOpenChange: ({ isOpen }) => isOpen || setTyped(undefined),
    getA11yStatusMessage: ({ isOpen }) => (isOpen ? plural(items.length, "suggestion") : ""),
  });
  const input = box.getInputProps({
    ref: element,
    placeholder,
    spellcheck: false,
    onFocus: selectChoice,
    onMouseDown(event: Event) {
      // Free text is there to be corrected, so a click places the caret in it. Any other choice is searched afresh.
      if (takesAnyText || typed !== undefined) return;
      event.preventDefault();
      element.current?.focus();
      selectChoice();
    },
    onChange: (event: Event) => setTyped((event.currentTarget as HTMLInputElement).value),
  });
  return (
    <div class="field picker">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Downshift ties the two together. */}
      <label {...box.getLabelProps()}>{label}</label>
      <input {...input} />
      <ul {...box.getMenuProps()} hidden={!box.isOpen || items.length === 0}>
        {box.isOpen &&
          items.map((item, index) => (
            <li
              key={item}
              class={index === box.highlightedIndex ? "current" : ""}
              {...box.getItemProps({ item, index })}
            >
              {item}
              {index === box.highlightedIndex && preview && <small ref={reveal}>{preview(item)}</small>}
            </li>
          ))}
      </ul>
      {box.isOpen && items.length === 0 && (
        <p class="fault">
          Nothing matches “{typed}”. {whenNone}
        </p>
      )}
    </div>
  );
}
