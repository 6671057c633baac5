// A teacher's notebook, run and mailed, as nbviewer and GitHub show it: through nbconvert, with no script.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { notebookOf, run, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";

const CELLS = [
  { markdown: "# 내 수업" },
  '%noautoget\nimport (\n"github.com/algonote/algonote/charts"\n"github.com/algonote/algonote/kit"\n)',
  `%%
charts.HanoiPlayer(3)
kit.Figure("제곱", func(f *kit.Frame) { f.Lines("내 그래프", "n", kit.Span(1, 3)).Add("제곱", []int{1, 4, 9}) })`,
];

test("each figure has a picture where no script runs", async (t) => {
  const folder = temporaryFolder();
  const notebook = path.join(folder, "수업.ipynb");
  writeFileSync(notebook, notebookOf(CELLS));
  await run("notebooks", notebook);
  await run("exec", "python", "-m", "nbconvert", "--to=html", "--template=basic", notebook);
  const html = path.join(folder, "수업.html");
  // A sanitizer keeps none of these.
  writeFileSync(html, `<meta charset="utf-8">${readFileSync(html, "utf8").replace(/<(script|style|svg)\b.*?<\/\1>|<\/?algo-figure[^>]*>/gs, "")}`);
  const browser = await launchChromium();
  t.after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  const page = await newPage(browser, { javaScriptEnabled: false, offline: true, viewport: { width: 390, height: 844 } });
  await page.goto(pathToFileURL(html).href);
  const pictures = await page.getByRole("img").evaluateAll((images) => images.map(({ alt, naturalWidth, width }) => ({ alt, naturalWidth, width })));
  assert.equal(pictures.length, 2);
  assert.match(pictures[0].alt, /호출 트리/);
  assert.equal(pictures[1].alt, "그림: 내 그래프");
  for (const { naturalWidth, width } of pictures) assert.ok(naturalWidth > 700 && width <= 390, `${naturalWidth} shown at ${width}`);
});
