// Builds algonote.js, echarts.js and engine.bin into a folder: all, or only the engine or the scripts.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const root = join(here, "..");
const [folder, only] = process.argv.slice(2);
if (!folder) throw new Error("usage: node web/build.js FOLDER [engine|scripts]");
const out = resolve(folder);
mkdirSync(out, { recursive: true });

if (only !== "scripts") {
  const wasm = join(out, "engine.wasm");
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm, "./cmd/engine"], {
    cwd: root,
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
    stdio: "inherit",
  });
  // Not named .gz, which some hosts would unpack on the way and others not.
  writeFileSync(join(out, "engine.bin"), gzipSync(readFileSync(wasm), { level: 9 }));
  rmSync(wasm);
}
if (only === "engine") process.exit();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {string}
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [join(here, entry)],
    bundle: true,
    minify: true,
    target: ["chrome111", "firefox114", "safari16.4"],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const goRoot = execFileSync("go", ["env", "GOROOT"], { cwd: root, encoding: "utf8" }).trim();
// One file holds everything, so that it can be inlined in an exported page.
const script = bundle("figure/main.js", {
  define: {
    STYLE_SHEET: JSON.stringify(bundle("figure/figure.css")),
    WORKER_SOURCE: JSON.stringify(bundle("figure/worker.js", { inject: [join(goRoot, "lib", "wasm", "wasm_exec.js")] })),
  },
});
writeFileSync(join(out, "algonote.js"), script);
writeFileSync(join(out, "echarts.js"), bundle("figure/echarts.js"));
