import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  base: "./",
  // Downshift is written for React.
  resolve: { alias: { react: "preact/compat" } },
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: false },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
