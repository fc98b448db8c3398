// A dump catches a character at one moment, and what was passing then counts in every view until it is dropped.
import { Fragment } from "preact";
import { list } from "../format";
import { nameOf } from "../state/builds";
import { undoable } from "../state/undo";
import { Button } from "../ui/controls";
import { keepingHp, sheetIn } from "./numbers";
import { type Profile, sheetOf } from "./profile";
import { type Build, updateBuild } from "./state";

export const withoutPassing = (char: Profile): Profile => ({
  ...char,
  character: sheetOf(char).answer?.recovered ?? char.character,
});

function dropPassing(build: Build): void {
  if (build.char) updateBuild(build.slot, { char: keepingHp(build, withoutPassing(build.char)) });
}

/** For beside the answer: each build's passing statuses, with a button that drops them. */
export function passingWarning(builds: Build[]) {
  return builds.flatMap((build) => {
    const passing = sheetIn(build)?.passing ?? [];
    if (passing.length === 0) return [];
    const what = `${list(passing)} from ${nameOf(build)}`;
    return (
      <Fragment key={build.slot}>
        {nameOf(build)} is counted with {passing.length > 1 ? "passing statuses" : "a passing status"}: {list(passing)}.{" "}
        <Button
          look="link"
          label={`Drop ${what}`}
          onClick={() => undoable(`Dropped ${what}.`, () => dropPassing(build))}
        >
          Drop {passing.length > 1 ? "them" : "it"}
        </Button>
        .
      </Fragment>
    );
  });
}
