import { dragAndRepaint, dragMs, FRAME_MS, native, range, report } from "./measure.mjs";

const settings = (run) => `rules=dcss-0.34&view=gozag&foe=black+mamba&a=Me,ac:19,ev:9,aura:5&gozag=both${run}`;

export async function gozag({ open }) {
  const page = await open(settings(""));
  const tenths = (values) => values.map((value) => value / 10);
  for (const [slider, warmUp, values] of [
    ["Aura strength", range(60, 20), range(1, 25)],
    ["Kills", range(5, 15), range(20, 30)],
    ["Turns apart", tenths(range(50, 15)), tenths(range(10, 30))],
  ]) {
    const { drag, text } = await dragAndRepaint(page, slider, warmUp, values);
    report(`both rule sets, ${slider}`, text, "a frame", drag <= FRAME_MS);
  }
  await page.close();

  const ziggurat = await open(settings(",kills:1000,size:giant"));
  const ms = await dragMs(ziggurat, "Turns apart", tenths(range(10, 40)));
  report(
    "1,000 kills (in the worker), Turns apart",
    `${ms.toFixed(1)} ms on the page's thread`,
    "a frame",
    ms <= FRAME_MS,
  );
  await ziggurat.close();

  for (const rules of ["dcss-0.34", "dcss-0.27"]) {
    const [few, many] = [250, 1000].map((kills) => {
      const { answer, ms } = native({ ask: "gozag", rules, size: "giant", kills }, rules === "dcss-0.34" ? 100 : 10);
      return { ms, each: ms / kills / answer.strength.length };
    });
    const growth = many.each / few.each;
    report(
      `${rules}, 1,000 kills against 250`,
      `${many.ms.toFixed(1)} ms; ${growth.toFixed(2)}× the cost per kill and strength`,
      "about 1×",
      growth < 1.3,
    );
  }
}
