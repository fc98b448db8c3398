// The items of a shop or an acquirement, ranked by what each adds to the best outfit.
import { useAnswer } from "../../engine/use-answers";
import { decimal, inPlainWords } from "../../format";
import type { OfferAnswer, Suggestion } from "../../pkg/hitdice";
import { Button } from "../../ui/controls";
import { Card, Fold, Notes, Progress } from "../../ui/layout";
import { hasRoom, withVariant } from "../character/comparing";
import { type Editor, lacking } from "../character/editing";
import { state, update, updateAdvice } from "../state";
import { keepOf, swaps } from "./best-gear";
import { Gain } from "./gain";
import { aimOf, attackOf, describeGain, LEAST_GAIN } from "./goal";

const LONGEST = 4000;
const EXAMPLE = "a -  240 gold   a +2 war axe of flaming\nthe +3 plate armour of Plenty {rF+ Str+3}";

export function PickOne({ editor }: { editor: Editor }) {
  const now = state.value;
  const { profile, character, sheet } = editor;
  const lines = now.advice.offers.split("|");
  const offers = lines.filter((line) => line.trim() !== "");
  const aim = aimOf(now);
  const query = {
    ...aim,
    character,
    attack: attackOf(profile),
    spares: profile.spares,
    keep: keepOf(now, editor),
    offers,
  };
  const { answer, error, pending } = useAnswer("pick_one", offers.length > 0 ? query : undefined);
  const owned = [...sheet.equipment, ...sheet.spares].map(({ text }) => text);
  const dressed = ({ equipment }: Suggestion) => ({
    ...editor.changed({ equipment }),
    spares: lacking(owned, equipment),
  });
  const row = ({ item, price, gain, outfit, why }: OfferAnswer, index: number) => (
    <li key={index}>
      <span>
        <Gain gain={gain} /> {item}
        {price !== null && `, for ${decimal(price)} gold`}
        <small>
          {outfit
            ? `${swaps(outfit)}. ${editor.preview(dressed(outfit))}. ${outfit.notes.join(" ")}`
            : inPlainWords(why ?? "")}
        </small>
      </span>
      {outfit && (
        <Button
          look="quiet"
          label={`Make the outfit with ${item} a build`}
          disabled={!hasRoom() || pending !== undefined}
          onClick={() => update(withVariant(editor, "Picked", dressed(outfit)))}
        >
          Try
        </Button>
      )}
    </li>
  );
  const best = answer?.offers[0];
  return (
    <Card title="Pick one">
      <p role="status" aria-busy={pending !== undefined}>
        {offers.length === 0 && "Type or paste the items of a shop or an acquirement, one on each line."}
        {answer &&
          (best?.outfit && (best.gain ?? 0) >= LEAST_GAIN ? (
            <>
              <b>Take {best.item}</b>: {describeGain(answer.without, best.outfit, aim.goal)}, against the best that you
              can wear without it.
            </>
          ) : (
            "None of these adds to the best that you can wear already."
          ))}
      </p>
      {error && <p class="refusal">{inPlainWords(error)}</p>}
      <textarea
        aria-label="The items on offer"
        rows={4}
        maxLength={LONGEST}
        spellcheck={false}
        placeholder={EXAMPLE}
        value={lines.join("\n")}
        onInput={({ currentTarget }) =>
          updateAdvice({ offers: currentTarget.value.replaceAll("\t", " ").replaceAll("\n", "|") })
        }
      />
      {answer && (
        <>
          <ul class="rows advice">{answer.offers.map(row)}</ul>
          {best?.outfit && (
            <Fold title="The whole outfit with the best of them">
              <p>{best.outfit.equipment.join("; ")}.</p>
            </Fold>
          )}
          <Notes notes={answer.notes} />
        </>
      )}
      <Progress done={pending} />
    </Card>
  );
}
