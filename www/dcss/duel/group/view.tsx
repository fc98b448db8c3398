// The Duel view for all but a plain duel: groups, casters and archers, and fights from a distance.
import { selectedOf } from "../../../state/builds";
import { View } from "../../../ui/layout";
import { notesOf, Others } from "../../by-build";
import { isGroup } from "../../queries";
import { state } from "../../state";
import { DuelControls, DuelLead, NeedsCharacter, settingsOf } from "../frame";
import { roughOdds } from "../odds";
import { Potions } from "../potions";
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
  const dangers = new Set([result?.open, result?.corridor].flatMap((fight) => fight?.dangers ?? []));
  const further = [...dangers].filter((danger) => danger !== result?.open?.dangers[0]);
  const lead = (
    <DuelLead pending={pending} warnings={[...(result?.open ? refusals : []), ...further]}>
      {result && <GroupVerdict result={result} />}
      {result && !isGroup(now) && <Kills build={result.build} {...ways} />}{" "}
      <Others
        results={results.filter((other) => other !== result)}
        figure={({ open, hp, missing }) => (open ? `${roughOdds(open.win_with_hexes)} from ${hp} HP` : missing)}
      />
    </DuelLead>
  );
  return (
    <View lead={lead} first={!result && <NeedsCharacter />} controls={<DuelControls ways={ways} />}>
      {results.length > 0 && (
        <>
          <WinCurves results={results} settings={settingsOf(now)} context={notes} pending={pending} />
          {result?.open && isGroup(now) && <Tactics build={result.build} />}
          {result && <Potions build={result.build} />}
          <Outcomes results={results} notes={notes} busy={pending !== undefined} />
          {result && <WaysCard build={result.build} {...ways} />}
        </>
      )}
    </View>
  );
}
