// Times what a reader with a usual bug waits for, with the language kept: the verdict, 「한 줄씩 보기」, and a step.
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../tests/browser/harness/checkout.js";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { FILES, press, startPracticeSite, submit } from "../tests/browser/harness/practice.js";
import { drawSteps } from "../tests/browser/harness/stepping.js";

// Each is a model solution with these replacements.
const BUGS = {
  "an item used twice": {
    problem: "12865",
    edits: [
      ["range(k, weight - 1, -1)", "range(weight, k + 1)"],
      ["w = k; w >= weight; w--", "w = weight; w <= k; w++"],
      ["w := k; w >= weight; w--", "w := weight; w <= k; w++"],
    ],
  },
  "an index of -1": { problem: "2178", edits: [["0 <= nr < n and 0 <= nc < m", "nr < n and nc < m"], [/n[rc] < 0 \|\| /g, ""]] },
  "an endless search": { problem: "1920", edits: [[/lo ?\+ ?1 < hi/, "lo < hi"]] },
};

async function seconds(work) {
  const start = performance.now();
  await work();
  return Math.round((performance.now() - start) / 100) / 10;
}

const cells = Object.values(BUGS).map(({ problem }) => `%%\ncharts.Practice("${problem}")`);
const [browser, site] = await Promise.all([launchChromium(), startPracticeSite(cells, { languages: process.argv[2] ?? "" })]);
try {
  const page = await newPage(browser, { viewport: { width: 1440, height: 900 } });
  const panel = page.locator(".algo-practice");
  const { languages } = JSON.parse(readFileSync(path.join(site.folder, "practice/languages/manifest.json"), "utf8"));
  const table = {};
  for (const language of Object.keys(languages)) {
    // Only a language that is kept starts by itself.
    await page.goto(`${site.url}problems/1920.html`);
    await submit(panel, language, "?");
    for (const [bug, { problem, edits }] of Object.entries(BUGS)) {
      const model = readFileSync(path.join(ROOT, "solutions", problem, FILES[language]), "utf8");
      const source = edits.reduce((text, [right, wrong]) => text.replace(right, wrong), model);
      await page.goto(`${site.url}problems/${problem}.html`);
      // The language starts while a reader types.
      await submit(panel, language, "?");
      let verdict;
      const judging = await seconds(async () => (verdict = await submit(panel, language, source)));
      const opening = await seconds(() => press(panel, "한 줄씩 보기"));
      const slowest = Math.round(Math.max(...(await drawSteps(page, 60))));
      table[`${language}, ${bug}`] = { verdict, "verdict, s": judging, "stepper open, s": opening, "slowest step, ms": slowest };
    }
  }
  console.table(table);
  console.log("targets: a wrong answer in 2 s for Python and 4 s for the others; the stepper open in 2 s and 5 s; a step in 30 ms");
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
