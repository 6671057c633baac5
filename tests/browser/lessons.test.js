// What every lesson must do, in JupyterLab and on the site. The frame around it is tested once, in lab and site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { seriousViolations } from "./harness/axe.js";
import { lessons, pageOf } from "./harness/checkout.js";
import { drawnFigure, launchChromium, newPage } from "./harness/chromium.js";
import { sharedLab } from "./harness/lab.js";
import { drawEveryFigure, sharedSite, startSavedSite } from "./harness/site.js";

const PHONE = { width: 390, height: 844 };
const MANUAL = "17-jupyter.ipynb";
// The width and the theme change the outcome of these rules alone.
const RULES_OF_A_DARK_PHONE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"];
const turnOrder = [...lessons().map(pageOf), "problems/index.html"];
const bare = (name) => name.replace(/\.ipynb$|^\d+-|-/g, "");
const only = process.env.ONLY?.split(" ").filter(Boolean).map(bare) ?? [];

let browser, lab, site, notebook;
before(async () => {
  // One lesson need not wait for the others to be executed. tests/notebooks holds its saved outputs to a run.
  [browser, lab, site] = await Promise.all([launchChromium(), sharedLab(), only.length > 0 ? startSavedSite() : sharedSite()]);
  lab.write("빈 공책.ipynb", [{ markdown: "# 빈 공책" }]);
  notebook = await lab.open(browser, "빈 공책.ipynb");
});
after(async () => {
  await notebook?.close();
  await Promise.all([browser?.close(), lab?.stop(), site?.stop()]);
});

async function open(t, name, options) {
  const page = await newPage(browser, options);
  t.after(() => page.close());
  await page.goto(site.url + pageOf(name));
  await drawEveryFigure(page);
  return page;
}

function proseOf(parts) {
  return parts.evaluateAll((all) => {
    const copies = all.map((part) => part.cloneNode(true));
    for (const copy of copies) copy.querySelectorAll("code, pre, script, .algo-listing, .cm-editor").forEach((code) => code.remove());
    return copies.map((copy) => copy.textContent).join("\n");
  });
}

for (const name of lessons().filter((name) => only.length === 0 || only.some((word) => bare(name).includes(word)))) {
  test(`${name} draws its figures when first opened in JupyterLab, with no stray marks`, async (t) => {
    const { page } = notebook;
    t.after(() => page.evaluate(() => window.jupyterapp.shell.currentWidget.dispose()));
    await notebook.command("docmanager:open", { path: name, kernelPreference: { shouldStart: false, canStart: false } });
    await page.waitForFunction((name) => window.jupyterapp.shell.currentWidget.context.path === name, name);
    await notebook.shown();
    // JupyterLab renders cells when it is idle, and throws if the notebook is closed before the last.
    await page.waitForFunction(() => window.jupyterapp.shell.currentWidget.content.widgets.every((cell) => !cell.isPlaceholder()));
    const saved = readFileSync(path.join(lab.folder, name), "utf8").split("<algo-figure").length - 1;
    await page.waitForFunction((count) => document.querySelectorAll(".algo-figure[data-state=ready]").length === count, saved);
    const first = (await notebook.cells()).findIndex((cell) => JSON.stringify(cell.outputs ?? []).includes("<algo-figure"));
    if (saved > 0) await drawnFigure(await notebook.select(first));

    assert.equal((await proseOf(page.locator(".jp-RenderedMarkdown"))).match(/.*\*\*.*/g), null);
    assert.deepEqual(await page.locator(".jp-RenderedMarkdown del").allTextContents(), []);
    assert.deepEqual([page.foreignRequests.splice(0), page.errors.splice(0)], [[], []]);
  });

  test(`${name} is whole and accessible on the site, and asks no other host for anything`, async (t) => {
    const page = await open(t, name);
    assert.deepEqual(await seriousViolations(page, "main"), []);
    assert.deepEqual([page.foreignRequests, page.errors], [[], []]);

    assert.equal((await proseOf(page.locator("main"))).match(/.*(\*\*|\$\$).*/g), null);
    if (name !== MANUAL) assert.doesNotMatch((await page.locator("main .cell-code").allTextContents()).join("\n"), /^(%%|charts\.\w+\(\))$/m);
    assert.deepEqual(await page.locator("span.math").allTextContents(), [], "formulas left as TeX");

    const links = await page.locator("a[href]").evaluateAll((all) => all.map((a) => a.href));
    for (const link of new Set(links.filter((link) => link.startsWith("http://127.0.0.1")).map((link) => link.split("#")[0]))) {
      assert.ok((await fetch(link, { method: "HEAD" })).ok, `broken link: ${link}`);
    }
    const turns = await page.locator(".page-navigation a").evaluateAll((all) => all.map((a) => a.href));
    const neighbours = [-1, 1].map((step) => turnOrder[turnOrder.indexOf(pageOf(name)) + step]).filter(Boolean);
    assert.deepEqual(turns, neighbours.map((neighbour) => site.url + neighbour.replace(/index.html$/, "")));
  });

  test(`${name} fits a phone in the dark theme`, async (t) => {
    const page = await open(t, name, { viewport: PHONE, colorScheme: "dark" });
    assert.equal(await page.locator("body.quarto-dark").count(), 1);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    const code = page.locator("main :is(div.sourceCode, pre:not(.algo-problem *), .algo-figure:not([data-verdict]) .algo-listing:has([data-number]))");
    assert.deepEqual(await code.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)), [], "code that scrolls sideways");
    assert.deepEqual(await seriousViolations(page, "main", RULES_OF_A_DARK_PHONE), []);
    assert.deepEqual(page.foreignRequests, []);
  });
}
