import { dragAndRepaint, FRAME_MS, range, report } from "./measure.mjs";

const TARGET = "target=monster,level:60,life:2000,armour:1200,rating:1800,damage:120,experience:3000";
const BUILDS =
  "a=One,level:60,rating:2000,min:80,max:160,crushing:25,fire:200&b=Two,level:50,rating:4500,min:110,max:190";

export async function metalstorm({ open }) {
  for (const [view, slider, map] of [
    ["attack", "Dexterity", "by attack rating"],
    ["defence", "Its pierce", "by pierce"],
    ["loot", "Players", "Experience, by level"],
  ]) {
    const page = await open(`game=metalstorm&view=${view}&world=hell&${TARGET}&${BUILDS}`);
    await page.getByRole("region", { name: map }).scrollIntoViewIfNeeded();
    const { drag, text } = await dragAndRepaint(page, slider, range(60, 30), range(2, 30));
    report(`${view}, with its heatmap in sight, ${slider}`, text, "a frame", drag <= FRAME_MS);
    await page.close();
  }
}
