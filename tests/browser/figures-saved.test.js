// Figures as released versions saved them, on a plain page with today's script and engine.
// Never execute the notebooks in saved/ again: add one when the format's version rises.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { moveSlider } from "./harness/chromium.js";
import { outputOf, outputsOf, plainPages, SAVED, saved } from "./harness/page.js";

const { open } = plainPages();

for (const name of readdirSync(SAVED).filter((name) => name.endsWith(".ipynb"))) {
  test(`every figure of ${name} draws, fits a phone and answers its slider`, async (t) => {
    const figures = await open(t, outputsOf(name), { viewport: { width: 390, height: 844 } });
    for (const figure of figures) {
      const title = await figure.root.getAttribute("aria-label");
      assert.equal(await figure.state(), "ready", title);
      assert.ok(await figure.root.locator("canvas, svg, .algo-listing").count(), title);
      if (await figure.root.locator("input[type=range]:enabled:not(.algo-more *):visible").count()) {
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

test("a figure that the first charts.Live saved keeps its picture, and says to run the cell", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls").replace('"figure":"hanoi-calls"', '"channel":"/algonote/1"')]);
  assert.match(await figure.notice.textContent(), /다시 실행/);
  assert.ok(await figure.box("n").isDisabled());
  assert.ok(await figure.root.locator("canvas").isVisible());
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

test("if the engine fails to load, the first picture stays with a message; a retry clears it in every figure", async (t) => {
  const prepare = (page) => page.route("**/engine.bin", (route) => route.fulfill({ body: "not an engine" }));
  const [figure, tried, untouched] = await open(t, Array(3).fill(saved("hanoi-calls")), { prepare });
  const picture = await figure.picture();
  await untouched.notice.getByText("엔진을 불러오지 못해").waitFor();
  for (const one of [figure, tried]) await one.slide("n", 2);
  assert.equal(await figure.state(), "error");
  assert.equal(await figure.picture(), picture);
  await figure.page.unroute("**/engine.bin");
  await figure.slide("n", 5);
  await figure.says("46번");
  assert.equal(await figure.page.getByText("엔진을 불러오지 못해").count(), 0);
  assert.equal(await tried.state(), "ready");
});

test("an engine that is still being built is waited for", async (t) => {
  const prepare = (page) => page.route("**/engine.bin", (route) => route.fulfill({ body: "" }));
  const [figure] = await open(t, [saved("hanoi-calls")], { prepare });
  await figure.box("n").fill("5");
  await figure.box("n").press("Enter");
  await figure.root.getByText("엔진을 빌드하는 중").waitFor();
  await figure.page.unroute("**/engine.bin");
  await (await figure.settled()).says("46번");
});

test("a stalled download shows a sign, can be given up, and loses no change", async (t) => {
  const stall = Promise.withResolvers();
  const prepare = (page) => page.route("**/engine.bin", (route) => stall.promise.then(() => route.continue()));
  const [figure] = await open(t, [saved("hanoi-player")], { prepare });
  await figure.box("n").fill("5");
  await figure.box("n").press("Enter");
  await figure.root.getByText("불러오는 중").waitFor();
  await figure.press("그만두기");
  assert.equal(await figure.box("n").inputValue(), "3");

  await figure.box("n").fill("4");
  await figure.button("끝").click();
  await figure.root.getByText("불러오는 중").waitFor();
  stall.resolve();
  await (await figure.settled()).says("15번째 이동");
  assert.equal(await figure.root.locator(".algo-work").isVisible(), false);
});

test("a page loads only what its figures use", async (t) => {
  const own = outputOf({ program: "0123456789abcdef", figure: "1", controls: [{ kind: "number", name: "n", label: "n" }] });
  for (const [output, expected] of [[own, ["algonote.js"]], [saved("hanoi-calls"), ["algonote.js", "engine.bin"]]]) {
    const fetched = [];
    const prepare = (page) => page.on("request", (request) => fetched.push(...(request.url().match(/\w+\.(js|bin)$/g) ?? [])));
    const [{ page }] = await open(t, [output], { prepare });
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
    assert.deepEqual(fetched, expected);
  }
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
  const html = saved("hanoi-calls") + saved("hanoi-tree");
  await figure.page.locator("main").evaluate((main, html) => (main.innerHTML = `<div hidden>${html}</div>`), html);
  await figure.page.locator("[data-state=ready]").nth(1).waitFor({ state: "attached" });
  await figure.page.locator("main > div").evaluate((box) => (box.hidden = false));
  assert.ok(await figure.root.locator("canvas").evaluate((canvas) => canvas.width > 500));
  await figure.page.locator(".algo-tree text").first().waitFor();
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
