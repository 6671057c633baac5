import assert from "node:assert/strict";
import { rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { seriousViolations } from "./harness/axe.js";
import { notebookOf, run, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { drawnFigure, launchChromium, moveSlider, newPage } from "./harness/chromium.js";

const LARGEST_NOTEBOOK = 400_000;
const folder = temporaryFolder();
const exported = path.join(folder, "내 수업.html");

let browser;
before(async () => {
  const notebook = path.join(folder, "내 수업.ipynb");
  const markdown = "# 내 수업\n\n$2^n - 1$번입니다. [다음](02-paper.ipynb)\n\n---\n![점](점.svg)";
  const cells = [{ markdown }, SETUP_CELL, '%%\nfmt.Println("</script>")\ncharts.HanoiPlayer(3)'];
  writeFileSync(notebook, notebookOf(cells));
  writeFileSync(
    path.join(folder, "점.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
  );
  await run("export", notebook, "--output", folder);
  rmSync(path.join(folder, "점.svg"));
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("an exported file works from disk with no network", async () => {
  const page = await newPage(browser, { offline: true, viewport: { width: 390, height: 844 } });
  await page.goto(pathToFileURL(exported).href);
  await drawnFigure(page);
  const { before, after } = await moveSlider(page);
  assert.notEqual(after, before);

  assert.equal(await page.locator("main math").count(), 1);
  assert.equal((await page.getByRole("img", { name: "점", exact: true }).boundingBox()).width, 7);
  assert.equal((await page.locator(".cell-output-stdout").innerText()).trim(), "</script>");
  assert.match(await page.locator("main").textContent(), /\n {4}"github.com/, "a tab stays an indent");
  assert.equal(await page.locator('a[href*=".ipynb"]').count(), 0, "no link to a notebook left behind");
  assert.match(await page.locator(".book-licenses").textContent(), /Apache ECharts/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(await seriousViolations(page), []);
  assert.deepEqual(page.foreignRequests, []);
  assert.deepEqual(page.errors, []);
});

test("it has room for the largest lesson within 5 MB", () => {
  const { size } = statSync(exported);
  assert.ok(size + LARGEST_NOTEBOOK < 5_000_000, `${size} bytes`);
});
