// The site and an exported file in Firefox and WebKit, which are stricter than Chromium with a page opened from disk.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { notebookOf, run, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { hasFirefox, openInFirefox } from "./harness/firefox.js";
import { startSite } from "./harness/site.js";
import { hasWebKit, openInWebKit } from "./harness/webkit.js";

const BOOKS = "%%\ncharts.HanoiCalls(3)\ncharts.HanoiPlayer(3)";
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
  figure.scrollIntoView();
  await settled();
  Object.assign(figure.querySelector("input[type=range]"), { value }).dispatchEvent(new Event("input"));
  await settled();
  return (figure.querySelector(".algo-error") ?? figure.querySelector(".algo-caption")).textContent;
}

/** Runs in the page: whether the chart, the scene and the tree have something drawn. */
function drawn() {
  const canvas = document.querySelector(".algo-chart canvas");
  const hasInk = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  return [hasInk, ...[".algo-scene svg", ".algo-tree svg"].map((picture) => document.querySelector(picture).getBBox().width > 50)];
}

const folder = temporaryFolder();
let site;
before(async () => {
  const notebook = path.join(folder, "수업", "수업.ipynb");
  mkdirSync(path.dirname(notebook));
  writeFileSync(notebook, notebookOf([{ markdown: "# 수업" }, SETUP_CELL, BOOKS, OWN]));
  await run("export", notebook, "--output", folder);
  site = await startSite(path.dirname(notebook));
});
after(async () => {
  await site?.stop();
  rmSync(folder, { recursive: true });
});

const BROWSERS = [
  { name: "Firefox", open: openInFirefox, isThere: hasFirefox, packages: "firefox-esr" },
  { name: "WebKit", open: openInWebKit, isThere: hasWebKit, packages: "webkit2gtk-driver xvfb xauth" },
];

for (const { name, open, isThere, packages } of BROWSERS) {
  const skip = !isThere && process.env.CI !== "true" && `install ${name} (Debian: apt install ${packages})`;
  test(`in ${name} figures draw and answer, an author's own too`, { skip, timeout: 300_000 }, async (t) => {
    const page = await open(t, "about:blank");
    for (const [place, address] of [["on the site", site.url], ["in an exported file", pathToFileURL(path.join(folder, "수업.html")).href]]) {
      await t.test(place, async () => {
        await page.goto(address);
        assert.match(await page.evaluate(slide, 0, 5), /46번/);
        assert.equal(await page.evaluate(slide, 2, 7), "제곱은 49입니다.");
        assert.match(await page.evaluate(slide, 2, 9), /스택 오버플로/);
        assert.equal(await page.evaluate(slide, 2, 8), "제곱은 64입니다.");
        assert.deepEqual(await page.evaluate(drawn), [true, true, true]);
      });
    }
  });
}
