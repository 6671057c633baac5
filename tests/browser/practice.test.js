// The workspace, on a site of one lesson with two of the book's problems and an author's.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { seriousViolations } from "./harness/axe.js";
import { ROOT } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { openFile, press, startPracticeSite, submit } from "./harness/practice.js";

const OWN_PROBLEM = `var twice = kit.Illustrate(problem.New(problem.Spec{
	Name: "두배", Title: "두 배", Statement: "n의 두 배를 출력하세요.", Samples: []string{"4"}, TimeLimit: time.Second / 10,
	Input: []problem.Shape{problem.Int("n", 1, 1000)}, Solution: func(n int) int { return 2 * n },
}), func(f *kit.Frame, n int) { f.Tree("출제자의 그림", &kit.Node{Label: fmt.Sprint(n)}) })

%%
kit.Practice(twice)`;

// Each solves 9095 when base is "n == 0", and has base on its line 3.
const PROGRAMS = {
  python: (base) => `def f(n):\n    if n < 0: return 0\n    if ${base}: return 1\n    return f(n-1) + f(n-2) + f(n-3)\nfor _ in range(int(input())): print(f(int(input())))\n`,
  cpp: (base) =>
    `#include <cstdio>\nint f(int n) { if (n < 0) return 0;\nif (${base}) return 1;\nreturn f(n-1) + f(n-2) + f(n-3); }\n` +
    `int main() { int t, n; scanf("%d", &t); while (t--) { scanf("%d", &n); printf("%d\\n", f(n)); } }\n`,
  go: (base) =>
    `package main; import "fmt"\nfunc f(n int) int { if n < 0 { return 0 }\nif ${base} { return 1 }\nreturn f(n-1) + f(n-2) + f(n-3) }\n` +
    `func main() { var t, n int; fmt.Scan(&t); for range t { fmt.Scan(&n); fmt.Println(f(n)) } }\n`,
};
const ENDLESS = { python: "while True: pass\n", cpp: "int main() { for (volatile int i = 0;;) i = 1; }\n" };
const VERSION_1 = JSON.parse(readFileSync(path.join(import.meta.dirname, "saved/practice-v1.json"), "utf8"));
const MIGRATED = { ...VERSION_1.file, version: 2, attempts: [], exams: [], plans: [], files: [] };

let site, browser;
before(async () => {
  const cells = ['%%\ncharts.Practice("9095")\ncharts.Practice("11729")\ncharts.Practice("1753")\ncharts.Practice("12865")\ncharts.Mistake("12865/reuse")', OWN_PROBLEM];
  [site, browser] = await Promise.all([startPracticeSite(cells, { languages: "", systems: "linux-amd64" }), launchChromium()]);
});
after(() => Promise.all([site?.stop(), browser?.close()]));

async function visit(page, address) {
  await page.goto(site.url + address);
  const panel = page.locator(".algo-practice").first();
  if (/^problems\/(?!index)/.test(address)) await panel.locator(".cm-content").waitFor({ state: "attached" });
  return panel;
}

/** A page that must end the test with no error and no request to another host. */
async function reader(t, options) {
  const page = await newPage(browser, options);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
  });
  return page;
}

const code = async (panel) => (await panel.locator(".algo-solve .cm-line").allTextContents()).join("\n");
const shows = (scope, text) => scope.getByText(text).first().waitFor();

async function type(panel, text) {
  await panel.locator(".algo-solve .cm-content").click();
  await panel.page().keyboard.press("ControlOrMeta+a");
  await panel.page().keyboard.insertText(text);
}

