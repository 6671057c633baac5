// Cell outputs on a plain page with today's script and engine, which is far quicker than JupyterLab.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { ROOT, run, temporaryFolder } from "./checkout.js";
import { launchChromium, newPage } from "./chromium.js";
import { Figure } from "./figure.js";
import { serve } from "./site.js";

export const SAVED = path.join(ROOT, "tests/browser/saved");

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The outputs of a notebook in saved/. */
export function outputsOf(name) {
  const { cells } = JSON.parse(readFileSync(path.join(SAVED, name), "utf8"));
  return cells.flatMap((cell) => cell.outputs ?? []).map((output) => output.data["text/html"].join(""));
}

/** A figure's output as version 1 saved it. */
export function saved(figure) {
  return outputsOf("v1.ipynb").find((html) => html.includes(`"figure":"${figure}"`));
}

/** The output of a view that a test makes up. */
export function outputOf(view) {
  const data = JSON.stringify({ version: 1, title: "그림", caption: "", ...view }).replaceAll("<", "\\u003c");
  return `<algo-figure class="algo-figure" data-state="busy"><script type="application/json">${data}</script></algo-figure>`;
}

/** Serves a copy of the installed script and engine, for the tests of one file. */
export function plainPages() {
  const folder = temporaryFolder();
  let browser, server;
  before(async () => {
    if (!process.env.FIGURES_ARE_BUILT) await run("build");
    for (const name of ["algonote.js", "echarts.js", "engine.bin"]) copyFileSync(path.join(ROOT, ".algonote/share/kernels/algonote", name), path.join(folder, name));
    [browser, server] = await Promise.all([launchChromium(), serve(folder)]);
  });
  after(async () => {
    await browser?.close();
    server?.stop();
    rmSync(folder, { recursive: true });
  });

  /** Returns the page's figures. prepare gets the page before it loads; other options are Playwright's. */
  async function open(t, outputs, { hash = "", prepare, ...options } = {}) {
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    const main = `<main>${outputs.map((output) => `<div>${output}</div>`).join("")}</main>`;
    writeFileSync(path.join(folder, "index.html"), `${head}${main}<script defer src="algonote.js" data-links></script>`);
    const page = await newPage(browser, options);
    t.after(async () => {
      await page.close();
      assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
    });
    await prepare?.(page);
    await page.goto(server.url + hash);
    const figures = (await page.locator(".algo-figure").all()).map((root) => new Figure(root));
    for (const figure of figures) await figure.settled();
    return figures;
  }
  return { folder, open };
}
