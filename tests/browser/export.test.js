import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { seriousViolations } from "./harness/axe.js";
import { lessons, notebookOf, NOTEBOOKS, run, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { drawnFigure, launchChromium, moveSlider, newPage } from "./harness/chromium.js";

const folder = temporaryFolder();
const exported = path.join(folder, "내 수업.html");

let browser;
before(async () => {
  const notebook = path.join(folder, "내 수업.ipynb");
  const markdown = "# 내 수업\n\n$2^n - 1$번입니다. [다음](02-paper.ipynb)\n\n---\n![점](점.svg)";
  const cells = [{ markdown }, SETUP_CELL, '%%\nfor range 1 {\n\tfmt.Println("</script>")\n}\ncharts.HanoiPlayer(3)', "%%\ncharts.KnapsackWork()"];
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
  assert.match(await page.locator("main").textContent(), /\n {4}fmt/, "a tab stays an indent");
  assert.equal(await page.locator('a[href*=".ipynb"]').count(), 0, "no link to a notebook left behind");
  assert.match(await page.locator(".book-licenses").textContent(), /Apache ECharts/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(await seriousViolations(page), []);
  assert.deepEqual(page.foreignRequests, []);
  assert.deepEqual(page.errors, []);
});

/** The lightness, from 0 to 255, of the page and of the darkest and the lightest solid pixel of its chart. */
function lightness(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector(".algo-chart canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 30); // the legend
    const solid = data.filter((_, i) => i % 4 === 1 && data[i + 2] > 200);
    const paper = Number(getComputedStyle(document.body).backgroundColor.match(/\d+/g)[1]);
    return { paper, darkest: Math.min(...solid), lightest: Math.max(...solid) };
  });
}

test("it follows light and dark, and prints its figures dark on white from either", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await newPage(browser, { offline: true, colorScheme });
    await page.goto(pathToFileURL(exported).href);
    await drawnFigure(page.locator("algo-figure").last());
    const { paper, darkest, lightest } = await lightness(page);
    assert.ok(colorScheme === "dark" ? paper < 60 && lightest > 220 : paper > 220 && darkest < 60, `${colorScheme}: ${[paper, darkest, lightest]}`);

    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    assert.ok((await lightness(page)).darkest < 60, `${colorScheme} in print`);
    assert.ok(await page.locator(".algo-scene svg").first().isVisible());
    assert.deepEqual(page.errors, []);
    await page.close();
  }
});

test("it carries no static picture, since its script draws", () => {
  assert.ok(!readFileSync(exported, "utf8").includes("algo-picture\""));
});

// tests/structure holds the engine to a budget of its own, which grows with the book.
test("it has room for the largest lesson within 2 MB besides the engine", () => {
  const size = Buffer.byteLength(readFileSync(exported, "utf8").replace(/data-engine="[^"]*"/, ""));
  const contentOf = (name) => {
    const { cells } = JSON.parse(readFileSync(path.join(NOTEBOOKS, name), "utf8"));
    const texts = cells.flatMap(({ source, outputs = [] }) => [source, ...outputs.map(({ data }) => data?.["text/html"] ?? [])].flat());
    return Buffer.byteLength(texts.join("").replace(/<img [^>]*>/g, "")); // an export has no static pictures
  };
  const largest = Math.max(...lessons().map(contentOf));
  assert.ok(size + largest < 2_000_000, `${size} and ${largest} bytes`);
});
