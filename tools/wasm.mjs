// Builds the crate for the browser, with its bindings, into www/pkg.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { attempt, fail, output, run } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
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

export function buildWasm() {
  const features = ["--no-default-features", "--features", "web"];
  run("cargo", ["build", "--locked", "--lib", "--profile", "web", "--target", TARGET, ...features], findToolchain());
  const wasm = join(process.env.CARGO_TARGET_DIR ?? "target", TARGET, "web", "hitdice.wasm");
  run("cargo", ["run", "--locked", "--quiet", "--package", "bindgen", "--", wasm, "www/pkg"]);
}
