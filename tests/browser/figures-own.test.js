// The reader's own functions, in real JupyterLab.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { SETUP_CELL } from "./harness/checkout.js";
import { launchChromium } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { startLab } from "./harness/lab.js";

let browser, lab;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), startLab()]);
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

async function open(t, name, cells) {
  lab.write(name, [SETUP_CELL, ...cells]);
  const notebook = await lab.open(browser, name);
  t.after(() => notebook.close());
  await notebook.run(0);
  return notebook;
}

test("Live follows its slider until it is stopped, and can run again", async (t) => {
  const notebook = await open(t, "live.ipynb", [
    `func fib(n int) int {
	defer charts.Call("fib", n)()
	if n < 2 { return n }
	return fib(n-1) + fib(n-2)
}
%%
charts.Live(func(v []int) { fib(v[0]) }, charts.Slider{Name: "n", Min: 1, Max: 12, Value: 5})`,
  ]);
  for (const [n, calls] of [[7, 41], [10, 177]]) {
    const running = notebook.run(1);
    const figure = new Figure(notebook.cell(1).locator(".algo-figure"));
    await figure.root.getByRole("button", { name: "멈추기" }).waitFor();
    await figure.says("호출은 15번");
    await figure.slide("slider0", n);
    await figure.says(`호출은 ${calls}번`);
    await figure.press("멈추기");
    await running;
    assert.ok(await figure.box("slider0").isDisabled());
  }
});

test("Run All on the guide ends by itself", async (t) => {
  const notebook = await lab.open(browser, "00-guide.ipynb");
  t.after(() => notebook.close());
  await notebook.runAll();
  const live = await Figure.in(notebook, "charts.Live(");
  assert.match(await live.notice.textContent(), /다시 실행/);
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
