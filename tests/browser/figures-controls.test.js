// Controls keep what the reader did, however it was done.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, plainPages, saved } from "./harness/page.js";

const { open } = plainPages();

const linked = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

/** The values of the events that the page's figures send from now on. */
async function watchEvents(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      if (message.request) window.sent.push(JSON.parse(message.request).value);
      post.call(this, message);
    };
  });
  return () => page.evaluate(() => window.sent);
}

for (const [device, options, press] of [["a mouse", {}, "click"], ["a finger", PHONE, "tap"]]) {
  test(`a number typed without Enter counts when ${device} presses a button`, async (t) => {
    const [figure] = await open(t, [saved("hanoi-player")], options);
    const typeAndPress = async (name, value, label) => {
      await figure.box(name).fill(value);
      await figure.button(label)[press]();
      await figure.settled();
    };
    await typeAndPress("n", "4", "끝");
    await figure.says("15번째 이동");
    await typeAndPress("step", "7", "다음");
    assert.equal(await figure.box("step").inputValue(), "8");
    await typeAndPress("n", "5", "링크 복사");
    assert.equal(linked(figure.page).get("n"), "5");

    const image = async (action) => readFileSync(await (await Promise.all([figure.page.waitForEvent("download"), action()]))[0].path());
    const typed = await image(() => typeAndPress("n", "2", "그림 저장"));
    assert.ok(typed.equals(await image(() => figure.press("그림 저장"))), "the image is of the typed value");

    for (const label of ["링크 복사", "다음"]) {
      await typeAndPress("n", "99", label);
      assert.match(await figure.error.textContent(), /1부터 30까지/, "a refused value stops the action");
      assert.notEqual(await figure.box("step").inputValue(), "1");
    }
  });
}

test("a slider's next notch is asked for ahead, and no notch twice", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls")]);
  await figure.type("n", 1);
  const sent = await watchEvents(figure.page);
  for (const [n, calls] of [[2, 4], [3, 10], [4, 22], [3, 10], [2, 4], [5, 46]]) {
    await figure.slide("n", n);
    await figure.says(`${calls}번`);
  }
  // The first 5 was given up when the slider turned back.
  assert.deepEqual(await sent(), ["2", "3", "4", "5", "5"]);
});

test("a kept notch is not shown for other inputs", async (t) => {
  const [figure] = await open(t, [saved("hanoi-player")]);
  const lastStep = () => figure.root.locator("input[type=range][name=step]").getAttribute("max");
  for (const n of [4, 5]) await figure.slide("n", n);
  assert.notEqual(await lastStep(), "31");
  await figure.choose("unit", "이동만");
  for (const [n, moves] of [[4, "15"], [5, "31"], [6, "63"]]) {
    await figure.slide("n", n);
    assert.equal(await lastStep(), moves);
  }
});

test("quick presses of 다음 all count", async (t) => {
  const [figure] = await open(t, [saved("hanoi-player")]);
  await figure.press("처음");
  await figure.button("다음").evaluate((button) => Array.from({ length: 5 }, () => button.click()));
  await figure.settled();
  assert.equal(await figure.box("step").inputValue(), "5");
});

test("Back after copying a link keeps later changes, within the page and from another", async (t) => {
  const [figure] = await open(t, [`${saved("hanoi-calls")}<a href="#below">아래</a> <a href="algonote.js">다른 쪽</a>`]);
  const { page } = figure;
  await figure.type("n", 3);
  await figure.press("링크 복사");
  const link = page.url();
  await page.getByRole("link", { name: "아래" }).click();
  await figure.type("n", 5);
  await page.goBack();
  await page.waitForURL(/n=5/);
  await figure.says("46번");

  await figure.type("n", 4);
  await page.getByRole("link", { name: "다른 쪽" }).click();
  await page.goBack();
  await figure.caption.getByText("22번").waitFor();

  await figure.type("n", 6);
  await page.goto(link);
  await figure.caption.getByText("10번").waitFor();
});

test("a damaged link on a changed page shows the defaults, as it says", async (t) => {
  const [figure] = await open(t, [saved("hanoi-calls")]);
  const shown = () => Promise.all([figure.caption.textContent(), figure.box("n").inputValue(), figure.root.locator("table").textContent()]);
  const initial = await shown();
  for (const hash of ["#figure=1&n=4&of=hanoi-ca", "#figure=1&n=x&of=hanoi-calls"]) {
    await figure.type("n", 5);
    await figure.page.evaluate((hash) => (location.hash = hash), hash);
    await figure.notice.getByText("기본값").waitFor();
    assert.deepEqual(await shown(), initial);
  }
});

