import { useState } from "preact/hooks";
import { inPlainWords } from "../../format";
import { undoable } from "../../state/undo";
import { Picker } from "../../ui/picker";
import type { Profile } from "../profile";
import type { Editor } from "./editing";

interface ChooseProps {
  editor: Editor;
  label: string;
  value?: string;
  options: string[];
  placeholder?: string;
  takesAnyText?: boolean;
  /** Why this text does not belong here, if it does not. */
  objection?(text: string): string | undefined;
  /** The character as it would be with this option. */
  outcome(option: string): Profile;
  /** Called once an option has been taken. */
  onChosen?(option: string): void;
  /** What picking this option would do, as a sentence, if it is worth an offer to undo. */
  undo?(option: string): string | undefined;
}

/** A picker that previews each option, and keeps a refused one in its box with the reason. */
export function Choose({ editor, value = "", outcome, objection, undo, onChosen, ...picker }: ChooseProps) {
  const [refused, setRefused] = useState<{ text: string; why: string; over: string }>();
  const shown = refused?.over === value ? refused : undefined;
  const pick = (text: string): void => {
    const commit = () => editor.commit(outcome(text));
    const what = undo?.(text);
    const why = objection?.(text) ?? (what ? undoable(what, commit) : commit());
    setRefused(why ? { text, why, over: value } : undefined);
    if (!why) onChosen?.(text);
  };
  return (
    <div>
      <Picker
        {...picker}
        value={shown?.text ?? value}
        onPick={pick}
        preview={(option) => editor.preview(outcome(option))}
      />
      {shown && (
        <p class="fault" role="alert">
          {inPlainWords(shown.why)} {value && `It is still ${value}.`}
        </p>
      )}
    </div>
  );
}
