import { fresh, useAnswer } from "../../engine/use-answers";
import { inPlainWords, list } from "../../format";
import { Button } from "../../ui/controls";
import { Card, Progress } from "../../ui/layout";
import { Slider } from "../../ui/slider";
import { hasRoom, withVariant } from "../character/comparing";
import type { Editor } from "../character/editing";
import { SCROLLS } from "../profile";
import { state, update } from "../state";
import { aimOf, attackOf, describeGain } from "./goal";

const LIMITS = { min: 0, max: 100, step: 1 };

export function Enchant({ editor }: { editor: Editor }) {
  const { profile, character } = editor;
  const [armour = 0, weapon = 0] = SCROLLS.map((name) => profile.scrolls?.[name]);
  const aim = aimOf(state.value);
  const query = { ...aim, character, attack: attackOf(profile), enchant_armour: armour, enchant_weapon: weapon };
  const asked = useAnswer("best_enchant", armour + weapon > 0 ? query : undefined);
  const { answer } = asked;
  const left = (name: string): number =>
    (answer?.uses ?? []).reduce(
      (left, use) => left - (use.scroll === name ? use.scrolls : 0),
      profile.scrolls?.[name] ?? 0,
    );
  const kept = SCROLLS.filter((name) => fresh(asked) && left(name) > 0).map((name) => `${left(name)} of ${name}`);
  const scrolls = Object.fromEntries(SCROLLS.map((name) => [name, left(name)]));
  const enchanted = answer && { ...editor.changed({ equipment: answer.equipment }), scrolls };
  return (
    <Card title="Scrolls of enchantment">
      {asked.error && <p class="refusal">{inPlainWords(asked.error)}</p>}
      <div role="status" aria-busy={asked.pending !== undefined}>
        {armour + weapon === 0 && <p>Say how many scrolls you have, to see where they do most.</p>}
        {answer && enchanted && answer.uses.length > 0 && (
          <p>
            <b>Read {list(answer.uses.map(({ scrolls, item }) => `${scrolls} on ${item}`))}</b>:{" "}
            {describeGain(answer.now, answer.after, aim.goal)}. {editor.preview(enchanted)}.
          </p>
        )}
        {kept.length > 0 && <p>Keep {list(kept)}: nothing that you wear or wield gains from more.</p>}
      </div>
      {SCROLLS.map((name) => (
        <Slider
          key={name}
          label={name.replace("enchant", "Enchant")}
          value={profile.scrolls?.[name] ?? 0}
          limits={LIMITS}
          range={[0, 20]}
          onChange={(number) => editor.commit({ ...profile, scrolls: { ...profile.scrolls, [name]: number } })}
        />
      ))}
      {enchanted && answer.uses.length > 0 && (
        <>
          <p class="hint">
            This is the best for what you wear now. A scroll is lost with an item that you later replace.
          </p>
          <div class="buttons">
            <Button
              disabled={!hasRoom() || !fresh(asked)}
              onClick={() => update(withVariant(editor, "Enchanted", enchanted))}
            >
              Make the enchanted gear a build
            </Button>
          </div>
        </>
      )}
      <Progress done={asked.pending} />
    </Card>
  );
}
