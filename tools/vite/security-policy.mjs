// The hosted page's Content-Security-Policy. It is a meta tag because a static host may not let us set headers.
import { createHash } from "node:crypto";

/** @param {string} inlineScript The one script that is in the page itself. */
const policy = (inlineScript) =>
  [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(inlineScript).digest("base64")}'`,
    // The service worker is a file, and the engine's worker a blob.
    "worker-src 'self' blob:",
    "connect-src 'self'",
    "style-src 'self'",
    // For an SVG, plotters measures text in a span that has a style attribute.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** @returns {import("vite").Plugin} */
export const securityPolicy = () => ({
  name: "security-policy",
  // The development server injects styles and opens a socket.
  apply: "build",
  transformIndexHtml(html) {
    // A browser hashes the script after it has made all line ends alike.
    const content = policy(html.match(/<script>(.*?)<\/script>/s)?.[1]?.replaceAll("\r\n", "\n") ?? "");
    return [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content }, injectTo: "head-prepend" }];
  },
});
