// What makes a figure easy to read: language tabs, folded controls, guesses, and a phone's layout.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousViolations } from "./harness/axe.js";
import { outputOf, PHONE, plainPages, saved } from "./harness/page.js";

const { open } = plainPages();

const PROGRAMS = {
  Python: ["def half(n):", "    return n // 2  # <b>절반</b>"],
  "C++": ["int half(int n) {", `  return n / 2; // ${"아주 긴 주석 ".repeat(12)}`, "}"],
  Java: ["static int half(int n) {", "", "  return n / 2;", "}"],
  Go: ["func half(n int) int { return n / 2 }"],
};

function code(names = Object.keys(PROGRAMS)) {
  const tabs = names.map((name) => ({ name, listing: (PROGRAMS[name] ?? [name]).map((text, i) => ({ number: i + 1, text })) }));
  return outputOf({ panels: [{ listing: tabs[0].listing, tabs }] });
}

const tab = (figure, name) => figure.root.getByRole("tab", { name, exact: true });
const selected = (...figures) => Promise.all(figures.map(({ root }) => root.getByRole("tab", { selected: true }).textContent()));
const lines = (figure) => figure.root.locator("[role=tabpanel] [data-number]").allTextContents();

test("a language that is chosen holds for every listing and player, and for the next page", async (t) => {
  const figures = await open(t, [code(), code(["Go", "Java", "의사 코드"]), saved("sums-player")]);
  const [whole, some, player] = figures;
  await player.press("다음");
  assert.deepEqual(await selected(...figures), ["Python", "Go", "Python"]);
  await tab(whole, "Java").click();
  await player.press("다음");
  assert.deepEqual(await selected(...figures), ["Java", "Java", "Java"]);
  assert.deepEqual(await lines(whole), PROGRAMS.Java);
  assert.match(await player.root.locator("[role=tabpanel] [aria-current]").textContent(), /;$/);
  assert.equal(await whole.page.evaluate(() => localStorage.getItem("algonote.language")), "java");
  assert.deepEqual((await seriousViolations(whole.page)).filter((found) => !/document-title|html-has-lang/.test(JSON.stringify(found))), []);

  await tab(some, "의사 코드").click();
  assert.deepEqual(await selected(...figures), ["Java", "의사 코드", "Java"]);
  await whole.page.reload();
  assert.deepEqual(await selected(whole, some), ["Java", "Java"]);
});

test("the choice holds within a page whose storage is blocked", async (t) => {
  const prepare = (page) => page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }));
  const figures = await open(t, [code(), code()], { prepare });
  await tab(figures[0], "Go").click();
  assert.deepEqual(await selected(...figures), ["Go", "Go"]);
});

test("the arrows move among the tabs and leave the player where it is", async (t) => {
  const [player] = await open(t, [saved("sums-player")]);
  await player.press("다음");
  const step = await player.box("step").inputValue();
  await tab(player, "Python").focus();
  for (const [key, name] of [["ArrowLeft", "Go"], ["ArrowRight", "Python"], ["ArrowRight", "C++"], ["End", "Go"], ["Home", "Python"]]) {
    await player.key(key);
    assert.equal(await player.root.locator("[aria-selected=true]:focus").textContent(), name);
  }
  assert.equal(await player.box("step").inputValue(), step);
});

test("코드 복사 copies the program that shows, without its numbers", async (t) => {
  const [figure] = await open(t, [code()], { permissions: ["clipboard-read", "clipboard-write"] });
  for (const [name, program] of Object.entries(PROGRAMS)) {
    await tab(figure, name).click();
    await figure.press("코드 복사");
    await figure.notice.getByText(`${name} 코드를 복사했습니다`).waitFor();
    assert.equal(await figure.page.evaluate(() => navigator.clipboard.readText()), `${program.join("\n")}\n`);
  }
});

test("further controls are folded, unless a link changed one", async (t) => {
  const [figure] = await open(t, [saved("tromino-tiling")]);
  const { page } = figure;
  await figure.type("k", 5);
  assert.equal(await figure.box("x").isVisible(), false);
  const reopen = async () => {
    await figure.press("링크 복사");
    await page.reload();
    await page.waitForFunction(() => document.querySelector("input[type=text][name=k]")?.value === "5");
  };
  await reopen();
  assert.equal(await figure.box("x").isVisible(), false);
  await figure.type("x", 17);
  await reopen();
  assert.ok(await figure.box("x").isVisible());
  assert.equal(await figure.box("x").inputValue(), "17");
});

test("a guess typed without Enter is checked before the player goes on", async (t) => {
  const [figure] = await open(t, [saved("sums-player")]);
  const step = () => figure.box("step").inputValue();
  const result = figure.root.locator(".algo-question [data-right]");
  const toQuestion = async () => {
    await figure.press("처음");
    for (let i = 0; i < 40 && !(await figure.box("guess").isVisible()); i++) await figure.press("다음");
    return step();
  };
  for (const label of ["다음", "재생", "답 보기"]) {
    const asked = await toQuestion();
    await figure.box("guess").fill("987");
    await figure.press(label);
    assert.match(await result.textContent(), /내 예측: 987/, label);
    assert.equal(await step(), asked);
    await figure.press("다음");
    assert.equal(Number(await step()), Number(asked) + 1);
  }
  const asked = await toQuestion();
  await figure.box("guess").fill("몰라요");
  await figure.press("다음");
  assert.match(await figure.error.textContent(), /정수/);
  await figure.press("다음");
  assert.equal(Number(await step()), Number(asked) + 1, "a refused guess does not hold the reader");
});

test("on a phone code wraps, a thumb fits every button, and a player's buttons follow its pictures", async (t) => {
  const [listing, player] = await open(t, [code(["C++", "Go"]), saved("paper-player"), saved("2048-play")], PHONE);
  const { page } = player;
  assert.ok(await listing.root.getByRole("tabpanel").evaluate((node) => node.scrollWidth <= node.clientWidth));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const small = await page.locator(":is(button, select, summary, input:not([type=checkbox])):visible").evaluateAll((all) => all.filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44).map((node) => node.outerHTML));
  assert.deepEqual(small, []);

  const last = player.root.locator(".algo-panel").last();
  await last.evaluate((node) => node.scrollIntoView({ block: "center" }));
  assert.ok((await player.caption.boundingBox()).y < 0, "the figure is taller than the screen");
  const { x, y } = await player.button("다음").boundingBox();
  const step = Number(await player.box("step").inputValue());
  await page.touchscreen.tap(x + 20, y + 20);
  await page.waitForFunction(([box, step]) => box.value > step, [await player.box("step").elementHandle(), step]);
});

test("a figure that a page asks to play does so, but not for a reader who prefers stillness", async (t) => {
  const output = `<div data-autoplay>${saved("hanoi-player")}</div>`;
  const [moving] = await open(t, [output]);
  await moving.page.waitForFunction(() => document.querySelector("input[name=step]").value > 2);
  const [still] = await open(t, [output], { reducedMotion: "reduce" });
  await still.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  assert.ok(await still.button("재생").isVisible());
});
