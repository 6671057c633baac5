// 「한 줄씩 보기」 as a reader works it. Compiling is slow, so each language has one program with many behaviours.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { launchChromium } from "./harness/chromium.js";
import { serveLanguages } from "./harness/languages.js";
import { faultInStepping, PROBLEMS, step, steppingPage } from "./harness/stepping.js";

const SUBJECTS = { python: "subjects.py", cpp: "subjects.cpp", java: "subjects.java", go: "subjects.go" };

let site, browser, page;

before(async () => {
  site = await serveLanguages(Object.keys(SUBJECTS).join());
  browser = await launchChromium();
  page = await steppingPage(browser, site.url);
});

after(async () => {
  await browser?.close();
  await site?.stop();
  assert.deepEqual([...page.foreignRequests, ...page.errors], []);
});

// Playwright's own click waits for frames, which is most of this file's time.
const click = (locator) => locator.first().dispatchEvent("click", {}, { timeout: 5000 });
const press = (name) => click(page.getByRole("button", { name, exact: true }));
const caption = () => page.locator(".algo-caption").textContent();
const title = () => page.locator(".algo-title").textContent();
const currentLine = () => page.locator("[aria-current]").textContent();
const cell = (label) => page.locator(`.algo-box[data-label="${label}"]`);
const marked = (mark) => page.locator(`.algo-variables .algo-box[data-mark=${mark}]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.label ?? cell.textContent));
const container = (name) => page.locator(`.algo-container:has(.algo-name[data-label="${name}"])`);
const cellsOf = (name) => container(name).locator(".algo-box").allTextContents();
const passOf = (text) => click(page.locator(".algo-listing [data-number]", { hasText: text }));

async function open(language, source, input, expected) {
  const { refusal, output, plain } = await step(page, language, source, input, expected);
  assert.equal(refusal, undefined);
  if (expected !== undefined && plain) assert.equal(output, plain);
}

for (const [language, file] of Object.entries(SUBJECTS)) {
  describe(language, () => {
    const source = readFileSync(new URL(`stepping/${file}`, import.meta.url), "utf8");
    const show = (input, expected) => open(language, source, input, expected);

    test("a knapsack that reuses an item shows the cell that it read again", async () => {
      await show("knapsack 4", "3\n");
      await press("처음 틀린 출력");
      assert.equal(await page.locator(".algo-side mark").textContent(), "6\n");
      assert.deepEqual(await cellsOf("dp"), ["0", "0", "3", "3", "6", "0"]);
      await click(cell("dp[4]"));
      assert.match(await caption(), /dp\[4\] = 6 \(전에는 0\).*dp\[4\] = 0, dp\[2\] = 3/);
      assert.deepEqual([await marked("written"), await marked("read")], [["dp[4]"], ["dp[2]"]]);
      assert.match(await container("dp").textContent(), /100,001칸.*46▲j/);
      assert.equal(await page.getByRole("group", { name: "지금까지의 출력" }).textContent(), "");
      await press("◀ 앞서 바뀌는 곳");
      assert.doesNotMatch(await caption(), /dp\[4\] = 6/);
    });

    test("a search of a grid shows the index that went below zero", async () => {
      await show("bfs 3", "5\n");
      await click(page.locator(".algo-landmark"));
      assert.match(await caption(), /dist\[0\]\[-1\]: (음수라서|범위\(0~2\) 밖)/);
      assert.deepEqual(await marked("stray"), [language === "python" ? "dist[0][2]" : "✗"]);
      assert.match(await container("q").textContent(), /큐, 2개\(1, 0\)▲앞\(0, 1\)▲뒤/);
    });

    test("a binary search that never ends shows the state that repeats", async () => {
      await show("search 7");
      await press("되풀이되는 곳");
      assert.match(await caption(), /단계마다 같은 줄에 같은 값으로/);
      assert.match(await container("a").textContent(), /25▲(mid )?lo37▲hi/);
    });

    test("goes over, into and out of calls, and draws them as a tree", async () => {
      await show("fib 5", "5\n");
      await passOf(/fib\(n ?- ?1\)/);
      await press("다음");
      assert.match(await caption(), /fib\(4\) 호출/);
      assert.match(await page.locator(".algo-stack").textContent(), /^fib\(4\).*fib\(5\)/);
      await press("호출에서 나가기");
      assert.match(await caption(), /fib\(4\) → 3 반환/);
      await press("호출 건너뛰기");
      assert.match(await caption(), /fib\(3\) → 2 반환.*fib\(5\) → 5 반환/);
      await press("호출 트리");
      assert.match(await page.locator(".algo-calls").textContent(), /fib 호출은 15번입니다. 그중 9번은 앞선 호출과.*fib\(5\) = 5/);
    });

    test("counts the hits of a memo", async () => {
      await show("memo 6", "8\n");
      await press("호출 트리");
      // Python's cache also answers for the base cases.
      assert.match(await page.locator(".algo-calls").textContent(), new RegExp(`ways 호출은 11번입니다. 그중 ${language === "python" ? 4 : 3}번은 메모 적중`));
    });

    test("names a missing base case", async () => {
      await show("fall 2");
      await press("끝나지 않는 재귀");
      assert.match(await caption(), /fall\(2\) → fall\(1\) → fall\(0\) → fall\(-1\).*기저 조건/);
      assert.match(await page.locator(".algo-tree").textContent(), /돌아오지 않음/);
    });

    test("goes to a crash, with the values there", async () => {
      await show("divide 0");
      await press("오류가 난 곳");
      assert.match(await currentLine(), /behaviours\[mode\]|6 ?\/ ?size/);
      assert.match(await cell("size").textContent(), /0/);
    });

    test("draws each container as what it is, and runs none of the reader's code for it", async () => {
      await show("containers 0");
      await passOf(/len\(word\)|word\.(size|length)/);
      const expected = { pile: ["스택", "5", "2"], heap: ["힙", "2", "5", "8"], seen: ["집합", "2", "5", "8"], ages: ["맵", "20", "50", "80"] };
      for (const [name, [form, ...cells]] of Object.entries(expected)) {
        assert.deepEqual(await cellsOf(name), cells, name);
        assert.match(await container(name).textContent(), new RegExp(form));
      }
      const values = { word: '"<b>"', big: "4611686018427387904", half: "0.5", point: "(1, 2)" };
      if (language !== "python") assert.deepEqual(await cellsOf("chain"), ["8", "2", "5"]);
      if (language === "cpp") {
        Object.assign(values, { triple: "('x', -4, true)", unset: "?" });
        assert.deepEqual(await Promise.all(["letters", "flags", "made", "sums.cells"].map(cellsOf)), [["'a'"], ["false", "true"], ["7", "9"], ["0", "7"]]);
      }
      for (const [name, text] of Object.entries(values)) assert.equal(await cell(name).textContent(), text);
    });

    test("keeps the start and the end of a long run, and says so", async () => {
      await show("count 70000", "0\n");
      assert.match(await title(), /전체 140,0\d\d단계 가운데 처음 50,000단계와 마지막 50,000단계만/);
      await press("처음 틀린 출력");
      assert.equal(await cell("total").textContent(), "210000");
    });
  });
}

// The compiled languages take seconds for each, so `make sweep` has them.
test("every model solution in Python prints the same when it is stepped", async () => {
  for (const problem of PROBLEMS) assert.equal(await faultInStepping(page, "python", problem, { keep: 1000, mostSteps: 100_000 }), undefined, problem);
});

test("a program that prints something else each time is not stepped", async () => {
  const { refusal } = await step(page, "python", "import random\nprint(random.random())", "");
  assert.match(refusal, /그냥 실행한 결과와 다릅니다/);
});

test("a loop that ends is not called endless, though no variable changes", async () => {
  const quick = "rest = iter([0] * 3000 + [1])\nwhile next(rest) == 0:\n    y = 0\nprint(y)";
  const slow = "for x in [0] * 3000:\n    y = x\nprint(y * sum(range(10**7)))";
  for (const source of [quick, slow]) {
    await open("python", source, "", "0\n");
    assert.equal(await title(), "이 입력에서는 맞습니다.");
  }
});

test("the last line's variables are read too", async () => {
  await open("python", "half = 0.5", "", "");
  assert.equal(await cell("half").textContent(), "0.5");
});

test("a wrong answer leads back to its table, and to the cell that a variable carried", async () => {
  const source = "def best(k):\n    dp = [0] * (k + 1)\n    for w in range(1, k + 1):\n        take = dp[w - 1] + 1\n        if take > dp[w]:\n            dp[w] = take\n    return dp[k]\nprint(best(2))";
  await open("python", source, "", "1\n");
  await press("처음 틀린 출력");
  await click(cell("dp[2]"));
  assert.deepEqual([await marked("written"), await marked("read")], [["dp[2]"], ["dp[1]"]]);
});

test("rows that are one list are seen to change together", async () => {
  await open("python", "a = [[0] * 2] * 2\na[0][1] = 5\nprint(a[-1][1])", "", "0\n");
  await press("다음");
  assert.deepEqual(await marked("written"), ["a[0][1]", "a[1][1]"]);
  assert.deepEqual(await page.locator(".algo-landmark").allTextContents(), ["처음 틀린 출력"]);
});
