// Builds the crate for the browser, with its bindings, into www/pkg.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { attempt, fail, meanwhile, output } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
/** The queries in each edition of the engine, and its folder. */
const EDITIONS = { "all-queries": "www/pkg", defence: "www/pkg/defence", metalstorm: "www/pkg/metalstorm" };
const BINDGEN = ["--locked", "--quiet", "--package", "bindgen"];
const STAMP = "sources.sha256";
const TOOLCHAIN = resolve(".toolchain");
/** The compiler and its wasm library must be of one version, and conda-forge has both of this. */
const CONDA_RUST = "1.96.0";

/** @param {NodeJS.ProcessEnv} env */
const hasTarget = (env) => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET], env) ?? "");

/** An environment whose `rustc` can build for the browser. */
function findToolchain() {
  const own = process.env;
  const local = { ...own, PATH: join(TOOLCHAIN, "bin") + delimiter + own.PATH };
  if (!output("cargo", ["--version"]))
    fail("Hitdice needs Rust, and cargo was not found. Install it from https://rustup.rs.");
  if (process.platform !== "win32" && !output("cc", ["--version"]))
    fail(
      "Rust needs a C linker, and cc was not found. Install gcc with your package manager; on macOS, run xcode-select --install.",
    );
  if (hasTarget(own)) return own;
  if (hasTarget(local)) return local;
  if (attempt("rustup", ["target", "add", TARGET]) && hasTarget(own)) return own;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  if (attempt("micromamba", ["create", "-y", "-p", TOOLCHAIN, "-c", "conda-forge", ...packages])) return local;
  return fail(
    `Hitdice needs Rust's ${TARGET} target, and rustup could not add it. Install it with your system's ` +
      "package manager, or install micromamba and run this again.",
  );
}

/** Cargo keeps only the last of several builds that differ by features, so we track which are fresh ourselves. */
function sourcesHash() {
  const folders = ["crate/src", "crate/data", "tools/bindgen/src", ".cargo"];
  const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  const paths = files.filter((file) => file.isFile()).map((file) => join(file.parentPath, file.name));
  const hash = createHash("sha256");
  const recipes = ["Cargo.toml", "Cargo.lock", "crate/Cargo.toml", "tools/bindgen/Cargo.toml", "tools/wasm.mjs"];
  for (const path of [...paths.sort(), ...recipes]) hash.update(readFileSync(path));
  return hash.digest("hex");
}

/**
 * Compiles one edition, writes its bindings into `folder`, and says whether that succeeded.
 * @param {string} queries
 * @param {string} folder
 * @param {"web" | "quick"} profile
 * @param {string[]} [options] More arguments for cargo.
 */
export async function buildEdition(queries, folder, profile, options = []) {
  const toolchain = findToolchain();
  const wasm = join(process.env.CARGO_TARGET_DIR ?? "target", TARGET, profile, "hitdice.wasm");
  const target = ["--lib", "--profile", profile, "--target", TARGET];
  const features = ["--no-default-features", "--features", `web,${queries}`];
  rmSync(join(folder, STAMP), { force: true });
  // Much of the engine's build uses only one core.
  const bindgen = meanwhile("cargo", ["build", ...BINDGEN]);
  const compiled = attempt("cargo", ["build", "--locked", ...target, ...features, ...options], toolchain);
  return compiled && (await bindgen) && attempt("cargo", ["run", ...BINDGEN, "--", wasm, folder]);
}

/**
 * Builds an edition, unless its folder holds one of today's sources that is at least as fast.
 * @param {string} queries
 * @param {string} folder
 * @param {"web" | "quick"} profile
 */
export async function freshen(queries, folder, profile) {
  const [stamp, hash] = [join(folder, STAMP), sourcesHash()];
  if (existsSync(stamp) && [`web ${hash}`, `${profile} ${hash}`].includes(readFileSync(stamp, "utf8"))) return;
  if (!(await buildEdition(queries, folder, profile))) fail(`The engine's ${queries} edition could not be built.`);
  writeFileSync(stamp, `${profile} ${hash}`);
}

export async function buildWasm() {
  for (const [queries, folder] of Object.entries(EDITIONS)) await freshen(queries, folder, "web");
}
