// Times the browser's kernel beside GoNB: a warm cell to its figure in JupyterLab, and a page's first cell.
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { notebookOf, SETUP_CELL, temporaryFolder } from "../tests/browser/harness/checkout.js";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { startLab } from "../tests/browser/harness/lab.js";
import { Notebook } from "../tests/browser/harness/notebook.js";
import { startSite } from "../tests/browser/harness/site.js";

const [WARM_UP, ROUNDS, FIRST_CELLS] = [2, 7, 3];
const CELLS = {
  "a figure": "%%\ncharts.HanoiPlayer(3)",
  "a verdict": 'func half(n int) int { return n / 2 }\n%%\ncharts.Grade("1463", half)',
};
const SOURCES = [{ markdown: "# 측정" }, SETUP_CELL, ...Object.values(CELLS)];

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/**
 * Runs in the page: the seconds from starting a cell until a new figure is drawn in it.
 * @param {HTMLElement} cell
 */
async function timeCell(cell) {
  const [old, start] = [cell.querySelector(".algo-figure"), performance.now()];
  if (cell.matches(".algo-cell")) cell.querySelectorAll("button")[1].click();
  else void window.jupyterapp.commands.execute("notebook:run-cell");
  for (let figure; !(figure = cell.querySelector(".algo-figure[data-state=ready]")) || figure === old; ) await new Promise((resolve) => setTimeout(resolve, 10));
  return (performance.now() - start) / 1000;
}

/**
 * @param {Notebook} notebook
 * @param {string} source
 */
async function timeWarm(notebook, source) {
  const index = SOURCES.indexOf(source);
  // New source every time, or Go would reuse the last program instead of linking one.
  await notebook.edit(index, `${source}\nif len(os.Args) == ${Date.now()} { os.Exit(1) }`);
  return notebook.cell(index).evaluate(timeCell);
}

const folder = temporaryFolder();
writeFileSync(path.join(folder, "cells.ipynb"), notebookOf(SOURCES));
const site = await startSite(folder, { kernel: "yes" });
const [browser, lab] = await Promise.all([launchChromium(), startLab({ folder })]);
try {
  const page = await newPage(browser);
  const firstCell = () => page.goto(site.url).then(() => page.locator(".algo-cell").first().evaluate(timeCell));
  const sizes = [];
  page.on("requestfinished", (request) => request.url().includes("/kernel/") && sizes.push(request.sizes()));
  await firstCell();
  const bytes = (await Promise.all(sizes)).map((size) => size.responseBodySize);
  const firsts = [];
  while (firsts.length < FIRST_CELLS) firsts.push(await firstCell());

  await page.getByRole("link", { name: "JupyterLab에서 열기" }).click();
  const notebooks = [await lab.open(browser, "cells.ipynb"), await new Notebook(page).ready()];
  for (const notebook of notebooks) await notebook.run(1);
  const native = {};
  for (const [name, source] of Object.entries(CELLS)) {
    const times = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const [i, notebook] of notebooks.entries()) times[i].push(await timeWarm(notebook, source));
    }
    const [gonb, ours] = times.map((each) => median(each.slice(WARM_UP)));
    native[name] = gonb;
    console.log(`a warm cell to ${name}: GoNB ${gonb.toFixed(2)} s, the browser ${ours.toFixed(2)} s: ${(ours / gonb).toFixed(1)} times (target 2)`);
  }
  const first = median(firsts);
  console.log(`a page's first cell, from kept files: ${first.toFixed(1)} s: ${(first / native["a figure"]).toFixed(1)} times GoNB's warm cell (target 10)`);
  console.log(`a reader's first cell fetches ${(bytes.reduce((a, b) => a + b) / 1e6).toFixed(1)} MB (target 25); the largest file is ${(Math.max(...bytes) / 1e6).toFixed(1)} MB`);
  console.log(`medians of ${ROUNDS} and of ${FIRST_CELLS}`);
} finally {
  await Promise.all([browser.close(), lab.stop(), site.stop()]);
  rmSync(folder, { recursive: true });
}
