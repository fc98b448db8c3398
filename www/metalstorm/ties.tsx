// Where a reading of the post decides which of two builds kills sooner.
import type { ComponentChildren } from "preact";
import { decimal } from "../format";
import { nameOf } from "../state/builds";
import { Card } from "../ui/layout";
import { WorldForm } from "./controls";
import { useOnePart } from "./parts";
import { crushes } from "./reasons";
import { type Build, planOf, type State, state } from "./state";

/** A sentence for each reading that decides between the two. */
export function useTies(
  rivals: Build[],
  now: State = state.value,
): { sentences: string[]; pending?: number; error?: string } {
  // By slot, so that a change of leader is no new question.
  const pair = rivals.toSorted((a, b) => a.slot - b.slot);
  const [first, second] = pair.map((build) => planOf(now, build));
  const { answer, ...status } = useOnePart("ties", first && second && { plans: [first, second] });
  const { wound, crushing_divisors: divisors, kick_decides: kick } = answer ?? {};
  const leader = wound && pair[wound.leader_above];
  const shares = pair.flatMap((build, side) =>
    crushes(build) && divisors ? [`1/${decimal(divisors[side] ?? 0, 1)}`] : [],
  );
  const sentences = [
    leader &&
      `The post gives no size for a wound: they tie at a wound factor of ${decimal(wound.factor_percent)}%, and above it ${nameOf(leader)} wins. This uses ${decimal(now.world.woundFactor)}%.`,
    divisors &&
      `The other reading of crushing blow reverses the order: they tie where a blow takes ${[...new Set(shares)].join(" and ")} of the life left.`,
    kick && "The other reading of the boots' roll reverses the order.",
  ];
  return {
    sentences: sentences.filter((sentence) => typeof sentence === "string"),
    ...status,
  };
}

export function Readings({ children }: { children?: ComponentChildren }) {
  const { builds } = state.value;
  return (
    <Card title="Readings of the post">
      {children}
      <WorldForm
        keys={["woundFactor", "crushing", ...(builds.some(({ style }) => style === "kick") ? (["kick"] as const) : [])]}
      />
      <p class="hint">
        At a wound factor of 100%, a wound takes the hit's damage once more over 5 to 10 seconds: a quarter of it from a
        boss, and half as much from a missile. As posted, the players penalty replaces crushing blow's divisor; additive
        adds it, as the unmodded game does.
      </p>
    </Card>
  );
}
