// The page's Java under Node, with no worker around it, and the real Java that it is made from.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { java } from "../../web/practice/languages/java/pack.js";
import { createToolchain } from "../../web/practice/languages/java/toolchain.js";
import { writeLanguage } from "../../web/practice/languages/packing/cache.js";
import { ROOT } from "../../web/practice/languages/packing/places.js";
import { Program } from "../../web/practice/languages/program.js";

export { ROOT };
export const MB = 1 << 20;

const PATH = [path.join(ROOT, ".algonote/envs/java/lib/jvm/bin"), process.env.PATH].join(path.delimiter);
const folder = mkdtempSync(path.join(tmpdir(), "algonote-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
execFileSync(path.join(ROOT, "scripts/environment.sh"), ["java"]);
export const entry = await writeLanguage("java", java, folder);
const unpacked = ([name, asset]) => [name, new Blob([gunzipSync(readFileSync(path.join(folder, asset.path)))])];
const toolchain = createToolchain(Object.fromEntries(Object.entries(entry.assets).map(unpacked)));

export const fixture = (name) => readFileSync(path.join(import.meta.dirname, "programs", name), "utf8");

/** If the source compiles, the result has its `program`, and a `run` that gives the output as text. */
export async function compile(source, recipe = {}) {
  const build = (wanted) => toolchain.build({ ...wanted, ...recipe });
  const built = await build({ source, mode: "plain" });
  if (built.status !== "compiled") return built;
  const program = new Program(source, built, { build, run: (job) => toolchain.run(job, () => {}), hasChecks: false });
  async function run(input = "", limits = {}) {
    const result = await program.run(input, { timeLimit: 60_000, memoryLimit: 512 * MB, ...limits });
    return { ...result, output: new TextDecoder().decode(result.output) };
  }
  return { status: built.status, program, run };
}

function tool(name, args, options) {
  return spawnSync(name, args, { encoding: "utf8", maxBuffer: 1 << 28, env: { LC_ALL: "C.UTF-8", PATH }, ...options });
}

/** Compiles with the real javac, as the terminal does. `run` and `time`, which gives milliseconds of the processor, take the input. */
export function compileNatively(source, name = "Main") {
  const cwd = mkdtempSync(path.join(folder, "native-"));
  writeFileSync(path.join(cwd, `${name}.java`), source);
  const { stderr } = tool("javac", ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8", "-nowarn", "-d", ".", `${name}.java`], { cwd });
  const flags = ["-Xss256m", "-Xms16m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", cwd, name];
  function time(input) {
    writeFileSync(path.join(cwd, "in"), input);
    const timed = tool("bash", ["--norc", "-c", 'TIMEFORMAT="%U %S"; time java "$@" <in >out', "-", ...flags], { cwd });
    return timed.stderr.split(" ").reduce((sum, seconds) => sum + 1000 * seconds, 0);
  }
  return { message: stderr, run: (input) => tool("java", flags, { cwd, input }), time };
}
