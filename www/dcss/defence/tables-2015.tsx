import { fileName, saveTable } from "../../chart/save";
import { NumberTable, type Table } from "../../chart/table";
import { askNow } from "../../engine/engine";
import type { RuleSet } from "../../pkg/hitdice";
import { selectedOf } from "../../state/builds";
import { Button, Segments } from "../../ui/controls";
import { goTo } from "../../ui/focus";
import { Card } from "../../ui/layout";
import { defenceOf } from "../queries";
import { rulesInWords } from "../settings";
import { tables as shownTables, state, update } from "../state";

const VERSIONS = [
  ["forum-2015", "As printed"],
  ["dcss-0.15", "What the game really did"],
] as const;

export function showTables(): void {
  if (shownTables.value === "none") update({ tables: "forum-2015" });
  goTo('[aria-label="The forum tables of 2015"]');
}

export function Tables2015() {
  const tables = shownTables.value;
  const hidden = tables === "none";
  const toggle = (
    <Button onClick={hidden ? showTables : () => update({ tables: "none" })}>
      {hidden ? "Show the 2015 tables" : "Hide the 2015 tables"}
    </Button>
  );
  return (
    <Card title="The forum tables of 2015" aside={toggle}>
      {hidden || (
        <>
          <Segments label="Version" value={tables} options={VERSIONS} onChange={(tables) => update({ tables })} />
          <p class="hint">
            By how much AC and EV divided a death yak's damage. The post has two off-by-ones. It gives the second EV die
            one side too few, which makes these factors about 1% too low; and it starts the damage roll at 0 rather than
            1, which leaves them alone but understates the damage. The selected build's cell is marked, if its AC and EV
            are both odd.
          </p>
          <FactorTable rules={tables} gdr={0} />
          <FactorTable rules={tables} gdr={0.34} />
        </>
      )}
    </Card>
  );
}

function FactorTable({ rules, gdr }: { rules: RuleSet; gdr: number }) {
  const { answer } = askNow("grid", {
    rules,
    monster: { name: "death yak" },
    defence: { gdr },
    ac: [1, 35, 2],
    ev: [1, 39, 2],
    measure: "factor",
  });
  if (!answer) return null;
  const { ac = 0, ev = 0 } = defenceOf(selectedOf(state.value), rules);
  const rows = answer.ac.map((head, index) => ({ head, cells: answer.values[index] ?? [] }));
  const table: Table = { corner: "AC \\ EV", columns: answer.ev.map(String), rows, unit: "times" };
  const name = fileName(["reduction factor against a death yak", rulesInWords(rules), `GDR ${gdr}`]);
  return (
    <>
      <header>
        <h3>GDR {gdr}</h3>
        <Button look="quiet" label={`Save as CSV: GDR ${gdr}`} onClick={() => saveTable(name, table)}>
          CSV
        </Button>
      </header>
      <NumberTable
        label={`GDR ${gdr}`}
        table={table}
        marked={[ac, String(ev)]}
        format={(factor) => factor.toFixed(2)}
      />
    </>
  );
}
