// The hosted page's Content-Security-Policy. It is a meta tag because a static host may not let us set headers.

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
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
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
});