describe("judging", () => {
  for (const [language, program] of Object.entries(PROGRAMS)) {
    test(`${language} is judged and stepped, wide and at 390 px`, async (t) => {
      const page = await reader(t);
      const panel = await visit(page, "problems/9095.html");
      assert.equal(await submit(panel, language, program("n == nothing ?")), "compile-error");
      assert.match(await panel.locator(".algo-fault").textContent(), /nothing/);
      // Waiting out a limit takes longer in the others, and programs.test.js does it for each.
      if (language === "cpp") assert.equal(await submit(panel, language, ENDLESS.cpp), "time-limit");
      assert.equal(await submit(panel, language, program("n <= 2")), "wrong-answer");
      assert.equal(await panel.getByLabel("따라가 볼 입력").inputValue(), "반례");
      for (const width of [390, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
      }
      await panel.getByRole("button", { name: "반례를 내 입력에 넣기" }).click();
      assert.equal(await panel.getByLabel("내 입력").inputValue(), "1\n2\n");
      await press(panel, "한 줄씩 보기");
      await panel.getByRole("button", { name: "처음 틀린 출력" }).click();
      assert.equal(await panel.locator(".algo-side mark").textContent(), "1\n");
      if (language === "python") {
        assert.deepEqual(await seriousViolations(page), []);
        await panel.getByRole("button", { name: "호출 트리" }).click();
        await panel.getByRole("button", { name: "입력을 키우며 호출 수 세기" }).click();
        await shows(panel, /n = 10일 때는 내 프로그램 [\d,]+번/);
      }
      await panel.getByRole("button", { name: "코드로 돌아가기" }).click();
      assert.equal(await panel.getAttribute("data-verdict"), "wrong-answer");
      assert.equal(await submit(panel, language, program("n == 0")), "accepted");
      assert.equal(await panel.getAttribute("data-state"), "done");
      await visit(page, "problems/index.html");
      await shows(page.locator('[data-name="9095"]'), "✓ 해결");
    });
  }

  test("a lesson loads nothing for its cards, and an author's problem is judged as the book's are", async (t) => {
    const page = await reader(t);
    const fetched = [];
    page.on("request", (request) => /practice\/|programs\//.test(request.url()) && fetched.push(request.url()));
    await page.goto(site.url, { waitUntil: "networkidle" });
    assert.deepEqual(fetched, []);

    await page.getByRole("link", { name: "풀러 가기" }).last().click();
    const own = page.locator(".algo-practice");
    // On loopback the download may be over between two looks at the page.
    const said = await own.evaluateHandle((panel) => {
      const texts = [];
      new MutationObserver(() => texts.push(panel.textContent)).observe(panel, { subtree: true, childList: true, characterData: true });
      return texts;
    });
    assert.equal(await submit(own, "python", "print(int(input()) * 2)"), "accepted");
    assert.match((await said.jsonValue()).join(), /실행 환경을 받는 중 \([\d.]+ \/ [\d.]+ MB\)/);
    assert.equal(await submit(own, "python", "n = int(input())\nprint([0, 2, 4][n])"), "runtime-error");
    assert.equal(await own.locator(".algo-fault").textContent(), "print([0, 2, 4][n])");
    await shows(own, "출제자의 그림");

    const hanoi = await visit(page, "problems/11729.html");
    assert.equal(await submit(hanoi, "python", "print(1)\nprint(1, 3)"), "wrong-answer");
    await hanoi.locator(".algo-figure svg").first().waitFor();
    assert.deepEqual(await seriousViolations(page), []);

    await type(hanoi, ENDLESS.python);
    await hanoi.getByRole("button", { name: "제출" }).click();
    await shows(hanoi, "채점하는 중");
    await hanoi.getByRole("button", { name: "그만두기" }).click();
    assert.deepEqual([await hanoi.getAttribute("data-state"), await hanoi.getAttribute("data-verdict")], ["idle", null]);

    await page.goto(site.url);
    await shows(page.locator('.algo-card[data-name="두배"]'), "✓ 해결");
    await shows(page.locator('.algo-card[data-name="11729"]'), "작성 중");
  });

  test("실행 runs the samples and every saved input, and stops after one that never ends", async (t) => {
    const page = await reader(t);
    let panel = await visit(page, "problems/두배.html");
    await type(panel, 'n = input()\nwhile n == "9": pass\nprint("<b>" if n == "5" else 2 * int(n))');
    for (const [i, input] of ["5", "-1", "9", "7"].entries()) {
      if (i > 0) await panel.getByRole("button", { name: "입력 추가" }).click();
      await panel.getByLabel(`내 입력 ${i + 1}`).fill(input);
    }
    panel = await visit(page, "problems/두배.html");
    await press(panel, "실행");
    const runs = await panel.locator(".algo-run").allTextContents();
    const expected = [/^예제 1.*맞습니다/, /^내 입력 1.*틀립니다.*<b>.*정답10/s, /-2.*비교하지 못했습니다.*1,?000/s, /시간 초과/];
    assert.deepEqual(runs.map((text, i) => expected[i].test(text) || text), [true, true, true, true]);
    await panel.getByLabel("따라가 볼 입력").selectOption("내 입력 1");
    await press(panel, "한 줄씩 보기");
    await panel.getByRole("button", { name: "처음 틀린 출력" }).click();
    assert.equal(await panel.locator(".algo-side mark").textContent(), "<b>\n");
    await panel.getByRole("button", { name: "코드로 돌아가기" }).click();
    await shows(panel, "입력 4개 중 1개에서 정답을 확인했습니다. 시간이 오래 걸려서 나머지 1개는");
    assert.match(await panel.locator(".algo-run[open]").textContent(), /^내 입력 1/);
    assert.equal(await panel.getByLabel("따라가 볼 입력").inputValue(), "내 입력 1");

    await panel.getByRole("button", { name: "입력 지우기" }).first().click();
    panel = await visit(page, "problems/두배.html");
    assert.deepEqual(await panel.locator("textarea").evaluateAll((boxes) => boxes.map(({ value }) => value)), ["-1", "9", "7"]);
  });

  test("statement and editor are in sight together, and 맞았습니다 brings the explanation, the model and the next problem", async (t) => {
    const page = await reader(t, { viewport: { width: 1440, height: 900 } });
    const panel = await visit(page, "problems/9095.html");
    const [statement, editor, button] = await Promise.all([".algo-statement", ".algo-solve .algo-editor", "[type=submit]"].map((part) => panel.locator(part).boundingBox()));
    assert.ok(statement.x + statement.width <= editor.x && button.y + button.height < 700, JSON.stringify([statement, editor, button]));
    assert.equal(await panel.getByText("모범 풀이", { exact: true }).isVisible(), false);
    assert.equal(await submit(panel, "python", PROGRAMS.python("n == 0")), "accepted");
    await panel.locator(".algo-solutions .cm-line").first().waitFor();
    assert.deepEqual(await seriousViolations(page), []);
    await panel.getByRole("link", { name: "다음 문제: 하노이" }).click();
    await page.waitForURL(/11729/);
    await page.goto(`${site.url}problems/1753.html`);
    assert.match(await panel.locator(".algo-explanation").textContent(), /다익스트라/);
  });

  test("a lesson's mistake opens in the reader's language, keeps their draft, and is not opened again by a reload", async (t) => {
    const page = await reader(t);
    const panel = await visit(page, "problems/12865.html");
    await type(panel, "mine");
    await page.goto(site.url);
    await page.getByRole("link", { name: "직접 고쳐 보기" }).click();
    await shows(panel, "쓰던 코드는 아래에 보관했습니다");
    await press(panel, "제출");
    assert.equal(await panel.getAttribute("data-verdict"), "wrong-answer");
    await type(panel, "mended");
    await panel.locator("[name=language]").selectOption("cpp");
    await shows(panel, "#include");
    await shows(panel, "본문의 틀린 프로그램입니다");
    await panel.locator("[name=language]").selectOption("python");
    await visit(page, "problems/12865.html");
    assert.equal(await code(panel), "mended");
    await panel.getByRole("button", { name: "맞바꾸기" }).click();
    assert.equal(await code(panel), "mine");
  });

  test("languages left out get commands that work", async (t) => {
    const page = await reader(t);
    await page.route("**/manifest.json", (route) => route.fulfill({ json: { version: 1, languages: {} } }));
    const panel = await visit(page, "problems/9095.html");
    assert.equal(await submit(panel, "java", "class Main {}"), "unjudged");
    await shows(panel, "check 9095 Main.java");
    assert.equal(await submit(panel, "python", ""), "unjudged");
    const [, address, check] = /'(.*)'.*\.\/algonote (.*)/s.exec(await panel.locator(".algo-commands").textContent());
    const command = path.join(site.folder, address.slice(site.url.length));
    chmodSync(command, 0o755);
    if (process.platform === "linux" && process.arch === "x64") await promisify(execFile)(command, check.split(" "), { cwd: path.join(ROOT, "solutions/9095") });
    await panel.getByLabel("푼 문제로 표시하기").check();
    await shows(panel, "✓ 해결");
  });
});

describe("the function form", () => {
  // Each solves 9095 as PROGRAMS do, and prints.
  const FUNCTIONS = {
    python: (base) => `def f(n):\n    if n < 0: return 0\n    if ${base}: return 1\n    return f(n-1) + f(n-2) + f(n-3)\ndef solution(n):\n    print("보기")\n    return f(n)\n`,
    cpp: (base) =>
      `#include <cstdio>\nint f(int n) { if (n < 0) return 0;\nif (${base}) return 1;\nreturn f(n-1) + f(n-2) + f(n-3); }\nint solution(int n) {\nputs("보기");\nreturn f(n); }\n`,
    java: (base) =>
      `class Solution {\nint f(int n) { if (n < 0) return 0;\nif (${base}) return 1;\nreturn f(n-1) + f(n-2) + f(n-3); }\nlong solution(int n) {\nSystem.out.println("보기");\nreturn f(n); } }\n`,
    go: (base) =>
      `package main; import "fmt"\nfunc f(n int) int { if n < 0 { return 0 }\nif ${base} { return 1 }\nreturn f(n-1) + f(n-2) + f(n-3) }\nfunc solution(n int) int {\nfmt.Println("보기")\nreturn f(n) }\n`,
  };

  async function choose(panel, label) {
    await panel.getByLabel("풀이 방식").selectOption({ label });
    await panel.locator(".algo-function").waitFor({ state: label === "함수" ? "visible" : "hidden" });
  }

  for (const [language, program] of Object.entries(FUNCTIONS)) {
    test(`${language} is judged, and its counterexample is a call that can be stepped`, async (t) => {
      const panel = await visit(await reader(t), "problems/9095.html");
      await choose(panel, "함수");
      assert.equal(await submit(panel, language, program("n == 0").replace("solution(", "solution(,")), "compile-error");
      assert.equal(await submit(panel, language, program("n == 0")), "accepted");
      assert.match(await panel.locator(".algo-scores").innerText(), /정확성.* (\d+)개 중 \1개 통과\s+효율성.* (\d+)개 중 \2개 통과/);
      assert.equal(await submit(panel, language, program("n <= 2")), "wrong-answer");
      assert.match(await panel.locator(".algo-result").innerText(), /정답은 2, 반환한 값은 1[^]*solution\(2\)[^]*보기/);
      await press(panel, "한 줄씩 보기");
      assert.match(await panel.locator(".algo-stepper .algo-caption").innerText(), /^5번째 줄\s*solution\(2\) 호출/);
      await panel.getByRole("button", { name: "틀린 값을 반환한 곳" }).click();
      assert.match(await panel.locator(".algo-stepper .algo-caption").innerText(), /^7번째 줄[^]*solution\(2\) → 1 반환/);
    });
  }

  test("each form has its own draft, the choice is remembered, and 오답노트 keeps it", async (t) => {
    const page = await reader(t);
    let panel = await visit(page, "problems/두배.html");
    await type(panel, "print(1)");
    await choose(panel, "함수");
    assert.match(await code(panel), /^def solution\(n\):/);
    assert.deepEqual(await panel.locator(".algo-function td").allTextContents(), ["4", "8"]);
    assert.deepEqual(await seriousViolations(page), []);
    await type(panel, "def solution(n): print(2 * n)");
    await press(panel, "실행");
    assert.match(await panel.locator(".algo-result").innerText(), /solution\(4\)[^]*아무 값도 반환하지 않았습니다[^]*디버깅 출력\s+8/);
    await press(panel, "제출");
    await page.reload();
    await panel.locator(".algo-function").waitFor();
    assert.equal(await code(panel), "def solution(n): print(2 * n)");
    await choose(panel, "표준 입출력");
    assert.equal(await code(panel), "print(1)");

    await page.goto(`${site.url}practice/review.html`);
    await page.getByText("제출 1번").click();
    await page.getByText("Python 함수").click();
    await shows(page, "solution(1)");
    await page.getByRole("link", { name: "작업 공간에서 열기" }).click();
    panel = page.locator(".algo-practice[data-form=function]");
    await shows(panel, "예전에 제출한 코드입니다");
    assert.equal(await code(panel), "def solution(n): print(2 * n)");
  });

  test("a mock test may ask for functions", async (t) => {
    const page = await reader(t);
    await page.goto(`${site.url}practice/mock.html`);
    await page.evaluate(() => {
      const exam = { id: "1", time: 1, start: Date.now(), title: "시험", minutes: 60, isHidden: false, form: "function", problems: ["9095"], answers: {} };
      localStorage.setItem(`algonote.practice.1 ${new URL("..", location).pathname} exams 1`, JSON.stringify(exam));
    });
    await page.reload();
    const panel = page.locator(".algo-practice[data-form=function]");
    await type(panel, FUNCTIONS.python("n <= 2"));
    await press(panel, "제출");
    assert.match(await panel.locator(".algo-result").innerText(), /정확성.*틀렸습니다/);
    page.on("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "시험 끝내기" }).click();
    await shows(page, "solution(2)");
  });
});

describe("the panel", () => {
  test("unfolds hints one at a time, and the model solution last", async (t) => {
    const panel = await visit(await reader(t), "problems/11729.html");
    await panel.locator("[name=language]").selectOption("java");
    const folds = await panel.locator(".algo-hints summary").all();
    for (const [i, fold] of folds.entries()) {
      assert.equal(await panel.locator(".algo-hints summary:visible").count(), i + 1);
      await fold.click();
    }
    await shows(panel.locator(".algo-solutions"), "public class Main");
    await panel.getByLabel("풀이의 언어").selectOption("cpp");
    await shows(panel.locator(".algo-solutions"), "#include");
  });

  test("lets Tab pass, indents with it while typing, and has keys for a phone", async (t) => {
    const page = await reader(t, { viewport: { width: 390, height: 800 }, hasTouch: true });
    const panel = await visit(page, "problems/9095.html");
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
      return page.evaluate(() => document.activeElement.name);
    };
    assert.equal(await panel.locator(".cm-content").isVisible(), false);
    await panel.getByRole("button", { name: "코드", exact: true }).tap();
    assert.equal(await panel.locator(".algo-statement").isVisible(), false);
    await panel.getByRole("button", { name: "코드 저장" }).focus();
    assert.equal(await keys("Tab", "Tab"), "run");
    await type(panel, "a");
    assert.equal(await keys("Tab", "Escape", "Tab"), "run");
    for (const name of ["(", ":", "들여쓰기"]) await panel.getByRole("button", { name, exact: true }).tap();
    assert.equal(await code(panel), "    a    (:)");
  });

  test("opens a file however it was saved, and names what it cannot open", async (t) => {
    const panel = await visit(await reader(t), "problems/9095.html");
    const saved = { "a.PY": Buffer.from("\uFEFF# 가\r\nx", "utf16le"), "b.cc": Buffer.from("# \xb0\xa1\r\nx", "latin1"), "c.go": "\uFEFF# 가\nx" };
    for (const [i, [name, content]] of Object.entries(saved).entries()) {
      await openFile(panel, name, content);
      await panel.getByLabel(`${["Python", "C++", "Go"][i]} 코드`).waitFor();
      assert.equal(await code(panel), "# 가\nx");
    }
    await openFile(panel, "notes.txt", "y");
    await shows(panel.getByRole("alert"), "notes.txt");
    assert.equal(await code(panel), "# 가\nx");
  });

  test("reads without a script", async (t) => {
    const page = await reader(t, { javaScriptEnabled: false });
    await page.goto(`${site.url}problems/9095.html`);
    assert.match(await page.locator(".algo-practice").innerText(), /예제 입력.*algonote check 9095.*힌트 1/s);
  });
});

describe("drafts and marks", () => {
  async function backup(page) {
    await visit(page, "problems/index.html");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "파일로 저장" }).click()]);
    return JSON.parse(readFileSync(await download.path(), "utf8"));
  }

  test("version 1 opens whole, from storage and from a file", async (t) => {
    const stored = await reader(t);
    await visit(stored, "problems/index.html");
    const entries = Object.entries(VERSION_1.storage).map(([key, value]) => [key.replace("ROOT", new URL(site.url).pathname), value]);
    await stored.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), entries);
    assert.equal(await code(await visit(stored, "problems/9095.html")), VERSION_1.file.drafts[0].text);
    assert.deepEqual(await backup(stored), MIGRATED);

    const loaded = await reader(t);
    await visit(loaded, "problems/index.html");
    await openFile(loaded, "a.json", JSON.stringify(VERSION_1.file));
    await shows(loaded, "5문제 중 1문제");
    assert.deepEqual(await seriousViolations(loaded), []);
    assert.deepEqual(await backup(loaded), MIGRATED);
  });

  test("loading a file loses nothing, and a bad one changes nothing", async (t) => {
    const page = await reader(t);
    let panel = await visit(page, "problems/9095.html");
    await panel.locator("[name=language]").selectOption("cpp");
    await type(panel, "mine");
    const before = await backup(page);
    const damaged = { ...VERSION_1.file, solved: [{}] };
    for (const [content, message] of [["{", "손상된"], [JSON.stringify({ ...VERSION_1.file, version: 3 }), "새로운 판"], [JSON.stringify(damaged), "손상된"]]) {
      await openFile(page, "a.json", content);
      await shows(page.getByRole("alert"), message);
    }
    assert.deepEqual(await backup(page), before);

    const older = { ...VERSION_1.file, drafts: [{ ...VERSION_1.file.drafts[0], time: 1, others: [] }] };
    for (const name of ["a.json", "again.json"]) {
      await openFile(page, name, JSON.stringify(older));
      await shows(page, "합쳤습니다");
    }
    panel = await visit(page, "problems/9095.html");
    assert.equal(await code(panel), "mine");
    for (const expected of [older.drafts[0].text, "mine"]) {
      await panel.getByRole("button", { name: "맞바꾸기" }).click();
      assert.equal(await code(panel), expected);
    }
  });

  test("the draft, the mark and 내 입력 come back untouched, and a backup is offered until one is saved", async (t) => {
    const page = await reader(t);
    await page.addInitScript(() => (navigator.storage.persist = async () => !(window.wasAsked = true)));
    await page.route("**/manifest.json", (route) => route.fulfill({ json: { version: 1, languages: {} } }));
    let panel = await visit(page, "problems/9095.html");
    const offer = () => panel.getByRole("button", { name: "기록을 파일로 저장" });
    assert.equal(await offer().count(), 0);
    await panel.getByLabel("내 입력").fill("1\n7");
    assert.equal(await submit(panel, "java", "// mine"), "unjudged");
    await panel.getByLabel("푼 문제로 표시하기").check();
    await offer().waitFor();
    assert.ok(await page.evaluate(() => window.wasAsked));

    panel = await visit(page, "problems/9095.html");
    await shows(panel, "✓ 해결");
    assert.deepEqual([await code(panel), await panel.getByLabel("내 입력").inputValue()], ["// mine", "1\n7"]);
    const [download] = await Promise.all([page.waitForEvent("download"), offer().click()]);
    assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")).drafts.map(({ text }) => text), ["1\n7", "// mine"]);
    await offer().waitFor({ state: "hidden" });
  });

  test("two tabs lose nothing, and two sites of one host do not mix", async (t) => {
    const context = await browser.newContext();
    t.after(() => context.close());
    const [first, second, deaf] = await Promise.all([0, 1, 2].map(() => context.newPage()));
    // As a frozen tab misses what others store.
    await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    const [a, b, c] = await Promise.all([first, second, deaf].map((page) => visit(page, "problems/9095.html")));
    await type(a, "from a");
    await shows(b, "from a");
    await type(c, "from c");
    await shows(a, "from c");
    await a.getByLabel("내 입력").fill("1 1");
    await c.getByLabel("내 입력").fill("1 2");
    await b.getByLabel("내 입력 2").waitFor();
    const [inputs, { text, others }] = (await backup(second)).drafts;
    assert.deepEqual([inputs.text, inputs.others[0].text], ["1 2", "1 1"]);
    assert.deepEqual([text, ...others.map((other) => other.text)], ["from c", "from a"]);

    symlinkSync(".", path.join(site.folder, "other"));
    await first.goto(`${site.url}other/problems/9095.html`);
    await shows(a, "sys.stdin");
  });

  test("full or blocked storage is said aloud, and the code stays", async (t) => {
    const fill = () => {
      for (let size = 1 << 22, i = 0; size; i++) {
        try {
          localStorage.setItem(i, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    };
    const block = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException(new Error().stack.replaceAll("\n", " "), "SecurityError"); } });
    for (const [script, message] of [[fill, "가득 차서"], [block, "막고 있어서"]]) {
      const page = await reader(t);
      await page.addInitScript(script);
      const panel = await visit(page, "problems/9095.html");
      await type(panel, "kept");
      await shows(panel.getByRole("alert"), message);
      for (const language of ["go", "python"]) await panel.locator("[name=language]").selectOption(language);
      assert.equal(await code(panel), "kept");
      // Quarto's own scripts, the inline ones too, fail on such storage, and nothing of ours depends on them.
      page.errors = page.errors.filter((error) => !/quarto|9095\.html:\d/.test(error));
    }
  });
});
