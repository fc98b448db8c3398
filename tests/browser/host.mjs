// A static host that a test can publish to and unplug. Like GitHub Pages, it lets browsers keep files for ten minutes.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * The built site as a release of this name: the page has it as its title, and no two releases share an asset.
 * @param {string} name
 * @returns {Map<string, string | Buffer>}
 */
export function release(name) {
  const assets = readdirSync("dist/assets");
  /** @param {string} text */
  const renamed = (text) =>
    assets
      .reduce((text, asset) => text.replaceAll(asset, `${name}-${asset}`), text)
      .replace("<title>Hitdice</title>\n", `<title>${name}</title>\n`)
      .replace('RELEASE = {"id":"', `$&${name}-`);
  const paths = ["index.html", "service-worker.js", ...assets.map((asset) => `assets/${asset}`)];
  return new Map(
    paths.map((path) => {
      const bytes = readFileSync(`dist/${path}`);
      return [renamed(path), path.endsWith(".wasm") ? bytes : renamed(String(bytes))];
    }),
  );
}

/** Serves `files` from every folder. @param {Map<string, string | Buffer>} files */
export async function startHost(files) {
  const server = createServer((request, response) => {
    if (host.state === "unplugged") return request.socket.destroy();
    if (host.state === "stalled") return;
    if (host.state === "failing") return response.writeHead(503).end();
    const path = request.url.split("?")[0].match(/(assets\/)?[^/]*$/)[0] || "index.html";
    const body = host.files.get(path);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "application/wasm";
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "max-age=600" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    files,
    /** @type {"up" | "unplugged" | "stalled" | "failing"} */
    state: "up",
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
