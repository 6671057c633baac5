// The reader's own functions and figures, in real JupyterLab.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { ROOT, SETUP_CELL } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { sharedLab } from "./harness/lab.js";

const KERNEL = path.join(ROOT, ".algonote/share/kernels/algonote");

let browser, lab;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), sharedLab()]);
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

async function open(t, name, cells) {
  lab.write(name, [`${SETUP_CELL}\nimport "github.com/algonote/algonote/kit"`, ...cells]);
  const notebook = await lab.open(browser, name);
  t.after(() => notebook.close());
  await notebook.run(0);
  return notebook;
}

async function titled(notebook, title) {
  await notebook.select(await notebook.find(title));
  return new Figure(notebook.page.locator(`.algo-figure[aria-label="${title}"]`)).settled();
}

const FIB = `var memo = map[int]int{}
var calls int
func fib(n int) int {
	defer charts.Call("fib", n)()
	calls++
	if n < 2 { return n }
	return fib(n-1) + fib(n-2)
}
func remembered(n int) int {
	calls++
	if _, known := memo[n]; !known && n >= 2 { memo[n] = remembered(n-1) + remembered(n-2) }
	return max(memo[n], min(n, 1))
}`;

const FIGURES = `%%
kit.Figure("메모", func(f *kit.Frame) {
	value := remembered(f.Int("n", 5, 1, 30))
	f.Caption("값은 %d, 호출은 %d번", value, calls)
})
kit.Figure("누적 합", func(f *kit.Frame) {
	numbers := f.Ints("수열", 3, 1, 4)
	sums := f.Row("합", len(numbers)+1)
	f.Array("수열", numbers)
	sum := f.Int("시작", 0, -5, 5)
	for i, number := range numbers {
		sum += number
		sums.Set(i+1, sum)
		kit.Step("%d번째 수를 더합니다.", i+1).Ask(sum)
	}
	f.Caption("합은 %d입니다.", sum)
})
kit.Figure("한 번 실행", func(f *kit.Frame) {
	calls += f.Int("n", 1, 1, 9)
	ran := time.Now()
	for range 3 {
		kit.Step("%d번, %v", calls, ran)
	}
})`;

