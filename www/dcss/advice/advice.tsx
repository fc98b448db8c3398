import { nameOf } from "../../state/builds";
import { Segments } from "../../ui/controls";
import { Card } from "../../ui/layout";
import type { CharacterBuild, Editor } from "../character/editing";
import { killingBy, killsByOf } from "../profile";
import { state, updateAdvice } from "../state";
import { Conditions } from "./best-gear";
import { BreakEven, SpellTraining } from "./break-even";
import { Enchant } from "./enchant";
import { PickOne } from "./pick-one";

const GOALS = [
  ["cost_per_kill", "Least HP lost per kill"],
  ["damage_taken", "Least damage per turn"],
] as const;

const WAYS = [
  ["weapon", "A weapon"],
  ["launcher", "A launcher"],
  ["spells", "Spells"],
] as const;

export function Goal({ editor }: { editor: Editor }) {
  return (
    <Card title={`Advice for ${nameOf(editor.build)}`}>
      <Segments
        label="The goal"
        value={state.value.advice.name}
        options={GOALS}
        onChange={(name) => updateAdvice({ name })}
      />
      <p class="hint">
        HP lost per kill weighs your attack and your defence together, as if you could not die. The opponent can be a
        whole place: type Lair as the monster.
      </p>
      <div class="kills-by">
        <span aria-hidden="true">You kill by</span>
        <Segments
          label="You kill by"
          value={killsByOf(editor.profile)}
          options={WAYS}
          onChange={(way) => editor.commit(killingBy(editor.profile, way))}
        />
      </div>
      <p class="hint">
        {editor.profile.killsBy
          ? "That was chosen, or read from the dump's table of actions."
          : "That is what your skills suggest."}{" "}
        Gear and training are scored by that attack alone.
      </p>
      <Conditions editor={editor} />
    </Card>
  );
}

export function MoreAdvice({ editor, builds }: { editor: Editor; builds: CharacterBuild[] }) {
  return (
    <div class="pair">
      <Enchant editor={editor} />
      <PickOne editor={editor} />
      <BreakEven editor={editor} builds={builds} />
      <SpellTraining editor={editor} />
    </div>
  );
}
