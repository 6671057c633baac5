// What a finger does on a figure, and what a figure keeps of the reader's work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { outputOf, PHONE, plainPages, saved } from "./harness/page.js";

const { open } = plainPages();

const ROOM = '<div style="height:1500px"></div>';

/** Opens one of the engine's figures by a link, in the middle of a long page. */
async function linked(t, name, fields = "", options = {}) {
  const [figure] = await open(t, [ROOM, outputOf({ figure: name, panels: [] }), ROOM], { hash: `#figure=1${fields}&of=${name}`, ...options });
  await figure.root.locator(".algo-panel").first().waitFor();
  return figure.settled();
}

/** Puts a finger on a point of the target, given from 0 to 1, and moves it. Returns how far the page scrolled. */
async function swipe(target, [dx, dy], at = [0.5, 0.5]) {
  const page = target.page();
  await target.evaluate((node) => node.scrollIntoView({ block: "center" }));
  const [box, before, session] = await Promise.all([target.boundingBox(), page.evaluate(() => scrollY), page.context().newCDPSession(page)]);
  const touch = (type, share) => session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: box.x + box.width * at[0] + dx * share, y: box.y + box.height * at[1] + dy * share }] });
  await touch("touchStart", 0);
  for (let i = 1; i <= 8; i++) await touch("touchMove", i / 8);
  // A finger that rests before it lifts starts no fling.
  await page.waitForTimeout(150);
  await touch("touchMove", 1);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return (await page.evaluate(() => scrollY)) - before;
}

const drawingOf = async (figure) => (await figure.settled()).scene.evaluate((svg) => svg.firstChild.innerHTML);

test("a scroll that starts on a picture scrolls, and changes nothing", async (t) => {
  for (const name of ["maze-player", "paper-cuts", "tromino-tiling", "2048-play", "saw-puzzle"]) {
    const figure = await linked(t, name, "", PHONE);
    const state = async () => (await figure.settled()).root.evaluate((root) => root.figure.view.params);
    const before = await state();
    assert.ok((await swipe(figure.root.locator(".algo-scene svg, canvas").first(), [4, -120])) > 60, name);
    assert.deepEqual(await state(), before, name);
  }
});

test("a tap paints one cell, and a drag that starts sideways paints a line", async (t) => {
  const figure = await linked(t, "paper-cuts", "", PHONE);
  const cells = async () => (await (await figure.settled()).input()).split(/\s+/).slice(1);
  const before = await cells();
  await figure.scene.tap({ position: { x: 10, y: 10 } });
  const tapped = await cells();
  assert.deepEqual(tapped.flatMap((cell, i) => (cell === before[i] ? [] : [i])), [0]);
  assert.equal(await swipe(figure.scene, [280, 0], [0.05, 0.05]), 0);
  assert.deepEqual((await cells()).slice(0, 8), Array(8).fill(before[0]));
});

test("the 2048 board takes upright swipes once it is tapped", async (t) => {
  const figure = await linked(t, "2048-play", "", PHONE);
  await figure.scene.tap();
  const before = await drawingOf(figure);
  assert.equal(await swipe(figure.scene, [0, 100]), 0);
  assert.notEqual(await drawingOf(figure), before);
});

test("a wide array shows each pointer, or names it at the edge", async (t) => {
  const figure = await linked(t, "saw-player", "", PHONE);
  const array = figure.root.locator(".algo-scene").first();
  for (let step = 1; step <= 4; step++) {
    await figure.slide("step", step);
    const inSight = await array.evaluate((scene) => {
      const frame = scene.firstChild.getBoundingClientRect();
      const isInside = ({ left, right }) => left >= frame.left && right <= frame.right;
      return [...scene.querySelectorAll("text, .algo-pins")].filter((node) => isInside(node.getBoundingClientRect())).map((node) => node.textContent).join(" ");
    });
    for (const pointer of ["lo", "hi"]) assert.ok(inSight.includes(pointer), `step ${step}: ${inSight}`);
  }
});

test("a refused list stays in its box, and counts once another control makes it right", async (t) => {
  const figure = await linked(t, "saw-puzzle");
  await figure.type("_나무의 높이", "2 3");
  await figure.slide("_필요한 길이 M", 9);
  assert.match(await figure.error.textContent(), /합\(5\).*길이\(9\)/);
  assert.equal(await figure.box("_나무의 높이").inputValue(), "2 3");
  await figure.slide("_필요한 길이 M", 4);
  assert.equal(await figure.state(), "ready");
  assert.equal(await figure.root.evaluate((root) => root.figure.view.params["_나무의 높이"]), "2 3");
});

test("a link carries the branches of a tree that were opened and closed", async (t) => {
  const labelsOf = (figure) => figure.tree.locator("text").allTextContents();
  const [figure] = await open(t, [saved("2048-tree")]);
  await figure.slide("moves", 4);
  await figure.press("링크 복사");
  const [usual, plain] = [await labelsOf(figure), figure.page.url()];
  await figure.tree.locator("text").last().click();
  const opened = await labelsOf(figure);
  assert.notDeepEqual(opened, usual);
  await figure.page.waitForURL((url) => url.href !== plain);
  const [other] = await open(t, [saved("2048-tree")], { hash: new URL(figure.page.url()).hash });
  await other.caption.getByText("4번 안에").waitFor();
  assert.deepEqual(await labelsOf(other), opened);
});

test("an open tab follows the language chosen in another", async (t) => {
  const tabs = ["Python", "Java"].map((name) => ({ name, listing: [{ text: name }] }));
  const [figure] = await open(t, [outputOf({ panels: [{ tabs }] })]);
  const [other] = await Promise.all([figure.page.waitForEvent("popup"), figure.page.evaluate(() => void open(location.href))]);
  await other.getByRole("tab", { name: "Java" }).click();
  await figure.root.getByRole("tab", { name: "Java", selected: true }).waitFor({ timeout: 10_000 });
});
