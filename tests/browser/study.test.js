// 오답노트, the list's filters, mock tests and the front page's plan, with the reader's clock in the test's hands.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { FORMS, pickProblems } from "../../web/practice/mock/forms.js";
import { dayOf, reviewOf } from "../../web/practice/schedule.js";
import { seriousViolations } from "./harness/axe.js";
import { ROOT } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { openFile, press, startPracticeSite, submit } from "./harness/practice.js";

const [MINUTE, DAY] = [60_000, 86_400_000];
const NOON = new Date(2030, 0, 10, 12).getTime();
const FRONT = `<div class="book-today"><a href="lesson.ipynb">시작하기</a></div>

<div class="book-week">

| 날 | 장 | 문제 |
|-|-|-|
| 1일 | [첫날](lesson.ipynb) | 9095 |
| 2일 | [둘째 날](lesson.ipynb) | 2579 |

</div>`;
const model = (problem) => readFileSync(path.join(ROOT, "solutions", problem, "main.py"), "utf8");
const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

let site, browser;
before(async () => {
  const cells = [{ markdown: FRONT }, '%%\ncharts.Practice("9095")\ncharts.Practice("2579")'];
  site = await startPracticeSite(cells, { languages: "python" });
  browser = await launchChromium();
});
after(() => Promise.all([site?.stop(), browser?.close()]));

async function reader(t) {
  const page = await newPage(browser);
  page.on("dialog", (dialog) => dialog.accept());
  await page.clock.setSystemTime(NOON);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
  });
  return page;
}

async function type(page, text) {
  await page.locator(".algo-solve .cm-content:visible").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

test("a failure comes back after 1, 3, 7 and 14 days, and only a success that was due counts", () => {
  const after = (...attempts) => {
    const review = reviewOf(attempts.map(([day, verdict, isExercise]) => ({ time: NOON + day * DAY, verdict, isExercise })).reverse());
    return review && [review.passed, review.due && review.due - dayOf(NOON)];
  };
  const [wrong, right] = ["wrong-answer", "accepted"];
  assert.equal(after([0, "compile-error"], [0, "unjudged"], [0, wrong, true], [0.1, right]), undefined);
  assert.deepEqual(after([0, wrong], [0.1, right]), [0, 1]);
  assert.deepEqual(after([0, wrong], [1, right], [2, right]), [1, 4]);
  assert.deepEqual(after([0, wrong], [1, right], [5, right]), [2, 12]);
  assert.deepEqual(after([0, wrong], [1, right], [4, "time-limit"]), [0, 5]);
  assert.deepEqual(after([0, wrong], [1, right], [4, right], [11, right], [25, right]), [4, undefined]);
});

test("a form takes each problem once, and its topics before its difficulties", () => {
  const listed = [["1", "18-simulation.html", 3], ["2", "01-hanoi.html", 5], ["3", "24-heaps.html", 2]].map(([name, lessonAddress, difficulty]) => ({ name, lessonAddress, difficulty }));
  assert.deepEqual(pickProblems(FORMS[0].slots, listed, () => 0), ["1", "3"]);
  assert.deepEqual(pickProblems(FORMS[1].slots, listed, () => 0).sort(), ["1", "2", "3"]);
});

test("an attempt is kept, filtered, due the next day, opened again, and carried by the backup", async (t) => {
  const page = await reader(t);
  const panel = page.locator(".algo-practice");
  await page.goto(site.url);
  await page.getByRole("button", { name: "1주" }).click();
  await page.getByRole("link", { name: "1, 2, 3 더하기 (9095)" }).click();
  assert.equal(await submit(panel, "python", "print(1)  # <b>"), "wrong-answer");

  await page.goto(`${site.url}problems/index.html`);
  const listed = () => page.locator(".algo-problem-list li:visible").evaluateAll((rows) => rows.map((row) => row.dataset.name));
  await page.getByLabel("상태").selectOption("failed");
  assert.deepEqual(await listed(), ["9095"]);
  await page.getByLabel("난이도").selectOption("2");
  assert.deepEqual(await listed(), []);
  await page.getByLabel("상태").selectOption("");
  assert.deepEqual(await listed(), ["2579"]);
  await page.getByRole("link", { name: "오답노트" }).click();
  await shows(page, "내일");

  await page.clock.setSystemTime(NOON + DAY);
  await page.goto(site.url);
  await page.getByRole("link", { name: "오늘 다시 풀 문제 1개" }).click();
  await page.getByRole("link", { name: "처음부터 다시 풀기" }).click();
  await shows(panel, "쓰던 코드는 아래에 보관했습니다");
  assert.doesNotMatch(await panel.locator(".algo-solve .cm-content").textContent(), /print/);
  assert.equal(await submit(panel, "python", model("9095")), "accepted");
  await page.goto(site.url);
  await shows(page, "이어서 하기: 둘째 날");

  await page.goto(`${site.url}practice/review.html`);
  await shows(page, "복습 1/4 · 3일 뒤");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "파일로 저장" }).click()]);
  const other = await reader(t);
  await other.goto(`${site.url}problems/index.html`);
  await openFile(other, "a.json", readFileSync(await download.path()));
  await shows(other, "합쳤습니다");
  await other.goto(`${site.url}practice/review.html`);
  for (const fold of ["제출 2번", "틀렸습니다"]) await other.getByText(fold).click();
  await shows(other, "print(1)  # <b>");
  assert.deepEqual(await seriousViolations(other), []);
  await other.getByRole("link", { name: "이 코드와 반례를" }).click();
  await shows(other.locator(".algo-solve .cm-content"), "print");
  assert.equal(await other.getByLabel("따라가 볼 입력").inputValue(), "반례");
});

