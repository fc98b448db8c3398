// A character from a dump that was cut short looks whole, so every view says so, and so does its link.
import { Fragment } from "preact";
import { nameOf } from "../state/builds";
import { undoable } from "../state/undo";
import { Button } from "../ui/controls";
import { type Build, updateBuild } from "./state";

/** For beside the answer: what was wrong with each build's dump, with a button that hides it for good. */
export function flawsWarning(builds: Build[]) {
  return builds.flatMap((build) => {
    if (!build.char?.flaws) return [];
    const { flaws, ...char } = build.char;
    const what = `the warning on the dump of ${nameOf(build)}`;
    return (
      <Fragment key={`flaws${build.slot}`}>
        The dump of {nameOf(build)} needs checking. {flaws.join(" ")}{" "}
        <Button
          look="link"
          label={`Hide this: ${what}`}
          onClick={() => undoable(`Hid ${what}.`, () => updateBuild(build.slot, { char }))}
        >
          Hide this
        </Button>
        .
      </Fragment>
    );
  });
}
