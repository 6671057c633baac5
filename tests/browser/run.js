// Usage: node tests/browser/run.js [NAME...]
// Runs the named browser tests, or all, on one JupyterLab and one built site, and lists the time of each file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { run } from "./harness/checkout.js";
import { findChromium } from "./harness/chromium.js";
import { startLab } from "./harness/lab.js";
import { startSite } from "./harness/site.js";

// These start first, so that no core waits long for the other at the end.
const LONGEST = ["programs", "practice", "languages", "kernel", "lessons"];
// This runs last and alone, as it changes the installed script or engine.
const ALONE = ["lab-own"];

if (!findChromium({ isWhole: true })) {
  console.error("Skipped the browser tests: install Chromium (Debian: apt install chromium chromium-headless-shell) or set CHROMIUM to its path.");
  process.exit(process.env.CI === "true" ? 1 : 0);
}

const every = readdirSync(import.meta.dirname).flatMap((file) => /^(.*)\.test\.js$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : [...new Set([...LONGEST, ...every])];
const fileOf = (name) => path.join(import.meta.dirname, `${name}.test.js`);
const uses = (shared) => (name) => readFileSync(fileOf(name), "utf8").includes(shared);
const env = { ...process.env, FIGURES_ARE_BUILT: "yes" };
const results = [];
const failures = [];

async function timed(name, work) {
  const start = performance.now();
  const passed = await work();
  results.push({ name, seconds: Math.round((performance.now() - start) / 1000), passed });
}

async function runFile(name) {
  const child = spawn(process.execPath, ["--test", "--test-force-exit", "--test-timeout=1800000", "--test-reporter=spec", fileOf(name)], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  const report = `\n${name}.test.js\n${Buffer.concat(output)}`;
  process.stdout.write(report);
  if (status !== 0) failures.push(report.replace(/(?<=\.test\.js\n)[^]*?failing tests:/, ""));
  return status === 0;
}

let lab, site;
/** Without it the other files still run. */
async function buildSite() {
  site = await startSite().catch(console.error);
  if (site) env.SHARED_SITE = JSON.stringify(site);
  return Boolean(site);
}

await run("build");
try {
  if (names.some(uses("sharedLab"))) {
    lab = await startLab();
    env.SHARED_LAB = JSON.stringify({ url: lab.url, folder: lab.folder });
  }
  // The site takes the place of one of the two files that run at once.
  const needsSite = (name) => names.length > 1 && uses("sharedSite")(name);
  const building = names.some(needsSite) && timed("(the book's site)", buildSite);
  const takeTurns = async (queue) => {
    for (const name of queue) {
      if (needsSite(name)) await building;
      await timed(name, () => (needsSite(name) && !site ? false : runFile(name)));
    }
  };
  const queue = names.filter((name) => !ALONE.includes(name)).values();
  await Promise.all([takeTurns(queue), Promise.resolve(building).then(() => takeTurns(queue))]);
  await takeTurns(names.filter((name) => ALONE.includes(name)));
} finally {
  await Promise.all([site?.stop(), lab?.stop()]);
}
console.table(results.sort((a, b) => b.seconds - a.seconds));
// Again, since the end of a log is what people read.
process.stdout.write(failures.join(""));
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
