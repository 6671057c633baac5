// Usage: scripts/run.sh exec node bench/first-run/main.js [COMMIT | FOLDER]...
// Times a first `make lab`, with empty caches of Go, npm and conda, in a fresh copy of each
// commit of this clone, or of the last commit of another. Needs the network and some minutes.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { ROOT, temporaryFolder } from "../../tests/browser/harness/checkout.js";
import { launchChromium, moveSlider } from "../../tests/browser/harness/chromium.js";
import { startLab } from "../../tests/browser/harness/lab.js";

const PATIENCE = 15 * 60_000;
const CACHES = ["GOCACHE", "GOMODCACHE", "npm_config_cache", "CONDA_PKGS_DIRS", "MAMBA_ROOT_PREFIX", "XDG_CACHE_HOME"];

/**
 * @param {string} source
 * @param {import("playwright-core").Browser} browser
 */
async function measure(source, browser) {
  const home = temporaryFolder();
  const root = path.join(home, "algonote");
  mkdirSync(root);
  const [clone, commit] = existsSync(path.join(source, ".git")) ? [source, "HEAD"] : [ROOT, source];
  const archive = execFileSync("git", ["-C", clone, "archive", commit], { maxBuffer: 1 << 30 });
  execFileSync("tar", ["-x", "-C", root], { input: archive });
  const env = { ...process.env, ...Object.fromEntries(CACHES.map((name) => [name, path.join(home, name)])) };

  const started = performance.now();
  /** @param {string} what */
  const note = (what) => console.log(`${source}: ${((performance.now() - started) / 1000).toFixed(0)} s to ${what}`);
  let lab;
  try {
    lab = await startLab({ root, folder: "", env });
    note("a server");
    const notebook = await lab.show(browser, "01-hanoi.ipynb");
    notebook.page.setDefaultTimeout(PATIENCE);
    await notebook.select(await notebook.find("charts.Hanoi"));
    await notebook.page.locator('algo-figure[data-state="ready"]').first().waitFor({ state: "attached" });
    note("a lesson with figures");
    const megabytes = execFileSync("du", ["-smc", home], { encoding: "utf8" }).split("\t")[0];
    console.log(`${source}: ${megabytes} MB by then, caches included`);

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
    await lab?.stop();
    // Go's module cache is read-only.
    execFileSync("chmod", ["-R", "u+w", home]);
    rmSync(home, { recursive: true, maxRetries: 10 });
  }
}

const browser = await launchChromium();
try {
  for (const source of process.argv.length > 2 ? process.argv.slice(2) : ["HEAD"]) await measure(source, browser);
} finally {
  await browser.close();
}
