// Folds a whole build into its page: a browser loads no module or wasm beside a page that is opened from disk.

/** Either sequence would change where the HTML parser ends the script. @param {string} code */
const safeInHtml = (code) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");

/**
 * What stands in the page for a file of the build.
 * @param {import("vite").Rolldown.OutputBundle[string]} file
 */
function inlined(file) {
  if (file.type === "chunk") return `<script type="module">${safeInHtml(file.code)}</script>`;
  const bytes = Buffer.from(file.source);
  if (file.fileName.endsWith(".css")) return `<style>${bytes}</style>`;
  if (file.fileName.endsWith(".svg"))
    return `<link rel="icon" href="data:image/svg+xml;base64,${bytes.toString("base64")}">`;
  throw new Error(`${file.fileName} cannot be put into the single file.`);
}

/** @param {string} fileName @returns {import("vite").Plugin} */
export const singleFile = (fileName) => ({
  name: "single-file",
  config: () => ({
    build: {
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("The build has no page.");
      const tags = /<(?:script|link) [^>]*"\.\/([^"]+)"[^>]*>(?:<\/script>)?/g;
      const source = String(page.source).replace(tags, (_, path) => {
        const file = bundle[path];
        if (!file) throw new Error(`The page names ${path}, which the build lacks.`);
        return inlined(file);
      });
      for (const path of Object.keys(bundle)) delete bundle[path];
      this.emitFile({ type: "asset", fileName, source });
    },
  },
});
