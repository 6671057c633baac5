// Usage: scripts/run.sh exec node bench/first-run/main.js lab|preview [COMMIT | FOLDER]...
// Times a first `make lab` or `make preview`, with empty caches of Go, npm and conda, in a fresh copy of each
// commit of this clone, or of the last commit of another. Needs the network and some minutes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { ROOT, temporaryFolder } from "../../tests/browser/harness/checkout.js";
import { drawnFigure, launchChromium, moveSlider, newPage } from "../../tests/browser/harness/chromium.js";
import { startLab } from "../../tests/browser/harness/lab.js";

const PATIENCE = 30 * 60_000;
const CACHES = ["GOCACHE", "GOMODCACHE", "npm_config_cache", "CONDA_PKGS_DIRS", "MAMBA_ROOT_PREFIX", "XDG_CACHE_HOME"];

/** @typedef {{ root: string, env: NodeJS.ProcessEnv, note: (what: string) => void }} Copy */

/** @param {Copy} copy */
async function lab({ root, env, note }) {
  const server = await startLab({ root, folder: "", env });
  try {
    note("a server");
    const notebook = await server.show(browser, "01-hanoi.ipynb");
    notebook.page.setDefaultTimeout(PATIENCE);
    await notebook.select(await notebook.find("charts.Hanoi"));
    await notebook.page.locator('algo-figure[data-state="ready"]').first().waitFor({ state: "attached" });
    const megabytes = execFileSync("du", ["-smc", path.dirname(root)], { encoding: "utf8" }).split("\t")[0];
    note(`a lesson with figures, and ${megabytes} MB with the caches`);

    await moveSlider(await notebook.select(await notebook.find("charts.Hanoi")));
    note("a slider that answers");
    // Without waiting for the kernel, as a reader would.
    await notebook.run(await notebook.find("%noautoget"));
    const exercise = await notebook.find('panic("TODO")');
    await notebook.edit(exercise, "%%\ncharts.HanoiPlayer(2)");
    await (await notebook.run(exercise)).locator('algo-figure:not([data-verdict])[data-state="ready"]').waitFor();
    note("a figure from a cell");
    await notebook.close();
  } finally {
    await server.stop();
  }
}

/** @param {Copy} copy */
async function preview({ root, env, note }) {
  const make = spawn("make", ["preview", "ARGS=--port=0"], { cwd: root, env, stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(make, "close");
  let printed = "";
  make.stdout.on("data", (text) => (printed += text));
  try {
    while (!/http:\S+/.test(printed)) await once(make.stdout, "data");
    const page = await newPage(browser);
    page.setDefaultTimeout(PATIENCE);
    await page.goto(`${/http:\S+/.exec(printed)}01-hanoi.html`);
    await drawnFigure(page);
    note("a lesson with figures");
    await moveSlider(page);
    note("a slider that answers");
    await page.close();
  } finally {
    make.kill();
    await closed;
  }
}

/**
 * @param {string} source
 * @param {(copy: Copy) => Promise<void>} use
 */
async function inFreshCopy(source, use) {
  const home = temporaryFolder();
  const root = path.join(home, "algonote");
  mkdirSync(root);
  const [clone, commit] = existsSync(path.join(source, ".git")) ? [source, "HEAD"] : [ROOT, source];
  const archive = execFileSync("git", ["-C", clone, "archive", commit], { maxBuffer: 1 << 30 });
  execFileSync("tar", ["-x", "-C", root], { input: archive });
  const env = { ...process.env, ...Object.fromEntries(CACHES.map((name) => [name, path.join(home, name)])) };
  const started = performance.now();
  try {
    await use({ root, env, note: (what) => console.log(`${source}: ${((performance.now() - started) / 1000).toFixed(0)} s to ${what}`) });
  } finally {
    // Go's module cache is read-only.
    execFileSync("chmod", ["-R", "u+w", home]);
    rmSync(home, { recursive: true, maxRetries: 10 });
  }
}

const [target, ...sources] = process.argv.slice(2);
const use = { lab, preview }[target];
if (!use) throw new Error("name lab or preview first");
const browser = await launchChromium();
try {
  for (const source of sources.length > 0 ? sources : ["HEAD"]) await inFreshCopy(source, use);
} finally {
  await browser.close();
}
