// The files of Go: its compiler and linker built for WASI, and the packages that contests use.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../packing/places.js";
import { shimNotice } from "../packing/shim.js";
import { joinFiles } from "../worker/archive.js";
import { slim } from "./slim.js";

const PACKAGES = `bufio bytes cmp container/heap container/list container/ring errors fmt io io/ioutil iter log maps
  math math/big math/bits math/rand math/rand/v2 os reflect regexp runtime/debug slices sort strconv strings sync
  sync/atomic time unicode unicode/utf8`.split(/\s+/);
const TOOLS = ["cmd/compile", "cmd/link", "./web/practice/languages/go/instrument"];

/** @param {string} name */
const own = (name) => readFileSync(join(import.meta.dirname, name));

/** @param {string[]} args */
function go(...args) {
  const env = { ...process.env, GOOS: "wasip1", GOARCH: "wasm" };
  return execFileSync("go", args, { cwd: ROOT, env, encoding: "utf8" }).trim();
}

/** @type {import("../packing/cache.js").Packer} */
export const golang = {
  label: "Go",
  needsPackages: false,
  inputs: () => [go("env", "GOVERSION"), ...["probes.go", "stepping.go", "instrument/main.go", "instrument/stepping.go", "slim.js", "../worker/archive.js"].map(own)],
  // Some distributions take Go's licence out of GOROOT; its vendored modules have the same.
  notices: () => ({ Go: readFileSync(join(go("env", "GOROOT"), "src/vendor/golang.org/x/text/LICENSE"), "utf8"), ...shimNotice() }),
  async pack() {
    return { version: go("env", "GOVERSION").replace("go", ""), files: { ...tools(), library: await library() } };
  },
};

function tools() {
  const folder = mkdtempSync(join(tmpdir(), "algonote-go-"));
  try {
    go("build", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", folder, ...TOOLS);
    return Object.fromEntries(["compile", "link", "instrument"].map((name) => [`${name}.wasm`, slim(readFileSync(join(folder, name)))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function library() {
  const template = "{{if .Export}}{{.ImportPath}}\t{{.Export}}{{end}}";
  const listing = go("list", "-trimpath", "-export", "-deps", "-f", template, ...PACKAGES);
  const archives = listing.split(/\n+/).map((line) => line.split("\t"));
  return joinFiles({
    ...Object.fromEntries(archives.map(([name, file]) => [`pkg/${name}.a`, readFileSync(file)])),
    importcfg: Buffer.from(archives.map(([name]) => `packagefile ${name}=/pkg/${name}.a\n`).join("")),
    standard: Buffer.from(go("list", "std")),
    "probes.go": own("probes.go"),
    "stepping.go": own("stepping.go"),
  });
}
