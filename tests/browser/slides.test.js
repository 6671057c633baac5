import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { notebookOf, run, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";

const folder = temporaryFolder();

let browser;
before(async () => {
  const notebook = path.join(folder, "내 수업.ipynb");
  const cells = [{ markdown: "# 내 수업\n\n$2^n - 1$번입니다." }, SETUP_CELL, { markdown: "## 하노이" }, "%%\ncharts.HanoiPlayer(3)", { markdown: "## 끝" }];
  writeFileSync(notebook, notebookOf(cells));
  await run("slides", notebook, "--output", folder);
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function onFigure(options) {
  const page = await newPage(browser, { offline: true, viewport: { width: 1920, height: 1080 }, ...options });
  await page.goto(pathToFileURL(path.join(folder, "내 수업-slides.html")).href);
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  const figure = page.locator(".present algo-figure[data-state=ready]");
  await figure.locator(".algo-tree text").first().waitFor();
  return { page, figure, heading: () => page.locator(".present > :is(h1, h2)").innerText() };
}

test("a figure's keys move the figure, and a presenter's turn the slide", async () => {
  const { page, figure, heading } = await onFigure();
  const step = figure.locator(".algo-player input[type=range]");
  const first = Number(await step.inputValue());
  await figure.locator(".algo-caption").click();
  await page.keyboard.press("ArrowRight");
  await figure.waitFor();
  assert.equal(Number(await step.inputValue()), first + 1);
  for (const key of ["End", "Home", "ArrowLeft", "n", " ", " "]) await page.keyboard.press(key);
  assert.equal(await heading(), "하노이");

  await page.keyboard.press("PageDown");
  assert.equal(await heading(), "끝");
  await page.keyboard.press("ArrowLeft");
  await figure.locator(".algo-caption").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await heading(), "내 수업");

  assert.match(await page.locator(".book-licenses").textContent(), /Apache ECharts.*reveal\.js, Copyright/s);
  assert.deepEqual([...page.foreignRequests, ...page.errors], []);
  await page.close();
});

test("S opens the speaker's view from disk", async () => {
  const { page } = await onFigure();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await popup.frameLocator("#current-slide iframe").locator(".present > h2", { hasText: "하노이" }).waitFor();
  assert.deepEqual(page.foreignRequests, []);
  await page.context().close();
});

test("a figure fits its slide, takes the pointer there, and follows the dark theme", async () => {
  const { page, figure } = await onFigure({ colorScheme: "dark" });
  const labels = figure.locator(".algo-tree text");
  const label = await labels.last().textContent();
  await labels.last().hover();
  assert.ok((await figure.locator(".algo-tooltip").innerText()).includes(label));
  const box = await figure.boundingBox();
  assert.ok(box.width > 900 && box.y + box.height <= 1080, JSON.stringify(box));
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
  await page.close();
});
