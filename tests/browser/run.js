// Usage: node tests/browser/run.js [NAME...]
// Runs the named browser tests, or all, on one JupyterLab and one built site, and lists the time of each file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import path from "node:path";
import { findChromium } from "./harness/chromium.js";
import { startLab } from "./harness/lab.js";
import { serveLanguages } from "./harness/languages.js";
import { startSite } from "./harness/site.js";

const AT_ONCE = 2;
// This runs last and alone, as it changes the installed script or engine.
const ALONE = ["lab-own"];

if (!findChromium()) {
  console.error("Skipped the browser tests: install Chromium (Debian: apt install chromium) or set CHROMIUM to its path.");
  process.exit(process.env.CI === "true" ? 1 : 0);
}

const every = readdirSync(import.meta.dirname).flatMap((file) => /^(.*)\.test\.js$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : every;
const results = [];

async function runFile(name, env) {
  const start = performance.now();
  const file = path.join(import.meta.dirname, `${name}.test.js`);
  const child = spawn(process.execPath, ["--test", "--test-timeout=1800000", "--test-reporter=spec", file], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  process.stdout.write(`\n${name}.test.js\n${Buffer.concat(output)}`);
  results.push({ name, seconds: Math.round((performance.now() - start) / 1000), passed: status === 0 });
}

// Two files must not both be the first to install the languages' toolchains.
if (names.some((name) => name !== "lessons")) await (await serveLanguages("python,cpp,go")).stop();
const lab = await startLab();
try {
  const site = await startSite();
  const env = { ...process.env, SHARED_LAB: JSON.stringify({ url: lab.url, folder: lab.folder }), SHARED_SITE: JSON.stringify(site) };
  const queue = names.filter((name) => !ALONE.includes(name)).values();
  const takeTurns = async () => {
    for (const name of queue) await runFile(name, env);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  for (const name of names.filter((name) => ALONE.includes(name))) await runFile(name, env);
  await site.stop();
} finally {
  await lab.stop();
}
console.table(results.sort((a, b) => b.seconds - a.seconds));
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
