// Figures as released versions saved them, on a plain page with today's script and engine.
// Never execute the notebooks in saved/ again: add one when the format's version rises.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { ROOT, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, moveSlider, newPage } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { serve } from "./harness/site.js";

const SAVED = path.join(ROOT, "tests/browser/saved");
const folder = temporaryFolder();

let browser, server;
before(async () => {
  execFileSync(process.execPath, ["web/build.js", folder], { cwd: ROOT });
  [browser, server] = await Promise.all([launchChromium(), serve(folder)]);
});
after(async () => {
  await browser?.close();
  server?.stop();
  rmSync(folder, { recursive: true });
});

function outputsOf(name) {
  const { cells } = JSON.parse(readFileSync(path.join(SAVED, name), "utf8"));
  return cells.flatMap((cell) => cell.outputs ?? []).map((output) => output.data["text/html"].join(""));
}

const saved = (figure) => outputsOf("v1.ipynb").find((html) => html.includes(`"figure":"${figure}"`));

async function open(t, outputs, { hash = "", prepare, ...options } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><main>${outputs.map((output) => `<div>${output}</div>`).join("")}</main><script defer src="algonote.js" data-links></script>`;
  writeFileSync(path.join(folder, "index.html"), html);
  const page = await newPage(browser, options);
  t.after(() => page.close());
  await prepare?.(page);
  await page.goto(server.url + hash);
  const figures = (await page.locator(".algo-figure").all()).map((root) => new Figure(root));
  for (const figure of figures) await figure.settled();
  return figures;
}

for (const name of readdirSync(SAVED)) {
  test(`every figure of ${name} draws, fits a phone and answers its slider`, async (t) => {
    const figures = await open(t, outputsOf(name), { viewport: { width: 390, height: 844 } });
    for (const figure of figures) {
      const title = await figure.root.getAttribute("aria-label");
      assert.equal(await figure.state(), "ready", title);
      assert.ok(await figure.root.locator("canvas, svg, .algo-listing").count(), title);
      if (await figure.root.locator("input[type=range]:enabled:visible").count()) {
        const before = await figure.root.innerHTML();
        await moveSlider(figure.root.locator("xpath=.."));
        assert.notEqual(await figure.root.innerHTML(), before, title);
      }
    }
    const [{ page }] = figures;
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(page.errors, []);
  });
}

test("a click folds a tree, and another unfolds it", { timeout: 60_000 }, async (t) => {
  const [figure] = await open(t, [saved("hanoi-tree")], { reducedMotion: "reduce" });
  const canvas = figure.root.locator("canvas").first();
  const { height } = await canvas.boundingBox();
  const inkOnTheRight = (node) => {
    const { data } = node.getContext("2d").getImageData(node.width - 80, 0, 80, node.height);
    return data.filter((_, i) => i % 4 === 3 && data[i]).length > 1000;
  };
  for (const unfolded of [false, true]) {
    await canvas.click({ position: { x: 36, y: height / 2 + 4 } });
    while (!t.signal.aborted && (await canvas.evaluate(inkOnTheRight)) !== unfolded) await figure.page.waitForTimeout(50);
  }
  assert.deepEqual(figure.page.errors, []);
});

test("a tree is whole as soon as its figure is ready", async (t) => {
  const [figure] = await open(t, [saved("hanoi-tree")]);
  const atOnce = await figure.root.evaluate(
    (root) =>
      new Promise((resolve) => {
        const picture = () => root.dataset.state === "ready" && resolve(root.querySelector("canvas").toDataURL());
        new MutationObserver(picture).observe(root, { attributeFilter: ["data-state"] });
        const slider = root.querySelector("input[type=range]");
        slider.value = 3;
        slider.dispatchEvent(new Event("input"));
      }),
  );
  await figure.page.waitForTimeout(500);
  assert.ok(atOnce === (await figure.picture()), "the picture changed afterwards");
});

test("a figure from a later version keeps its caption and table, and says why", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls").replace('"version":1', '"version":99')]);
  assert.match(await figure.error.textContent(), /새로운 판/);
  assert.ok(await figure.root.locator("table").isVisible());
});

test("a link brings back the parameters and the step; a damaged one says so", async (t) => {
  const outputs = [saved("hanoi-calls"), saved("paper-player")];
  const [, mine] = await open(t, outputs);
  const initial = await mine.caption.textContent();
  await mine.press("무작위");
  await mine.type("step", 4);
  await mine.press("링크 복사");
  const { hash } = new URL(mine.page.url());

  const [, theirs] = await open(t, outputs, { hash });
  await theirs.caption.getByText(await mine.caption.textContent()).waitFor();
  assert.equal(await theirs.input(), await mine.input());

  for (const damaged of [hash.slice(0, -20), hash.replace("step=4", "step=x"), hash.replace("step=", "stp=")]) {
    const [, figure] = await open(t, outputs, { hash: damaged });
    await figure.notice.getByText("손상").waitFor();
    await figure.says(initial);
  }
});

test("if the engine fails to load, the first picture stays with a message, and a retry works", async (t) => {
  const prepare = (page) => page.route("**/engine.bin", (route) => route.fulfill({ body: "not an engine" }));
  const [figure] = await open(t, [saved("hanoi-calls")], { prepare });
  const picture = await figure.picture();
  await figure.notice.getByText("엔진을 불러오지 못해").waitFor();
  await figure.slide("n", 2);
  assert.equal(await figure.state(), "error");
  assert.equal(await figure.picture(), picture);
  await figure.page.unroute("**/engine.bin");
  await figure.slide("n", 5);
  await figure.says("46번");
});

test("a disc travels unless motion is reduced", async (t) => {
  for (const [reducedMotion, animations] of [["no-preference", 1], ["reduce", 0]]) {
    const [figure] = await open(t, [saved("hanoi-player")], { reducedMotion });
    await figure.choose("unit", "이동만");
    await figure.page.evaluate(() => {
      window.animations = 0;
      Element.prototype.animate = () => window.animations++;
    });
    await figure.press("다음");
    assert.equal(await figure.page.evaluate(() => window.animations), animations);
  }
});

test("a chart drawn while hidden appears when it is shown", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls")]);
  const html = saved("hanoi-tree");
  await figure.page.locator("main").evaluate((main, html) => (main.innerHTML = `<div hidden>${html}</div>`), html);
  await figure.page.locator("[data-state=ready]").waitFor({ state: "attached" });
  await figure.page.locator("main > div").evaluate((box) => (box.hidden = false));
  assert.ok(await figure.root.locator("canvas").evaluate((canvas) => canvas.width > 500));
});

test("a theme chosen while a chart is hidden reaches it", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls")]);
  const light = await figure.picture();
  await figure.page.locator("main").evaluate(async (main) => {
    main.hidden = true;
    document.body.classList.add("quarto-dark");
    await Promise.resolve();
    main.hidden = false;
  });
  await figure.page.waitForFunction((light) => document.querySelector("canvas").toDataURL() !== light, light);
});

test("twenty figures and 1,000 slider moves use one worker and no more charts", async (t) => {
  let fetched = 0;
  const prepare = (page) => page.on("request", (request) => (fetched += request.url().endsWith("engine.bin")));
  const [{ page }] = await open(t, Array(20).fill(saved("hanoi-calls")), { prepare });
  const instances = () => page.locator("[_echarts_instance_]").evaluateAll((all) => all.map((node) => node.getAttribute("_echarts_instance_")));
  const before = await instances();
  await page.evaluate(async () => {
    const sliders = [...document.querySelectorAll("input[name=n][type=range]")];
    for (let round = 0; round < 50; round++) {
      for (const slider of sliders) {
        slider.value = 1 + (round % 7);
        slider.dispatchEvent(new Event("input"));
      }
      while (document.querySelector("[data-state=busy]")) await new Promise((resolve) => setTimeout(resolve));
    }
  });
  assert.equal(before.length, 20);
  assert.deepEqual(await instances(), before);
  assert.deepEqual([page.workers().length, fetched], [1, 1]);

  const chart = await page.locator("[_echarts_instance_]").first().elementHandle();
  await page.locator("main").evaluate((main) => main.replaceChildren());
  assert.equal(await chart.getAttribute("_echarts_instance_"), "", "a removed figure disposes of its chart");
});
