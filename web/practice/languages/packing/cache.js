// Packs a language, and its worker, only when what they are made from has changed.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { buildSync } from "esbuild";
import { withLock } from "./lock.js";
import { CACHE, LANGUAGES, TOOLCHAINS } from "./places.js";

/** @import { Asset, ManifestEntry } from "../types.js" */
/**
 * @typedef {object} Packer
 * @property {string} label
 * @property {boolean} needsPackages Whether it is made from toolchains/package.json.
 * @property {() => (Uint8Array | string)[]} inputs What pack depends on, beside its own file.
 * @property {() => Record<string, string>} notices Licences, by what they cover.
 * @property {() => Promise<{ version: string, files: Record<string, Uint8Array> }>} pack
 */

const LOCK_FILE = join(TOOLCHAINS, "package-lock.json");
const KEPT_DAYS = 1;

/**
 * Writes a language's assets into out.
 * @param {string} name
 * @param {Packer} packer
 * @param {string} out
 * @returns {Promise<ManifestEntry>}
 */
export async function writeLanguage(name, packer, out) {
  if (packer.needsPackages) await withLock("packages", installPackages);
  const folder = await withLock(name, () => packed(name, packer));
  /** @type {{ version: string, assets: Record<string, Asset> }} */
  const { version, assets } = JSON.parse(readFileSync(join(folder, "entry.json"), "utf8"));
  for (const { path } of Object.values(assets)) copyFileSync(join(folder, path), join(out, path));
  assets["worker.js"] = await writeAsset(out, name, bundleWorker(name));
  const bytes = Object.values(assets).reduce((sum, asset) => sum + asset.bytes, 0);
  return { label: packer.label, version, bytes, assets };
}

function installPackages() {
  const stamp = join(TOOLCHAINS, "node_modules", ".installed");
  if (existsSync(stamp) && readFileSync(stamp).equals(readFileSync(LOCK_FILE))) return;
  execFileSync("npm", ["ci", "--no-audit", "--no-fund", "--ignore-scripts"], { cwd: TOOLCHAINS, stdio: ["ignore", 2, 2] });
  copyFileSync(LOCK_FILE, stamp);
}

/**
 * The cache's folder for a language, filled if need be.
 * @param {string} name
 * @param {Packer} packer
 */
async function packed(name, packer) {
  const recipe = [LOCK_FILE, join(LANGUAGES, name, "pack.js")].map((file) => readFileSync(file));
  const folder = join(CACHE, `${name}-${digest([...recipe, ...packer.inputs()])}`);
  if (existsSync(folder)) return folder;

  console.error(`Packing ${packer.label} for the browser`);
  const { version, files } = await packer.pack();
  dropOld(name);
  const draft = mkdtempSync(join(CACHE, `${name}-draft-`));
  const assets = await Promise.all(Object.entries(files).map(async ([file, content]) => [file, await writeAsset(draft, name, content)]));
  writeFileSync(join(draft, "entry.json"), JSON.stringify({ version, assets: Object.fromEntries(assets) }));
  renameSync(draft, folder);
  return folder;
}

/**
 * Recent folders stay, as another build may be reading one.
 * @param {string} name
 */
function dropOld(name) {
  for (const entry of readdirSync(CACHE).filter((entry) => entry.startsWith(`${name}-`))) {
    const folder = join(CACHE, entry);
    if (Date.now() - statSync(folder).mtimeMs > KEPT_DAYS * 86_400_000) rmSync(folder, { recursive: true });
  }
}

/**
 * @param {string} folder
 * @param {string} language
 * @param {Uint8Array} content
 * @returns {Promise<Asset>}
 */
async function writeAsset(folder, language, content) {
  // Not named .gz, which some hosts would unpack on the way and others not.
  const path = `${language}-${digest([content])}.bin`;
  const compressed = await promisify(gzip)(content);
  writeFileSync(join(folder, path), compressed);
  return { path, bytes: compressed.length };
}

/** @param {string} name */
function bundleWorker(name) {
  const { outputFiles } = buildSync({
    entryPoints: [join(LANGUAGES, name, "worker.js")],
    nodePaths: [join(TOOLCHAINS, "node_modules")],
    external: ["node:*", "ws"],
    bundle: true,
    minify: true,
    // Pyodide tells classes apart by name.
    keepNames: true,
    format: "esm",
    target: "es2022",
    logLevel: "error",
    write: false,
  });
  return outputFiles[0].contents;
}

/** @param {(Uint8Array | string)[]} parts */
function digest(parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 16);
}
