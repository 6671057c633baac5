// Builds the practice panel's scripts, its grader and their licences into a folder.
// With "scripts" after it, the grader that is there stays.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const root = join(here, "../..");
const [folder, only] = process.argv.slice(2);
if (!folder) throw new Error("usage: node web/practice/build.js FOLDER [scripts]");
const out = resolve(folder);
mkdirSync(out, { recursive: true });

if (only !== "scripts") {
  const wasm = join(out, "grader.wasm");
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm, "./cmd/grader"], {
    cwd: root,
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
    stdio: "inherit",
  });
  writeFileSync(join(out, "grader.bin"), gzipSync(readFileSync(wasm)));
  rmSync(wasm);
}
const grader = readFileSync(join(out, "grader.bin"));

/** @type {Set<string>} the npm packages that went into the scripts */
const packages = new Set();

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {string}
 */
function bundle(entry, options) {
  const { outputFiles, metafile } = buildSync({
    ...options,
    entryPoints: [join(here, entry)],
    bundle: true,
    minify: true,
    metafile: true,
    target: ["chrome111", "firefox114", "safari16.4"],
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles.map((file) => file.text).join("");
}

const goRoot = execFileSync("go", ["env", "GOROOT"], { cwd: root, encoding: "utf8" }).trim();
const stepper = bundle("stepper/main.js", { format: "esm", define: { STYLE_SHEET: JSON.stringify(bundle("stepper/stepper.css")) } });
writeFileSync(join(out, "stepper.js"), stepper);
/** @param {Buffer | string} content */
const versionOf = (content) => JSON.stringify(createHash("sha256").update(content).digest("hex").slice(0, 8));
const define = {
  WORKER_SOURCE: JSON.stringify(bundle("judge-worker.js", { inject: [join(goRoot, "lib", "wasm", "wasm_exec.js")] })),
  GRADER_VERSION: versionOf(grader),
  STEPPER_VERSION: versionOf(stepper),
};
for (const entry of ["cards.js", "list.js", "mock.js", "panel.js", "review.js", "today.js"]) writeFileSync(join(out, entry), bundle(entry, { define }));

const notices = [...packages].sort().map((name) => `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8")}`);
writeFileSync(join(out, "LICENSES.txt"), notices.join("\n\n"));
