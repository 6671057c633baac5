// Times every slider of the site, from its input event to the frame that shows the new picture.
// Usage: figures.js [FOLDER], where FOLDER is a site that is already built, such as an older release's.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { serve, startSite } from "../tests/browser/harness/site.js";

const NOTCHES = [1, 2, 3, 2, 1, 0, -1, -2, -3, -2, -1, 0];
const HANOI_JUMPS = Array.from({ length: 20 }, (_, i) => (i + 1) * 52_000);

/** @typedef {{ title: string, all: number, engine: number, drawing: number, frame: number, firstSign: number }} Move */

/** Runs in the page, which then tells of its workers' messages. */
function relayWorkers() {
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (data.ready) document.body.dataset.engine = "ready";
        if (data.reply) dispatchEvent(new Event("reply"));
      });
    }
  };
}

/**
 * Runs in the page.
 * @param {HTMLInputElement[]} sliders
 * @param {number[]} offsets from where each slider stands
 * @returns {Promise<Move[]>}
 */
async function moveSliders(sliders, offsets) {
  const moves = [];
  let replied = 0;
  addEventListener("reply", () => (replied = performance.now()));
  for (const slider of sliders.filter((slider) => slider.checkVisibility())) {
    const root = /** @type {HTMLElement} */ (slider.closest(".algo-figure"));
    root.scrollIntoView({ behavior: "instant" });
    const start = slider.valueAsNumber;
    for (const offset of offsets) {
      const before = slider.value;
      slider.valueAsNumber = start + offset;
      if (slider.value === before) continue;
      const started = performance.now();
      let [answered, drawn, signed] = [0, 0, Infinity];
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (root.querySelector(".algo-work:not([hidden])")) signed = Math.min(signed, performance.now());
          if (root.dataset.state === "busy") return;
          observer.disconnect();
          // A notch that was kept, or asked ahead, needs no reply.
          [answered, drawn] = [Math.max(started, replied), performance.now()];
          requestAnimationFrame(() => setTimeout(resolve));
        });
        observer.observe(root, { subtree: true, attributeFilter: ["data-state", "hidden"] });
        slider.dispatchEvent(new Event("input"));
      });
      const ended = performance.now();
      const parts = { engine: answered - started, drawing: drawn - answered, frame: ended - drawn };
      moves.push({ title: root.ariaLabel ?? "", all: ended - started, firstSign: Math.min(signed, ended) - started, ...parts });
    }
  }
  return moves;
}

/**
 * @param {Move[]} moves
 * @returns {Record<string, string | number>} of each part, the median, the 95th percentile and the longest in ms
 */
function summary(moves) {
  const parts = /** @type {const} */ (["all", "engine", "drawing", "frame", "firstSign"]).map((part) => {
    const sorted = moves.map((move) => move[part]).sort((a, b) => a - b);
    return [part, [0.5, 0.95, 1].map((share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN)).join(" / ")];
  });
  return { moves: moves.length, ...Object.fromEntries(parts) };
}

const [built] = process.argv.slice(2);
const [browser, site] = await Promise.all([launchChromium(), built ? serve(built).then((server) => ({ ...server, folder: built })) : startSite()]);
try {
  /** @type {Record<string, Move[]>} */
  const pages = {};
  /** @type {Move[]} */
  let jumps = [];
  // The glossary and the lesson on Jupyter load no engine.
  for (const name of readdirSync(site.folder).filter((name) => /^(?!16|17)\d\d-.*\.html$/.test(name))) {
    const page = await newPage(browser);
    await page.addInitScript(relayWorkers);
    await page.goto(site.url + name);
    await page.locator("body[data-engine=ready]").waitFor();
    pages[name] = await page.locator(".algo-figure input[type=range]:enabled").evaluateAll(moveSliders, NOTCHES);
    if (name === "01-hanoi.html") {
      const player = page.locator(".algo-figure:has(input[name=step]:visible)").first();
      await player.locator("input[type=range][name=n]").evaluateAll(moveSliders, [17]);
      jumps = await player.locator("input[type=range][name=step]").evaluateAll(moveSliders, HANOI_JUMPS);
    }
    await page.close();
  }
  const all = Object.values(pages).flat();
  console.log("ms: median / 95th percentile / longest. firstSign is the picture, or else the sign of work.");
  console.table(Object.fromEntries(Object.entries({ ...pages, all, "Hanoi steps, n = 20": jumps }).map(([name, moves]) => [name, summary(moves)])));
  console.log("slowest:", all.sort((a, b) => b.all - a.all)[0]?.title, "(targets: median 20 ms, 95th percentile 50 ms, a first sign within 200 ms)");
  const engine = readdirSync(site.folder, { recursive: true, encoding: "utf8" }).find((file) => file.endsWith("engine.bin")) ?? "";
  console.log(`engine: ${Math.round(statSync(path.join(site.folder, engine)).size / 1000)} kB gzipped (target 2500)`);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
