// Writes the chosen languages, their manifest and their licences into a folder.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cpp } from "./cpp/pack.js";
import { golang } from "./go/pack.js";
import { java } from "./java/pack.js";
import { writeLanguage } from "./packing/cache.js";
import { python } from "./python/pack.js";

/** @type {Record<string, import("./packing/cache.js").Packer>} */
const PACKERS = { python, cpp, java, go: golang };

const known = Object.keys(PACKERS);
const [out, list = known.join()] = process.argv.slice(2);
const chosen = list.toLowerCase().split(/[\s,]+/).filter((name) => name && name !== "none");
if (!out || chosen.some((name) => !known.includes(name))) {
  console.error(`usage: build.js FOLDER [LANGUAGES], where LANGUAGES is some of ${known.join()} or none; got "${list}"`);
  process.exit(2);
}

mkdirSync(out, { recursive: true });
for (const file of readdirSync(out)) {
  if (/^[a-z]+-[0-9a-f]{16}\.bin$/.test(file)) rmSync(join(out, file));
}

/** @type {Record<string, import("./types.js").ManifestEntry>} */
const languages = {};
/** @type {Record<string, string>} */
const notices = {};
for (const name of known.filter((name) => chosen.includes(name))) {
  languages[name] = await writeLanguage(name, PACKERS[name], out);
  Object.assign(notices, PACKERS[name].notices());
}
writeFileSync(join(out, "manifest.json"), JSON.stringify({ version: 1, languages }));
const sections = Object.entries(notices).map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}`);
writeFileSync(join(out, "LICENSES.txt"), sections.join("\n\n"));