test("what version 2 stored opens whole, from storage and from a file", async (t) => {
  const { storage, file } = JSON.parse(readFileSync(path.join(import.meta.dirname, "saved/practice-v2.json"), "utf8"));
  const entries = Object.entries(storage).map(([key, value]) => [key.replace("ROOT", new URL(site.url).pathname), value]);
  const store = (page) => page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), entries);
  const load = (page) => openFile(page, "a.json", JSON.stringify(file)).then(() => shows(page, "합쳤습니다"));
  for (const restore of [store, load]) {
    const page = await reader(t);
    await page.goto(`${site.url}problems/index.html`);
    await restore(page);
    await page.goto(`${site.url}practice/review.html`);
    await shows(page, "제출 2번");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "파일로 저장" }).click()]);
    assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")), file);
  }
});

test("a hidden test names nothing, runs only samples, keeps its clock while closed, and is judged at its end", async (t) => {
  const page = await reader(t);
  await page.goto(`${site.url}practice/mock.html`);
  await page.getByRole("button", { name: "세 문제 시작" }).click();
  await shows(page, "아직 풀지 않은 문제는 2개입니다");
  await page.getByLabel("문제 수").fill("2");
  await page.getByLabel("결과 숨기기").check();
  await page.getByRole("button", { name: "시작", exact: true }).click();
  const sheet = page.locator(".algo-practice:visible");
  for (const number of [1, 2]) {
    await page.getByRole("button", { name: `문제 ${number}` }).click();
    await sheet.locator(".cm-content").waitFor();
    await type(page, /계단/.test(await sheet.textContent()) ? model("2579") : "print(1)");
    await press(sheet, "제출");
    await shows(sheet, "예제 1:");
    assert.doesNotMatch(page.url().replace(/:\d+|test=\d+/g, "") + (await page.locator("body").innerText()), /9095|2579|힌트|첫 수업|난이도|맞았습니다|틀렸습니다|반례/);
  }
  assert.deepEqual(await seriousViolations(page), []);
  await page.goto("about:blank");
  await page.clock.setSystemTime(NOON + 60.5 * MINUTE);
  await page.goto(`${site.url}practice/mock.html`);
  await shows(page, /남은 시간 00:(29|2[0-8]):/);
  await page.clock.setSystemTime(NOON + 100 * MINUTE);
  await page.getByRole("heading", { name: "2문제 중 1문제 정답" }).waitFor({ timeout: 300_000 });
  await page.reload();
  await shows(page.locator('.algo-report[data-tone="bad"]'), "반례");
  await shows(page, "다시 읽을 장: 첫 수업");

  await page.getByRole("link", { name: "다른 모의고사 보기" }).click();
  await page.getByLabel("문제 수").fill("1");
  await page.getByRole("button", { name: "시작", exact: true }).click();
  await type(page, "print(2)");
  await press(sheet, "제출");
  assert.match(await sheet.locator(".algo-result").innerText(), /^✗ 틀렸습니다\s+반례는 시험이 끝난 뒤에 보여 드립니다.$/);
  await page.getByRole("button", { name: "시험 끝내기" }).click();
  await shows(page, "1, 2, 3 더하기 (9095): 틀렸습니다");
});
