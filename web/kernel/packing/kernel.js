// Writes the kernel itself into a folder: its worker, its tools, its library and their manifest.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { golang } from "../../practice/languages/go/pack.js";
import { writeLanguage } from "../../practice/languages/packing/cache.js";
import { ROOT } from "../../practice/languages/packing/places.js";
import { packLibrary } from "./library.js";
import { compilePackages, go } from "./packages.js";

/** @import { Asset } from "../../practice/languages/types.js" */
/** @import { Bundler } from "./bundler.js" */

const SOURCES = join(import.meta.dirname, "..");
const CACHE = join(ROOT, ".algonote", "cache", "kernel");
const KEPT_HOURS = 24;

/** @param {(Uint8Array | string)[]} parts */
const digest = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 16);

/**
 * @param {string} out
 * @param {Bundler} bundler
 * @param {string} [languages] the way from there to the judge's folder, whose compiler and linker then serve
 * @returns {Promise<Record<string, string>>} licences, by what they cover
 */
export async function writeKernel(out, bundler, languages) {
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, "draft-"));
  /** @type {Record<string, Asset>} */
  const assets = {};
  /** @type {(name: string, content: Uint8Array | string, level?: number) => void} */
  const write = (name, content, level) => {
    // Not named .gz, which some hosts would unpack on the way and others not.
    const [path, packed] = [`${name.split(".")[0]}-${digest(content)}.bin`, gzipSync(content, { level })];
    writeFileSync(join(out, path), packed);
    assets[name] = { path, bytes: packed.length };
  };
  try {
    const judge = await writeLanguage("go", golang, scratch);
    for (const name of ["compile.wasm", "link.wasm"]) {
      const { path, bytes } = judge.assets[name];
      if (!languages) copyFileSync(join(scratch, path), join(out, path));
      assets[name] = { path: languages ? `${languages}/${path}` : path, bytes };
    }
    go(["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", scratch, "./web/kernel/go/outline"], "wasip1");
    write("outline.wasm", readFileSync(join(scratch, "outline")));
    write("support.go", readFileSync(join(SOURCES, "go", "support.go")));
    write("worker.js", bundler.bundle("worker.js", { inject: [join(go(["env", "GOROOT"]), "lib", "wasm", "wasm_exec.js")] }));

    const { parts, index, modules } = compilePackages();
    write("index", JSON.stringify(index));
    const packed = await Promise.all(parts.map(({ name, packages }) => packedPart(packages, join(scratch, name))));
    parts.forEach(({ name }, i) => write(name, packed[i], 0));
    writeFileSync(join(out, "manifest.json"), JSON.stringify({ version: 1, go: judge.version, assets }));
    return { ...golang.notices(), ...Object.fromEntries(Object.entries(modules).map(([path, folder]) => [path, readFileSync(join(folder, "LICENSE"), "utf8")])) };
  } finally {
    rmSync(scratch, { recursive: true });
    dropOld();
  }
}

/**
 * @param {{ path: string, file: string, isImported: boolean }[]} packages
 * @param {string} draft
 */
async function packedPart(packages, draft) {
  // Go names an archive by its content.
  const kept = join(CACHE, digest(JSON.stringify(packages), readFileSync(join(import.meta.dirname, "library.js"))));
  if (!existsSync(kept)) {
    writeFileSync(draft, await packLibrary(packages.map((each) => ({ ...each, archive: readFileSync(each.file) }))));
    renameSync(draft, kept);
  }
  utimesSync(kept, new Date(), new Date());
  return readFileSync(kept);
}

function dropOld() {
  for (const entry of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    const used = statSync(entry, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - used > KEPT_HOURS * 3_600_000) rmSync(entry, { recursive: true, force: true });
  }
}
