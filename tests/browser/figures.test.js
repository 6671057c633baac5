// Each kind of control, in real JupyterLab with no cell running.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launchChromium } from "./harness/chromium.js";
import { commas, Figure, solve } from "./harness/figure.js";
import { sharedLab } from "./harness/lab.js";

let browser, lab;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), sharedLab()]);
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

async function open(t, name, options) {
  const notebook = await lab.open(browser, name, options);
  t.after(async () => {
    // JupyterLab's own debugger says this whenever a cell runs on a kernel that has none.
    assert.deepEqual(notebook.page.errors.filter((error) => error !== "No active debugger session"), []);
    assert.deepEqual(notebook.page.foreignRequests, []);
    await notebook.close();
  });
  return notebook;
}

test("Hanoi", async (t) => {
  const notebook = await open(t, "01-hanoi.ipynb");
  const cellsBefore = (await notebook.cells()).length;
  const player = await Figure.in(notebook, "charts.HanoiPlayer(");
  const step = () => player.box("step").inputValue();

  await t.test("the player goes by buttons, keys and scrubbing", async () => {
    await player.slide("n", 4);
    assert.equal(await step(), "0");
    await player.press("다음");
    await player.says("hanoi(4, 1, 2, 3)");
    await player.scene.click();
    await player.key("ArrowRight");
    await player.says("hanoi(3, 1, 3, 2)");
    assert.deepEqual(await player.root.locator("[aria-current]").allTextContents(), [
      "    hanoi(num - 1, from_, to, by)",
      "hanoi(3, 1, 3, 2)",
    ]);
    await player.key("End");
    await player.says("15번째 이동");
    await player.press("이전");
    assert.equal(await step(), "36");
    await player.slide("step", 30);
    await player.choose("speed", "16배");
    await player.scene.click();
    await player.page.keyboard.press("Space");
    await player.caption.getByText("15번째 이동").waitFor();
    await player.root.getByRole("button", { name: "재생", exact: true }).waitFor();
    await player.page.keyboard.press("b");
    assert.equal((await notebook.cells()).length, cellsBefore, "JupyterLab's shortcuts stay out");
  });

  await t.test("step 500,000 of twenty discs is that move", async () => {
    await player.paste("20\r\n");
    await player.choose("unit", "이동만");
    await player.type("step", "500,000");
    const [from, to] = solve("23250", "20 500000");
    await player.says("500,000번째 이동", `${from}번 기둥에서 ${to}번 기둥으로`);
  });

  await t.test("a bad value shows its cause beside the control and keeps the picture", async () => {
    await player.type("n", 31);
    assert.equal(await player.state(), "error");
    assert.match(await player.root.locator(".algo-slider .algo-error").textContent(), /1부터 30까지/);
    await player.says("500,000번째 이동");
    await player.type("n", "３");
    assert.equal(await player.state(), "ready");
    assert.equal(await player.error.count(), 0);
  });

  await t.test("discs move by click, drag and keyboard", async () => {
    const puzzle = await Figure.in(notebook, "charts.HanoiPuzzle(");
    await puzzle.slide("n", 2);
    await puzzle.drag([0.15, 0.5], [0.5, 0.5]);
    await puzzle.says("2번 남았습니다");
    await puzzle.drag([0.5, 0.5]);
    await puzzle.key("ArrowRight");
    await puzzle.key("Enter");
    await puzzle.says("2번째 이동에서 최단 풀이");
  });

  await t.test("a figure is saved as an image", async () => {
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("그림 저장")]);
    const png = readFileSync(await download.path());
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.ok(png.readUInt32BE(16) > 1000 && png.length > 20_000, "it holds both pictures");
  });

  await t.test("a chart follows the theme", async () => {
    const chart = await Figure.in(notebook, "charts.HanoiCalls(");
    const light = await chart.picture();
    await notebook.setTheme("Dark");
    await Figure.in(notebook, "charts.HanoiCalls(");
    const canvas = await chart.root.locator("canvas").first().elementHandle();
    await chart.page.waitForFunction(([canvas, light]) => canvas.toDataURL() !== light, [canvas, light]);
    await notebook.setTheme("Light");
  });

  await t.test("a reload in mid-play brings back the saved picture", async () => {
    await Figure.in(notebook, "charts.HanoiPlayer(");
    await player.press("재생");
    await notebook.reload();
    const reloaded = await Figure.in(notebook, "charts.HanoiPlayer(");
    await reloaded.press("끝");
    await reloaded.says("번째 이동");
  });
});

test("paper is painted, picked, drawn at random and pasted", async (t) => {
  const figure = await Figure.in(await open(t, "02-paper.ipynb"), "charts.PaperCuts(");
  const agrees = async () => {
    const [white, gray] = solve("paper", await figure.input());
    await figure.says(`흰색 조각 ${white}개, 파란색 조각 ${gray}개`);
  };
  await figure.choose("preset", "한 색");
  await figure.says("흰색 조각 1개");
  await figure.drag([0.06, 0.06], [0.94, 0.06]);
  assert.deepEqual((await figure.input()).split("\n").slice(1, 3), ["1 1 1 1 1 1 1 1", "0 0 0 0 0 0 0 0"]);
  await agrees();

  await figure.slide("side", 5);
  await figure.type("seed", 7);
  const seventh = await figure.input();
  await figure.press("무작위");
  assert.notEqual(await figure.input(), seventh);
  await agrees();
  await figure.type("seed", 7);
  assert.equal(await figure.input(), seventh);

  await figure.paste("2\n1\u00a00\n\n0\t0\n");
  await figure.says("흰색 조각 3개, 파란색 조각 1개");
  await figure.paste("2\n1 0\n0 5");
  assert.match(await figure.error.textContent(), /3.*줄/);
  await figure.says("흰색 조각 3개");
  assert.equal(await figure.input(), "2\n1 0\n0 5", "what was typed stays");
});

