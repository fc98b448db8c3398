// Writes the service worker, headed by the files of this release. Any change to them thus changes the worker.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformWithOxc } from "vite";

const SOURCE = "www/offline/service-worker.ts";

/** @returns {import("vite").Plugin} */
export const offline = () => ({
  name: "offline",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const { "index.html": page, ...others } = bundle;
      const entry = Object.values(others).find((file) => file.type === "chunk" && file.isEntry)?.fileName;
      if (page?.type !== "asset" || !entry) throw new Error("The build has no page.");
      // Each asset has the hash of its content in its name.
      const assets = Object.keys(others).sort();
      const id = createHash("sha256").update(page.source).update(assets.join()).digest("hex").slice(0, 16);
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      const source = `const RELEASE = ${JSON.stringify({ id, entry, assets })};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  },
});
