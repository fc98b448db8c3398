import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.mjs";

const port = process.env.PORT ?? 4187;
// Served from a sub-path, as a host such as GitHub Pages would.
const baseURL = `http://127.0.0.1:${port}/some/path/`;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  // A service worker would hide requests from `page.route`, and copy the whole site in every test.
  use: { baseURL, launchOptions, viewport: { width: 1366, height: 768 }, serviceWorkers: "block" },
  webServer: { command: `npx vite preview --port ${port} --strictPort --bypass-lock --base /some/path/`, url: baseURL },
});