test("own figures", async (t) => {
  const live = `%%\ncharts.Live(func(v []int) { fib(v[0]) }, charts.Slider{Name: "n", Min: 1, Max: 12, Value: 5})`;
  const notebook = await open(t, "own.ipynb", [FIB, FIGURES, live]);
  const fetched = [];
  notebook.page.on("request", (request) => request.method() === "GET" && request.url().includes(".bin") && fetched.push(request.url()));

  await t.test("Run All waits for nobody, and fetches no program or engine", async () => {
    await notebook.runAll();
    await (await titled(notebook, "메모")).says("값은 5, 호출은 9번");
    assert.deepEqual(fetched, []);
  });

  await t.test("a control works with no cell running, and a memo does not leak", async () => {
    const figure = await titled(notebook, "메모");
    for (const [n, value] of [[20, 6765], [10, 55], [20, 6765]]) {
      await figure.slide("_n", n);
      await figure.says(`값은 ${value}, 호출은 ${2 * n - 1}번`);
    }
    assert.equal(await figure.root.locator(".algo-caveat").textContent(), "");
  });

  await t.test("a list is typed without Enter, and each view has its table", async () => {
    const figure = await titled(notebook, "누적 합");
    assert.equal(await figure.box("_시작").getAttribute("inputmode"), "text", "a phone offers a minus key");
    await figure.box("_수열").fill("2, 7, 1, 8");
    await figure.press("끝");
    await figure.says("합은 18입니다");
    await figure.root.getByText("표로 보기").click();
    await figure.root.getByRole("cell", { name: "18" }).waitFor();
    assert.match((await figure.root.locator("table caption").allTextContents()).join("\n"), /^합.*\n수열$/);
    assert.equal(fetched.length, 1, "a cell's figures share a download");
  });

  await t.test("a player's steps come from one run, and new inputs from a fresh program", async () => {
    const figure = await titled(notebook, "한 번 실행");
    for (const n of [5, 2]) {
      await figure.slide("_n", n);
      const sentences = new Set();
      for (const step of [1, 3, 2]) {
        await figure.slide("step", step);
        sentences.add(await figure.caption.textContent());
      }
      assert.equal(sentences.size, 1, "each run has its own reading of the monotonic clock");
      await figure.says(`${9 + n}번`, "m=+");
    }
  });

  await t.test("playback stops at a question, which is guessed, revealed or played past", async () => {
    const figure = await titled(notebook, "누적 합");
    const result = figure.root.locator(".algo-question > p");
    await figure.choose("speed", "16배");
    await figure.press("처음");
    await figure.button("재생").click();
    await figure.box("guess").waitFor();
    await figure.button("재생").waitFor();
    await figure.says("1번째");
    for (const [guess, right] of [["2", "true"], ["10", "false"]]) {
      await figure.type("guess", guess);
      assert.equal(await result.getAttribute("data-right"), right);
      await figure.key("ArrowRight");
    }
    await figure.press("답 보기");
    assert.match(await result.textContent(), /10/);
    await figure.type("step", 1);
    await figure.button("재생").click();
    await figure.caption.getByText("합은 18입니다").waitFor();
  });

  await t.test("on a published page, a link leads to any step", async (t) => {
    const outputs = (await notebook.cells()).flatMap((cell) => cell.outputs).map((output) => output.data?.["text/html"] ?? "");
    const body = `<!doctype html><meta charset="utf-8">${outputs.join("")}<script src="algonote.js" data-links></script>`;
    const visit = async (address) => {
      const page = await newPage(browser);
      t.after(() => page.close());
      await page.route("**/*.{js,bin}", (route) => route.fulfill({ path: path.join(KERNEL, new URL(route.request().url()).pathname) }));
      await page.route("**/page.html", (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(address);
      return new Figure(page.getByRole("group", { name: "누적 합" })).settled();
    };
    const mine = await visit(new URL("/page.html", lab.url).href);
    await mine.type("_수열", "5 -6 7 9");
    await mine.type("step", 3);
    await mine.press("링크 복사");
    const theirs = await visit(mine.page.url());
    await theirs.caption.getByText(await mine.caption.textContent()).waitFor();
    assert.deepEqual([await theirs.box("_수열").inputValue(), await theirs.box("step").inputValue()], ["5 -6 7 9", "3"]);
  });

  await t.test("after a reload they work still, and charts.Live too", async () => {
    await notebook.save();
    await notebook.reload();
    const memo = await titled(notebook, "메모");
    await memo.slide("_n", 7);
    await memo.says("값은 13");
    const figure = await Figure.in(notebook, "charts.Live(");
    await figure.says("15번");
    await figure.slide("slider0", 10);
    await figure.says("177번");
  });

  await t.test("a missing program says to run the cell; one being built is waited for", async () => {
    await notebook.reload();
    const figure = await titled(notebook, "메모");
    await notebook.page.route("**/programs/*", (route) => route.fulfill({ status: 404 }));
    await figure.slide("_n", 7);
    assert.match(await figure.error.textContent(), /셀을 다시 실행/);
    await figure.says("값은 5");
    await notebook.page.route("**/programs/*", (route) => route.fulfill({ body: "" }));
    const sliding = figure.slide("_n", 8);
    await figure.root.getByText("빌드하는 중").waitFor();
    await notebook.page.unrouteAll();
    await sliding;
    await figure.says("값은 21");
  });
});

test("what goes wrong in the browser is told in the figure, which keeps its picture", async (t) => {
  const figureOf = (title, body) => `kit.Figure("${title}", func(f *kit.Frame) { n := f.Int("n", 1, 1, 9); ${body}; f.Caption("n은 %d", n) })`;
  writeFileSync(path.join(lab.folder, "data.txt"), "1 2 3");
  const notebook = await open(t, "failures.ipynb", [
    `import "math/rand/v2"
func sink(n int) int { return sink(n+1) + 1 }
%%
${figureOf("고장", "switch n { case 2: _ = []int{}[n]; case 3: sink(0); case 4: for {}; case 5: os.Exit(3) }")}
kit.Figure("난수", func(f *kit.Frame) { f.Int("n", 1, 1, 9); f.Caption("%d %d", rand.Int(), time.Now().UnixNano()) })
${figureOf("파일", 'text, _ := os.ReadFile("data.txt"); n += len(text)')}`,
    `%%\n${figureOf("빌드", "_ = syscall.Mlock")}`,
  ]);
  await notebook.runAll();
  const fails = async (figure, n, message) => {
    const caption = await figure.caption.textContent();
    await figure.slide("_n", n);
    assert.equal(await figure.state(), "error");
    assert.match(await figure.error.textContent(), message);
    await figure.says(caption);
  };

  await t.test("a panic, a stack overflow, an endless loop and an exit", async () => {
    const figure = await titled(notebook, "고장");
    for (const [n, message] of [[2, /패닉.*index out of range/s], [3, /스택 오버플로/], [4, /10초/], [5, /끝났습니다/]]) await fails(figure, n, message);
    const looping = figure.slide("_n", 4);
    await figure.press("그만두기");
    await looping;
    assert.match(await figure.notice.textContent(), /그만두었습니다/);
    await figure.slide("_n", 6);
    await figure.says("n은 6");
  });

  await t.test("random numbers and the clock differ from the saved picture, but not between requests", async () => {
    const figure = await titled(notebook, "난수");
    await figure.slide("_n", 2);
    const caption = await figure.caption.textContent();
    await figure.slide("_n", 3);
    await figure.says(caption);
    assert.match(await figure.root.locator(".algo-caveat").textContent(), /저장된 그림과 다릅니다/);
  });

  await t.test("a file", async () => fails(await titled(notebook, "파일"), 2, /파일을 읽을 수 없어.*data\.txt/));

  await t.test("a cell that cannot be built", async () => fails(await titled(notebook, "빌드"), 2, /빌드할 수 없어.*Mlock/s));
});

test("labels stay text", async (t) => {
  const label = "</script><img src=x onerror=alert(1)> __f__ $a$ {b}";
  const notebook = await open(t, "labels.ipynb", [
    `func f(n int) {
	defer charts.Call(${JSON.stringify(label)}, n)()
	if n > 0 { f(n - 1) }
}
%%
charts.CallTree(func() { f(1) })`,
  ]);
  await notebook.run(1);
  const figure = await Figure.in(notebook, "charts.CallTree(");
  assert.ok((await (await figure.findTooltip()).textContent()).includes(`${label}(0)`));
  assert.equal(await notebook.cell(1).locator(".jp-OutputArea img").count(), 0);
});

test("the kernel outlives whatever a graded function does", async (t) => {
  const verdicts = {
    'panic("TODO")': "not-solved",
    "return []int{}[n]": "runtime-error",
    "return solve(n + 1) + 1": "runtime-error",
    "for {}": "time-limit",
    "return n": "wrong-answer",
    "ways, _ := algo.SumsOrdered(n); return ways": "accepted",
  };
  const cells = Object.keys(verdicts).map((body) => `func solve(n int) int { ${body} }\n%%\ncharts.Grade("9095", solve)`);
  const notebook = await open(t, "grade.ipynb", cells);
  await notebook.runAll();
  const shown = await notebook.page.locator(".algo-figure").evaluateAll((all) => all.map((figure) => figure.dataset.verdict));
  assert.deepEqual(shown, Object.values(verdicts));
});
