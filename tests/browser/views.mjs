// A link to each view, for the tests that visit them all.
import { add, button, expect, sentence, settled } from "./player.mjs";

const METALSTORM =
  "game=metalstorm&world=hell&target=boss,life:900,armour:500,rating:500,damage:50,experience:100&a=One,rating:900,min:9,max:40&b=Two&view=";

export const VIEWS = {
  duel: "rules=dcss-0.34&view=duel&foe=ogre&a=One",
  threats: "rules=dcss-0.34&view=threats&place=D:2&a=One&b=Two",
  character: "rules=dcss-0.34&view=character&a=One",
  "MetalStorm's attack": `${METALSTORM}attack`,
  "MetalStorm's defence": `${METALSTORM}defence`,
  "MetalStorm's loot": `${METALSTORM}loot`,
  gozag: "rules=dcss-0.34&view=gozag&foe=black+mamba&a=One,aura:5&gozag=both",
  defence:
    "rules=dcss-0.34&foe=ettin,weapon:dire+flail&a=One,ac:9,gdr:3&b=Two,ev:9&c=Three&d=Four&e=Five&f=Six&tables=forum-2015",
};

/** Fills the view with a character, if it asks for one, and opens all that is folded. */
export async function unfold(page) {
  await expect(sentence(page)).toBeVisible();
  if (await button(page, "Start as Minotaur Fighter").count()) await add(page, "Minotaur fighter");
  await settled(page);
  const folded = page.locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
  await expect(page.locator(".refusal, [role=alert]")).toHaveCount(0);
}
