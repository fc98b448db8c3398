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

const SINGLE_FILE = defineConfig({
  plugins: [singleFile("hitdice.html")],
  resolve: {
    alias: [
      // The full engine stands in for the smaller editions.
      { find: /^\.\.\/pkg\/(defence|metalstorm)\//, replacement: "../pkg/" },
      // Vite keeps the page's icon a file, even where a script imports it.
      { find: /\.svg$/, replacement: ".svg?inline" },
    ],
  },
  build: { emptyOutDir: false },
});

export default defineConfig(({ mode }) => mergeConfig(SHARED, mode === "single-file" ? SINGLE_FILE : HOSTED));
