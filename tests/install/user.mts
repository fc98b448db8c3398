// A user's program, which is compiled and run beside the installed package.
import { ask, Refusal } from "hitdice";

const defence = { ac: 19, ev: 9, gdr: 0.34 };
console.log(ask("incoming", { rules: "forum-2015", defence, monster: { name: "death yak" } }).factor?.toFixed(2));

try {
  ask("incoming", { monster: { name: "deth yak" } });
  // @ts-expect-error The types catch a misspelt field.
  ask("incoming", { monster: { nmae: "yak" } });
} catch (error) {
  if (error instanceof Refusal) console.log(error.message.split(' "')[0]);
}
