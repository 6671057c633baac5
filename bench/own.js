// Times an author's own figure in JupyterLab: from running its warm cell to an answered control.
import { rmSync } from "node:fs";
import { temporaryFolder } from "../tests/browser/harness/checkout.js";
import { launchChromium } from "../tests/browser/harness/chromium.js";
import { Figure } from "../tests/browser/harness/figure.js";
import { startLab } from "../tests/browser/harness/lab.js";

const ROUNDS = 5;
const MOVES = 10;
const SETUP = '%noautoget\nimport "github.com/algonote/algonote/kit"';

/** @param {number} round */
const cell = (round) => `%%
kit.Figure("${round} ${Date.now()}", func(f *kit.Frame) {
	n := f.Int("n", 5, 1, 20)
	f.Lines("", "n", kit.Span(1, n)).Add("y", kit.Span(1, n))
})`;

/** @param {number[]} times */
const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

const folder = temporaryFolder();
const [browser, lab] = await Promise.all([launchChromium(), startLab({ folder })]);
try {
  lab.write("own.ipynb", [SETUP, ...Array.from({ length: ROUNDS + 1 }, (_, round) => cell(round))]);
  const notebook = await lab.open(browser, "own.ipynb");
  await notebook.run(0);
  await notebook.run(1);
  const [first, later] = [[], []];
  for (let round = 1; round <= ROUNDS; round++) {
    let started = performance.now();
    const figure = new Figure((await notebook.run(round + 1)).locator(".algo-figure"));
    for (let move = 0; move <= MOVES; move++) {
      await figure.slide("_n", 6 + move);
      (move ? later : first).push(performance.now() - started);
      started = performance.now();
    }
  }
  console.log(`own figure: from running the cell to its first answered control ${median(first)} ms (target 5000)`);
  console.log(`later moves ${median(later)} ms; medians of ${ROUNDS} cells`);
} finally {
  await Promise.all([browser.close(), lab.stop()]);
  rmSync(folder, { recursive: true });
}
