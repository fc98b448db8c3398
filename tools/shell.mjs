// Running other programs, without a shell, so that the steps are the same on every system.
import { spawn, spawnSync } from "node:child_process";
import { constants, setPriority } from "node:os";

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in view of the user, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export const attempt = (program, args, env) => spawnSync(program, args, { stdio: "inherit", env }).status === 0;

/** As `attempt`, but a failure ends the task. @type {(...args: Parameters<typeof attempt>) => void} */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a program on whatever cores the other steps leave idle, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<boolean>}
 */
export function meanwhile(program, args) {
  const child = spawn(program, args, { stdio: "inherit" });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const stop = () => child.kill();
  process.once("exit", stop);
  return new Promise((resolve) =>
    child.on("error", () => resolve(false)).on("exit", (status) => resolve(status === 0)),
  ).finally(() => process.off("exit", stop));
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(program, args, env) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * On Windows `npm` is a batch file, which only a shell can start; its script runs anywhere.
 * @param {string[]} args
 * @returns {[program: string, args: string[]]}
 */
export function npmWith(...args) {
  const script = process.env.npm_execpath;
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/** Runs a tool from node_modules. @param {string[]} args */
export const tool = (...args) => run(...npmWith("exec", "--no", "--", ...args));
