// A user's program, which is compiled and run beside the installed package.
import { ask, Refusal } from "hitdice";

const defence = { ac: 19, ev: 9, gdr: 0.34 };
console.log(ask("incoming", { rules: "forum-2015", defence, monster: { name: "death yak" } }).factor?.toFixed(2));

// The answers' types follow `system` and `part`.
const resisted: number = ask("metalstorm", { system: "resistance", element: "fire", resistance: 50 }).effective;
const points: number = ask("metalstorm_plan", { part: "by_players" }).scaling.length;
console.log(resisted, points);

try {
  ask("incoming", { monster: { name: "deth yak" } });
  // @ts-expect-error The types catch a misspelt field.
  ask("incoming", { monster: { nmae: "yak" } });
} catch (error) {
  if (error instanceof Refusal) console.log(error.message.split(' "')[0]);
}
