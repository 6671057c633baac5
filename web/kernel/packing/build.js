// Usage: node web/kernel/packing/build.js FOLDER [LANGUAGES]
// Builds the kernel, the scripts of its two faces and their licences into a folder. LANGUAGES is the
// way from there to the judge's files, if the site has its Go.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Bundler } from "./bundler.js";
import { writeKernel } from "./kernel.js";

const [folder, languages] = process.argv.slice(2);
if (!folder) throw new Error("usage: node web/kernel/packing/build.js FOLDER [LANGUAGES]");
const out = resolve(folder);
mkdirSync(out, { recursive: true });

const bundler = new Bundler();
const ofKernel = await writeKernel(out, bundler, languages);
const define = { STYLE_SHEET: JSON.stringify(bundler.bundle("page/cells.css")) };
for (const [name, entry] of Object.entries({ "loader.js": "page/loader.js", "cells.js": "page/cells.js", "lab.js": "lab/extension.js" })) {
  writeFileSync(join(out, name), bundler.bundle(entry, { define }));
}
copyFileSync(join(import.meta.dirname, "../../renderer/remoteEntry.js"), join(out, "renderer.js"));
const notices = Object.entries({ ...ofKernel, ...bundler.notices() }).map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}`);
writeFileSync(join(out, "LICENSES.txt"), notices.join("\n\n"));
