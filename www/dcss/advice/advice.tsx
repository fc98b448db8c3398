import { nameOf } from "../../state/builds";
import { Segments } from "../../ui/controls";
import { Card } from "../../ui/layout";
import type { CharacterBuild, Editor } from "../character/editing";
import { state, updateAdvice } from "../state";
import { BestGear, Conditions } from "./best-gear";
import { BreakEven, SpellTraining } from "./break-even";
import { Training } from "./training";

const GOALS = [
  ["cost_per_kill", "Least HP lost per kill"],
  ["damage_taken", "Least damage per turn"],
] as const;

export function Advice({ editor, builds }: { editor: Editor; builds: CharacterBuild[] }) {
  return (
    <>
      <div id="advice" tabIndex={-1}>
        <Card title={`Advice for ${nameOf(editor.build)}`}>
          <Segments
            label="The goal"
            value={state.value.advice.name}
            options={GOALS}
            onChange={(name) => updateAdvice({ name })}
          />
          <p class="hint">
            Only melee is counted. HP lost per kill weighs your attack and your defence together, as if you could not
            die. The opponent can be a whole place: type Lair as the monster.
          </p>
          <Conditions editor={editor} />
        </Card>
      </div>
      <BestGear editor={editor} />
      <Training editor={editor} />
      <div class="pair">
        <BreakEven editor={editor} builds={builds} />
        <SpellTraining editor={editor} />
      </div>
    </>
  );
}
