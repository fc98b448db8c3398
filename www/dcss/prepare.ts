// Gets what a report needs ready off the page's thread, before a dump comes.
import { rehearse } from "../engine/background";
import { compileAhead } from "../engine/editions";
import { queryText } from "../engine/engine";

const character = { species: "Human", xl: 9, str: 15, int: 10, dex: 12, equipment: ["+1 war axe", "+0 chain mail"] };

export async function prepareForDump(): Promise<void> {
  import("./character-views").catch(() => undefined);
  const engine = await compileAhead();
  if (!engine) return;
  rehearse(engine, [
    queryText("monsters", {}),
    queryText("character", { character }),
    queryText("fear", { character, place: "Lair:1" }),
  ]);
}
