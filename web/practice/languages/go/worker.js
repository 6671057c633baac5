// Builds a reader's Go with Go's own compiler and linker.
import { splitFiles } from "../worker/archive.js";
import { Binary } from "../worker/binary.js";
import { compileMetered } from "../worker/meter.js";
import { bytesOf, once, serve } from "../worker/serve.js";
import { Disk } from "../worker/tools.js";
import { run } from "./run.js";

/** @import { Build, Files, Recipe, Refusal } from "../types.js" */

const ENVIRONMENT = ["GOOS=wasip1", "GOARCH=wasm", "GOROOT=/go", "PWD=/", "GOGC=400"];
const COMPILE = ["compile", "-p", "main", "-pack", "-dwarf=false", "-importcfg", "/importcfg", "-o", "/main.a", "main.go"];
const LINK = ["link", "-s", "-w", "-importcfg", "/importcfg", "-o", "/main.wasm", "/main.a"];
const WARM_UP = 'package main\nimport "fmt"\nfunc main() { fmt.Println() }';

/**
 * @param {Files} files
 * @param {Disk} disk
 * @param {Recipe} recipe
 * @returns {Promise<Build<import("./run.js").Executable>>}
 */
async function build(files, disk, { source, mode, deep, watched }) {
  const flags = [...(deep ? ["-deep"] : []), ...(mode === "traced" ? ["-sites", "/sites.json"] : [])];
  const commands = flags.length > 0 ? [["instrument", ...flags, "/main.go"], [...COMPILE, "probes.go", ...(mode === "traced" ? ["stepping.go"] : [])], LINK] : [COMPILE, LINK];
  disk.write("main.go", source);
  for (const command of commands) {
    const { ok, log } = await disk.run(files[`${command[0]}.wasm`], command, ENVIRONMENT);
    if (!ok) return refusal(log, new TextDecoder().decode(disk.read("standard")).split("\n"));
  }
  const sites = mode === "traced" ? JSON.parse(new TextDecoder().decode(disk.read("sites.json"))) : undefined;
  return { status: "compiled", artifact: { module: await compileMetered(new Binary(disk.read("main.wasm")), { watched }), sites } };
}

/**
 * @param {string} log
 * @param {string[]} standard The names of all standard packages.
 * @returns {Refusal}
 */
function refusal(log, standard) {
  const missing = /could not import (\S+)/.exec(log)?.[1];
  if (missing && standard.includes(missing)) {
    return { status: "unjudged", reason: `브라우저의 Go에는 ${missing} 패키지가 없어서 여기서는 채점할 수 없습니다.` };
  }
  if (/undefined: syscall\.|internal compiler error|^fatal error|too much data|too large/m.test(log)) {
    return { status: "unjudged", reason: `브라우저의 Go로는 빌드할 수 없어서 여기서는 채점할 수 없습니다. (${log.split("\n")[0]})` };
  }
  const line = /^\W*main\.go:(\d+):/m.exec(log)?.[1];
  return { status: "error", message: log, line: line ? Number(line) : undefined };
}

serve((files) => {
  const disk = once(async () => new Disk(splitFiles(await bytesOf(files["library"]))));
  return {
    warmUp: once(async () => void (await build(files, await disk(), { source: WARM_UP, mode: "plain" }))),
    build: async (recipe) => build(files, await disk(), recipe),
    run,
  };
});
