// Trees and charts can be read at any width, and worked without a pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "./harness/axe.js";
import { outputOf, outputsOf, PHONE, plainPages, saved } from "./harness/page.js";

const { open } = plainPages();

const labelsOf = (figure) => figure.tree.locator("text").allTextContents();

async function assertLegible(figure) {
  const { count, faults } = await figure.tree.evaluate((svg) => {
    const edge = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")].map((node) => ({ text: node.textContent, box: node.getBoundingClientRect() }));
    // A line's box is a little taller than its letters.
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    const faults = labels.flatMap(({ text, box }, i) => [
      ...(box.left < edge.left || box.right > edge.right || box.top < edge.top || box.bottom > edge.bottom ? [`${text} is cut`] : []),
      ...(text && box.height < 11 ? [`${text} is tiny`] : []),
      ...labels.slice(0, i).filter((other) => meet(box, other.box)).map((other) => `${text} is over ${other.text}`),
    ]);
    return { count: labels.length, faults };
  });
  assert.ok(count > 0);
  assert.deepEqual(faults, []);
  assert.ok(await figure.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

/** Reaches a part of the figure as Tab does. */
async function tabTo(part) {
  await part.focus();
  await part.page().keyboard.press("Shift+Tab");
  await part.page().keyboard.press("Tab");
}

/** Records the texts that canvases draw, with their left and right edges. */
function recordTexts(page) {
  return page.addInitScript(() => {
    const fill = CanvasRenderingContext2D.prototype.fillText;
    window.texts = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const [at, { actualBoundingBoxLeft, actualBoundingBoxRight }] = [this.getTransform().transformPoint({ x, y }), this.measureText(text)];
      window.texts.push({ text, y: Math.round(at.y), left: at.x - actualBoundingBoxLeft, right: at.x + actualBoundingBoxRight });
      fill.call(this, text, x, y);
    };
  });
}

for (const [device, options] of [["a desktop", {}], ["a phone", PHONE]]) {
  test(`on ${device} no label of a saved or a deep tree is cut or covered`, async (t) => {
    const trees = outputsOf("v1.ipynb").filter((html) => html.includes('"layout":"orthogonal"'));
    assert.ok(trees.length > 5);
    for (const figure of await open(t, trees, options)) await assertLegible(figure);

    const [sums, game] = await open(t, [saved("sums-tree"), saved("2048-tree")], options);
    await sums.choose("rule", "순서 무시 (15989)");
    for (const [figure, name, value] of [[sums, "n", 10], [sums, "n", 11], [game, "moves", 9], [game, "moves", 12]]) {
      await figure.type(name, value);
      await assertLegible(figure);
    }
  });
}

test("a click folds a tree, and unfolding loses no label", async (t) => {
  const [hanoi, game] = await open(t, [saved("hanoi-tree"), saved("2048-tree")]);
  const all = await labelsOf(hanoi);
  for (const expected of [all.slice(0, 1), all]) {
    await hanoi.tree.locator("text").first().click();
    assert.deepEqual(await labelsOf(hanoi), expected);
  }
  const before = (await labelsOf(game)).length;
  await game.tree.locator("text").last().click();
  assert.equal((await labelsOf(game)).length, before + 4);
  await assertLegible(game);
});

test("the keyboard walks, folds, zooms and picks in a tree", async (t) => {
  const [figure, game] = await open(t, [saved("hanoi-tree"), saved("2048-tree")]);
  await figure.type("n", 3);
  const [root, first] = await labelsOf(figure);
  await tabTo(figure.tree);
  await figure.key("ArrowRight");
  assert.ok((await figure.tooltip.textContent()).startsWith(`${root} › ${first}`));
  await figure.key("Enter");
  assert.equal((await labelsOf(figure)).length, 7);
  await figure.key("ArrowRight");
  assert.equal((await labelsOf(figure)).length, 10);
  const width = async () => (await figure.tree.boundingBox()).width;
  const plain = await width();
  await figure.key("+");
  assert.equal(await width(), plain * 1.25);
  await figure.key("0");
  assert.equal(await width(), plain);

  await game.type("moves", 10);
  const deep = await game.picture();
  await tabTo(game.tree);
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await game.key(key);
  assert.notEqual(await game.picture(), deep);
  assert.deepEqual((await seriousViolations(figure.page)).filter((violation) => !/title|lang/.test(JSON.stringify(violation))), []);
});

test("the keyboard picks a heatmap's cell, and reads a line's points", async (t) => {
  const [heatmap, lines] = await open(t, [saved("sums-heatmap"), saved("hanoi-calls")]);
  await tabTo(heatmap.root.locator(".algo-chart"));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await heatmap.key(key);
  assert.match(await heatmap.root.locator(".algo-heading").last().textContent(), /DP\[1\]\[4\]/);

  await tabTo(lines.root.locator(".algo-chart").first());
  for (const key of ["ArrowRight", "ArrowRight"]) await lines.key(key);
  assert.match(await lines.root.locator(".algo-spoken").first().textContent(), /^3\s.*: 10/s);
});

test("on a phone a heatmap keeps every number, and an axis keeps its labels apart", async (t) => {
  const textsOf = async (output) => (await open(t, [output], { ...PHONE, prepare: recordTexts }))[0].page.evaluate(() => window.texts);
  const rowsOf = (texts) => [...Map.groupBy(texts, ({ y }) => y).values()].map((row) => [...new Map(row.map((one) => [one.left, one])).values()].sort((a, b) => a.left - b.left));

  const heatmap = saved("sums-heatmap");
  const { option } = JSON.parse(heatmap.match(/json">(.*?)<\/script>/)[1]).panels[0].chart;
  const full = rowsOf(await textsOf(heatmap)).filter((row) => row.length >= option.xAxis[0].data.length);
  assert.ok(full.length >= option.yAxis[0].data.length);

  for (const name of ["sums-heatmap", "sums-calls", "2048-depths"]) {
    for (const row of rowsOf(await textsOf(saved(name)))) {
      const touching = row.filter((one, i) => i > 0 && /^\d+$/.test(one.text + row[i - 1].text) && one.left - row[i - 1].right < 5);
      assert.deepEqual(touching, [], name);
    }
  }
});

test("a chart scrolls sideways below its minWidth", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls").replace('"height":', '"minWidth":700,"height":')], PHONE);
  assert.equal((await figure.root.locator("canvas").first().boundingBox()).width, 700);
  assert.ok(await figure.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("any go-echarts chart draws, and no string in it runs, links or loads", async (t) => {
  const markup = '<img src="lost.png" onerror="window.ran = true">';
  const option = {
    title: { text: "제목", link: "lost.html", left: 0, top: 0 },
    tooltip: { show: true, formatter: `${markup} 값 {c}`, renderMode: "html" },
    toolbox: { show: true, feature: { dataView: { show: true, lang: [markup] } } },
    graphic: [{ type: "image", style: { image: "lost.png" } }],
    backgroundColor: { image: "lost.png" },
    legend: { icon: "image://lost.png" },
    series: [{ type: "pie", label: { formatter: "__f__function () { window.ran = true }__f__" }, data: [{ name: markup, value: 3 }, { name: "나머지", value: 1 }] }],
  };
  const fetched = [];
  const prepare = (page) => (page.context().on("request", (request) => fetched.push(request.url())), recordTexts(page));
  const [{ root, page }] = await open(t, [outputOf({ panels: [{ chart: { foreign: true, height: 300, option } }] })], { prepare });
  const drawn = (text) => page.waitForFunction((text) => window.texts.some((one) => one.text.includes(text)), text);
  await drawn("나머지");
  await root.locator("canvas").first().hover({ position: { x: 530, y: 170 } });
  await drawn(`${markup} 값`);
  await root.locator("canvas").first().click({ position: { x: 15, y: 12 } });
  assert.equal(await root.locator("img").count(), 0);
  assert.equal(await page.evaluate(() => window.ran ?? window.texts.some(({ text }) => text.includes("__f__"))), false);
  assert.deepEqual([fetched.filter((url) => url.includes("lost")), page.context().pages().length], [[], 1]);
});