test("a drag that leaves the sheet paints only the cells it touches", async (t) => {
  const [figure] = await open(t, [saved("paper-cuts")]);
  await figure.choose("preset", "한 색");
  const { x, y, width, height } = await figure.scene.boundingBox();
  const { mouse } = figure.page;
  await mouse.move(x + 0.06 * width, y + 0.06 * height);
  await mouse.down();
  for (const [across, down] of [[-0.1, 0.06], [-0.1, 0.94], [0.06, 0.94], [0.19, 0.94]]) await mouse.move(x + across * width, y + down * height);
  await mouse.up();
  const rows = (await (await figure.settled()).input()).trim().replaceAll(" ", "").split("\n").slice(1);
  assert.deepEqual(rows, ["10000000", ...Array(6).fill("00000000"), "11000000"]);
});

test("a disc lifted by a click can then be dragged", async (t) => {
  const [figure] = await open(t, [saved("hanoi-puzzle")]);
  await figure.slide("n", 2);
  const sent = await watchEvents(figure.page);
  await figure.drag([0.15, 0.5]);
  await figure.drag([0.15, 0.5], [0.5, 0.5]);
  assert.deepEqual(await sent(), ["0 0", "0 1 0 0"]);
  await figure.says("2번 남았습니다");
});

test("the player takes its keys after a click anywhere in the figure", async (t) => {
  const [figure] = await open(t, [saved("hanoi-player")], { viewport: { width: 1280, height: 500 } });
  let step = Number(await figure.box("step").inputValue());
  for (const part of [".algo-caption", ".algo-listing", ".algo-title", ".algo-tree svg"]) {
    await figure.root.locator(part).first().click({ position: { x: 5, y: 5 } });
    await figure.key("ArrowRight");
    assert.equal(await figure.box("step").inputValue(), String(++step), part);
  }
  await figure.root.locator(".algo-listing").first().click();
  const top = await figure.page.evaluate(() => scrollY);
  await figure.key("Space");
  assert.ok(await figure.button("정지").isVisible());
  assert.equal(await figure.page.evaluate(() => scrollY), top);
});

test("the arrows play 2048 on after 되돌리기", async (t) => {
  const [figure] = await open(t, [saved("2048-play")]);
  await figure.scene.click();
  await figure.key("ArrowLeft");
  const afterLeft = await figure.caption.textContent();
  await figure.press("되돌리기");
  assert.notEqual(await figure.caption.textContent(), afterLeft);
  await figure.key("ArrowLeft");
  assert.equal(await figure.caption.textContent(), afterLeft);
});

test("on a phone a table keeps its row names in sight, and stays put under a tap", async (t) => {
  const [figure] = await open(t, [saved("sums-player")], PHONE);
  await figure.type("n", 16);
  await figure.press("끝");
  const frame = figure.root.locator(".algo-scene > .algo-scroll");
  const scrolled = () => frame.evaluate((node) => node.scrollLeft);
  assert.ok(await frame.evaluate((node) => node.scrollLeft > 0 && node.scrollLeft + node.clientWidth >= node.scrollWidth - 2), "it follows the cell being written");
  const name = await frame.locator(".algo-frozen").getByText("DP[1]").boundingBox();
  assert.ok(name.x >= (await frame.boundingBox()).x);

  await frame.evaluate((node) => (node.scrollLeft = 200));
  const caption = await figure.root.locator(".algo-heading").last().textContent();
  await frame.tap({ position: { x: 130, y: 80 } });
  await figure.settled();
  assert.notEqual(await figure.root.locator(".algo-heading").last().textContent(), caption);
  assert.equal(await scrolled(), 200);
});

test("no input on a phone is small enough to make iOS zoom", async (t) => {
  const [{ page }] = await open(t, [saved("paper-player"), saved("2048-tree")], PHONE);
  const sizes = await page.locator("select, textarea, input[type=text]").evaluateAll((all) => all.map((node) => getComputedStyle(node).fontSize));
  assert.deepEqual([...new Set(sizes)], ["16px"]);
});
