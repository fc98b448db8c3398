import { defineConfig, mergeConfig } from "vite";
import { offline } from "./tools/vite/offline.mjs";
import { securityPolicy } from "./tools/vite/security-policy.mjs";
import { singleFile } from "./tools/vite/single-file.mjs";

const SHARED = defineConfig({
  root: "www",
  base: "./",
  // Downshift is written for React.
  resolve: { alias: { react: "preact/compat" } },
  build: { outDir: "../dist", modulePreload: false },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});

const HOSTED = defineConfig({
  plugins: [securityPolicy(), offline()],
  // The security policy allows no data: URL.
  build: { emptyOutDir: true, assetsInlineLimit: 0 },
});

/** The edition in www/pkg stands in for the others. */
const ONE_EDITION = { find: /^\.\.\/pkg\/(defence|metalstorm)\//, replacement: "../pkg/" };

const DEVELOPMENT = defineConfig({ resolve: { alias: [ONE_EDITION] } });

/** For `npm start`. On loopback a download costs nothing, so the smaller editions are not worth their build. */
const LOOPBACK = mergeConfig(HOSTED, { resolve: { alias: [ONE_EDITION] }, build: { outDir: "../target/site" } });

const SINGLE_FILE = defineConfig({
  plugins: [singleFile("hitdice.html")],
  resolve: {
    alias: [
      ONE_EDITION,
      // Vite keeps the page's icon a file, even where a script imports it.
      { find: /\.svg$/, replacement: ".svg?inline" },
    ],
  },
  build: { emptyOutDir: false },
});

const BY_MODE = { development: DEVELOPMENT, loopback: LOOPBACK, "single-file": SINGLE_FILE };

export default defineConfig(({ mode }) => mergeConfig(SHARED, BY_MODE[mode] ?? HOSTED));
