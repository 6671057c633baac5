// WebKit is stricter than Chromium with a page opened from disk.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { notebookOf, run, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { hasWebKit, openInWebKit } from "./harness/webkit.js";

const OWN = `import "github.com/algonote/algonote/kit"
func sink(n int) int { return sink(n+1) + 1 }
%%
kit.Figure("제곱", func(f *kit.Frame) {
	n := f.Int("n", 3, 1, 9)
	if n == 9 { sink(0) }
	f.Caption("제곱은 %d입니다.", n*n)
})`;

/** Runs in the page: moves a figure's slider, and returns the error or else the caption. */
async function slide(index, value) {
  const figure = document.querySelectorAll(".algo-figure")[index];
  const settled = async () => {
    while (figure.dataset.state === "busy") await new Promise((resolve) => setTimeout(resolve, 50));
  };
  await settled();
  Object.assign(figure.querySelector("input[type=range]"), { value }).dispatchEvent(new Event("input"));
  await settled();
  return (figure.querySelector(".algo-error") ?? figure.querySelector(".algo-caption")).textContent;
}

const skip = !hasWebKit && process.env.CI !== "true" && "install WebKitWebDriver and Xvfb (Debian: apt install webkit2gtk-driver xvfb xauth)";

test("in WebKit an exported file's controls work from disk, an author's own too", { skip }, async (t) => {
  const folder = temporaryFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  const notebook = path.join(folder, "수업.ipynb");
  writeFileSync(notebook, notebookOf([{ markdown: "# 수업" }, SETUP_CELL, "%%\ncharts.HanoiCalls(3)", OWN]));
  await run("export", notebook, "--output", folder);
  const page = await openInWebKit(t, pathToFileURL(path.join(folder, "수업.html")).href);
  assert.match(await page.evaluate(slide, 0, 5), /46번/);
  assert.equal(await page.evaluate(slide, 1, 7), "제곱은 49입니다.");
  assert.match(await page.evaluate(slide, 1, 9), /스택 오버플로/);
  assert.equal(await page.evaluate(slide, 1, 8), "제곱은 64입니다.");
});
