// Times every slider of the site, from its input event to the frame that shows the new picture.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { startSite } from "../tests/browser/harness/site.js";

/**
 * Runs in the page. Each slider walks up to three notches each way from where the lesson left it.
 * @returns {Promise<{ title: string, ms: number }[]>}
 */
async function moveEverySlider() {
  const moves = [];
  /** @type {NodeListOf<HTMLInputElement>} */
  const sliders = document.querySelectorAll(".algo-figure input[type=range]:enabled");
  for (const slider of [...sliders].filter((slider) => slider.checkVisibility())) {
    const root = /** @type {HTMLElement} */ (slider.closest(".algo-figure"));
    root.scrollIntoView();
    const start = slider.valueAsNumber;
    for (const offset of [1, 2, 3, 2, 1, 0, -1, -2, -3, -2, -1, 0]) {
      const before = slider.value;
      slider.valueAsNumber = start + offset;
      if (slider.value === before) continue;
      const started = performance.now();
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (root.dataset.state === "busy") return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(resolve));
        });
        observer.observe(root, { attributeFilter: ["data-state"] });
        slider.dispatchEvent(new Event("input"));
      });
      moves.push({ title: root.ariaLabel ?? "", ms: performance.now() - started });
    }
  }
  return moves;
}

/**
 * @param {{ ms: number }[]} moves
 * @returns {Record<string, number>}
 */
function summary(moves) {
  const sorted = moves.map(({ ms }) => ms).sort((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
  return { moves: sorted.length, "median, ms": at(0.5), "95th, ms": at(0.95), "longest, ms": at(1) };
}

const [browser, site] = await Promise.all([launchChromium(), startSite()]);
try {
  /** @type {Record<string, { title: string, ms: number }[]>} */
  const pages = {};
  for (const name of readdirSync(site.folder).filter((name) => /^(index|\d.*)\.html$/.test(name))) {
    const page = await newPage(browser);
    await Promise.all([page.waitForEvent("worker"), page.goto(site.url + name)]);
    await page.locator(".algo-figure[data-state=busy]").first().waitFor({ state: "detached" });
    pages[name] = await page.evaluate(moveEverySlider);
    await page.close();
  }
  const all = Object.values(pages).flat();
  console.table(Object.fromEntries(Object.entries({ ...pages, all }).map(([name, moves]) => [name, summary(moves)])));
  console.log("slowest:", all.sort((a, b) => b.ms - a.ms)[0]?.title, "(targets: median 20 ms, 95th percentile 50 ms, an answer within 200 ms)");
  const engine = readdirSync(site.folder, { recursive: true, encoding: "utf8" }).find((file) => file.endsWith("engine.bin")) ?? "";
  console.log(`engine: ${Math.round(statSync(path.join(site.folder, engine)).size / 1000)} kB gzipped (target 2500)`);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
