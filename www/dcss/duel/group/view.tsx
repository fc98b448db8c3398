// The Duel view for all but a plain duel: groups, casters and archers, and fights from a distance.
import { selectedOf } from "../../../state/builds";
import { View } from "../../../ui/layout";
import { notesOf, Others } from "../../by-build";
import { isGroup } from "../../queries";
import { state } from "../../state";
import { DuelControls, DuelLead, NeedsCharacter, settingsOf } from "../frame";
import { roughOdds } from "../odds";
import { useWays } from "../ways";
import { Kills, WaysCard } from "../ways-card";
import { Outcomes, Tactics, WinCurves } from "./cards";
import { useGroupResults } from "./results";
import { GroupVerdict } from "./verdict";

export function GroupFight() {
  const now = state.value;
  const { results, refusals, pending } = useGroupResults(now);
  const result = results.find(({ build }) => build === selectedOf(now));
  const ways = useWays(result?.build);
  const notes = notesOf(results);
  const lead = (
    <DuelLead
      pending={pending}
      warnings={[...(result?.open ? refusals : []), ...(result?.open?.dangers.slice(1) ?? [])]}
    >
      {result && <GroupVerdict result={result} />}
      {result && !isGroup(now) && <Kills build={result.build} {...ways} />}{" "}
      <Others
        results={results.filter((other) => other !== result)}
        figure={({ open, hp, missing }) => (open ? `${roughOdds(open.win)} from ${hp} HP` : missing)}
      />
    </DuelLead>
  );
  return (
    <View lead={lead} first={!result && <NeedsCharacter />} controls={<DuelControls ways={ways} />}>
      {results.length > 0 && (
        <>
          <WinCurves results={results} settings={settingsOf(now)} context={notes} pending={pending} />
          {result?.open && isGroup(now) && <Tactics build={result.build} />}
          <Outcomes results={results} notes={notes} busy={pending !== undefined} />
          {result && <WaysCard build={result.build} {...ways} />}
        </>
      )}
    </View>
  );
}