test("a click moves the tromino's hole, with reduced motion on a phone", async (t) => {
  const notebook = await open(t, "03-tromino.ipynb", { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
  await notebook.page.evaluate(() => window.jupyterapp.shell.collapseLeft());
  const figure = await Figure.in(notebook, "charts.TrominoTiling(");
  await figure.slide("k", 2);
  await figure.drag([0.62, 0.12]);
  await figure.says("(3, 4)");
  const drawn = await figure.scene.locator("text").allTextContents();
  assert.deepEqual(drawn.map((text) => text.replace("✕", "-1")), solve("tromino", "2\n3 4"));
  assert.ok(await figure.root.evaluate((root) => root.scrollWidth <= root.clientWidth));
});

test("sums", async (t) => {
  const notebook = await open(t, "06-sums-parity.ipynb");

  await t.test("a cell of the table lists its sums", async () => {
    const figure = await Figure.in(notebook, "charts.SumsPlayer(");
    await figure.slide("n", 4);
    await figure.drag([0.92, 0.8]);
    const listed = await figure.root.locator(".algo-listing").last().locator(":scope > div > div").allTextContents();
    assert.deepEqual(listed, ["1+1+2", "1+2+1", "2+1+1"]);
  });

  await t.test("memoisation turns the tree into a graph", async () => {
    const figure = await Figure.in(notebook, "charts.SumsTree(");
    await figure.tree.waitFor();
    await figure.press("메모이제이션");
    await figure.says("답을 기억하면");
    assert.equal(await figure.tree.count(), 0);
    assert.ok((await figure.scene.locator("text").count()) > 1);
  });

  await t.test("integers past 2^53 are exact", async () => {
    const far = await Figure.in(notebook, "charts.SumsFar(");
    await far.choose("rule", "순서 무시 (15989)");
    await far.type("n", "999999999999999999");
    await far.says(commas(solve("15989", "1\n999999999999999999")[0]));

    const growth = await Figure.in(notebook, "charts.SumsGrowth(");
    await growth.slide("n", 100);
    await growth.type("modulus", 1000);
    await growth.says("N = 13에서");
    const [, n, total] = (await (await growth.findTooltip()).textContent()).match(/^(\d+).*합계: (.*)/);
    const ordered = [1n, 1n, 2n];
    while (ordered.length <= n) ordered.push(ordered.slice(-3).reduce((a, b) => a + b));
    assert.ok(ordered[n] > 2n ** 53n);
    assert.equal(total, commas(ordered[n]));
  });
});

test("2048", async (t) => {
  const notebook = await open(t, "08-2048.ipynb");

  await t.test("it is played by swipes and arrows, and names the losing move", async () => {
    const figure = await Figure.in(notebook, "charts.Game2048Play(");
    await figure.paste("2\n2 2\n0 4");
    await figure.slide("moves", 2);
    await figure.drag([0.8, 0.5], [0.2, 0.5]);
    await figure.says("←:", "아직 8");
    await figure.key("ArrowRight");
    await figure.says("2번째 이동(→)");
  });

  await t.test("the board is edited, and deep trees agree with the command", async () => {
    const figure = await Figure.in(notebook, "charts.Game2048Tree(");
    assert.equal(await (await figure.findTooltip()).locator(".algo-board span").count(), 16);
    await figure.drag([0.12, 0.12]);
    assert.match(await figure.input(), /^4\n32 /);
    await figure.type("moves", 12);
    await figure.says(`타일은 ${solve("2048", await figure.input(), "--moves", "12")}입니다`);
  });

  await t.test("switching the prunings off brings back the whole tree", async () => {
    const figure = await Figure.in(notebook, "charts.Game2048Pruning(");
    await figure.press("그대로인 이동 생략");
    await figure.press("본 판 생략");
    await figure.says("1,365개만 방문");
  });

  await t.test("long work shows progress, shares the engine and gives way", async () => {
    const figure = await Figure.in(notebook, "charts.Game2048Work(");
    await figure.root.locator("input[type=range][name=moves]").fill("10");
    await figure.root.locator("progress").waitFor();
    await (await Figure.in(notebook, "charts.Game2048Depths(")).slide("moves", 2);
    assert.equal(await figure.state(), "busy");
    await figure.slide("moves", 3);
    await figure.says("첫 방법은 192번");
    assert.equal(await figure.root.locator("progress").isVisible(), false);
  });

  await t.test("a cell that is run with a changed board gives a new answer and tree", async () => {
    await notebook.run(await notebook.find("%noautoget"));
    const before = await (await Figure.in(notebook, "charts.Game2048Tree(")).picture();
    const index = await notebook.find("charts.Game2048Tree(");
    await notebook.edit(index, "%%\ncharts.Game2048Tree([][]int{{128, 0, 128}, {0, 256, 0}, {512, 0, 0}}, 5)");
    await notebook.run(index);
    const figure = await Figure.in(notebook, "charts.Game2048Tree(");
    await figure.says(`타일은 ${solve("2048", "3\n128 0 128\n0 256 0\n512 0 0")}입니다`, "1,365개");
    assert.notEqual(await figure.picture(), before);
    assert.equal(await (await figure.findTooltip()).locator(".algo-board span").count(), 9);
    assert.equal(notebook.page.workers().length, 1);
  });
});
