// A character from a dump that was cut short looks whole, so every view says so, and so does its link.
import { Fragment } from "preact";
import { list } from "../format";
import { nameOf } from "../state/builds";
import { undoable } from "../state/undo";
import { Button } from "../ui/controls";
import { type Build, state, update } from "./state";

const flawsOf = ({ char }: Build): string => char?.flaws?.join(" ") ?? "";

function withoutFlaws(build: Build): Build {
  if (!build.char) return build;
  const { flaws: _flaws, ...char } = build.char;
  return { ...build, char };
}

function hide(flaws: string): void {
  update({ builds: state.value.builds.map((build) => (flawsOf(build) === flaws ? withoutFlaws(build) : build)) });
}

/** For beside the answer: what was wrong with each dump, once for all its copies, with a button that hides it. */
export function flawsWarning(builds: Build[]) {
  return [...new Set(builds.map(flawsOf))].filter(Boolean).map((flaws) => {
    const dump = `dump of ${list(builds.filter((build) => flawsOf(build) === flaws).map(nameOf))}`;
    return (
      <Fragment key={flaws}>
        The {dump} needs checking. {flaws}{" "}
        <Button
          look="link"
          label={`Hide this warning on the ${dump}`}
          onClick={() => undoable(`Hid the warning on the ${dump}.`, () => hide(flaws))}
        >
          Hide this
        </Button>
        .
      </Fragment>
    );
  });
}
