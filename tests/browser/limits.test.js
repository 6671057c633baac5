// Time and memory on the page. The limits here are small, so that passing them is quick.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { openPage } from "./harness/grading.js";
import { compile } from "./harness/languages.js";

const MB = 1 << 20;
let place, page;

before(async () => {
  place = await openPage(["python", "cpp", "go"]);
  ({ page } = place);
  await page.evaluate(async () => {
    const runtimes = await Promise.all(["python", "cpp", "go"].map(window.practice.runtimeOf));
    window.languages = new Map(runtimes.map((runtime) => [runtime.name, runtime]));
  });
});
after(() => place?.close());

for (const [language, ending] of Object.entries({ python: "py", cpp: "cpp", go: "go" })) {
  describe(language, () => {
    let program;
    const statusOf = async (input, limits) => (await program.run(input, limits)).status;
    before(async () => {
      program = await compile(page, language, readFileSync(new URL(`languages/limits.${ending}`, import.meta.url), "utf8"));
      assert.equal(program.status, "compiled", program.message ?? program.reason);
    });

    test("counts time as work: the same each run, and in step with the work", async () => {
      const [once, again, twice] = [await program.run("work 2"), await program.run("work 2"), await program.run("work 4")];
      assert.ok(Math.abs(again.time / once.time - 1) < 0.02, `${once.time} and ${again.time}`);
      assert.ok(Math.abs(twice.time / once.time - 2) < 0.2, `${once.time} and ${twice.time}`);

      const near = await program.run("work 2", { timeLimit: once.time });
      assert.deepEqual([near.status, near.near, near.output], ["unjudged", "time", once.output]);
      assert.equal(await statusOf("work 2", { timeLimit: 9 * once.time }), "finished");
      assert.equal(await statusOf("work 2", { timeLimit: once.time / 4 }), "timeout");
    });

    test("keeps what was printed before a time-out, and gives no verdict by the clock", async () => {
      const stopped = await program.run("spin 0", { timeLimit: 20 });
      assert.deepEqual([stopped.status, stopped.output], ["timeout", "before\n"]);
      // Long enough for a compiled program to be started again.
      const late = await program.run("spin 0", { patience: 600 });
      assert.deepEqual([late.status, late.isLate, late.output], ["unjudged", true, "before\n"]);
      assert.match(late.cause, /^1초를 기다려도/);
    });

    test("judges the memory that a native run would hold", async () => {
      const memoryLimit = 48 * MB;
      assert.equal(await statusOf("fill 10", { memoryLimit }), "finished");
      assert.equal(await statusOf("fill 80", { memoryLimit }), "memory");
      assert.equal(await statusOf("grow 0", { memoryLimit }), "memory");
      const near = await program.run("fill 45", { memoryLimit });
      assert.deepEqual([near.status, near.near], ["unjudged", "memory"]);
      if (language !== "python") assert.equal(await statusOf("reserve 200", { memoryLimit }), "finished");
    });

    if (language === "cpp") {
      test("leaves calloc's zeros out of the memory, and gives the stack half of it", async () => {
        const limits = { memoryLimit: 48 * MB };
        assert.equal(await statusOf("clear 200", limits), "finished");
        assert.equal(await statusOf("local 20", limits), "finished");
        assert.equal((await program.run("local 30", limits)).sign, "stack overflow");
      });
    }
    if (language === "go") {
      test("calls endless recursion a stack overflow, even as its time runs out", async () => {
        const run = await program.run("recurse 0", { memoryLimit: 32 * MB, timeLimit: 1 });
        assert.deepEqual([run.status, run.sign], ["crashed", "stack overflow"]);
        assert.match(run.stderr, /main\.go:\d+/);
      });
    }
    if (language === "python") {
      test("counts only the program's own calls against the recursion limit", async () => {
        assert.equal(await statusOf("cached 19990"), "finished");
        assert.match((await program.run("cached 20010")).sign, /^RecursionError/);
      });
    }
  });
}

describe("an attempt", () => {
  /** Presses a button, and gives the result's text and all that was shown on the way. */
  const press = (problem, source, method, input, timeLimit) =>
    page.evaluate(
      async ([problem, source, method, input, timeLimit]) => {
        const { Attempt, Grader } = window.practice;
        const shown = [];
        const grader = new Grader(problem);
        const ask = grader.ask.bind(grader);
        if (timeLimit) grader.ask = (request, signal, host) => ask(request, signal, (question, limits) => host(question, { ...limits, timeLimit }));
        const attempt = new Attempt({ grader, language: "python", source, signal: new AbortController().signal, show: (label) => shown.push(label) });
        const { nodes } = await attempt[method]([{ name: "내 입력", text: input }]).catch((error) => ({ nodes: [new Text(error.message)] }));
        return { text: nodes.map((node) => node.textContent).join(), shown: shown.join() };
      },
      [problem, source, method, input, timeLimit],
    );

  test("shows the time used and its limit, and the output before a time-out", async () => {
    const { text, shown } = await press("1074", "print('before')\nwhile True: pass", "run", "1 0 0\n", 300);
    assert.match(text, /시간 초과.*before/s);
    assert.match(shown, /예상 실행 시간 [\d.]+초, 제한 0.3초 \(최대 36초/);
  });

  test("words a crash, and compares no input that the statement rules out", async () => {
    assert.match((await press("9095", "print(1)\n{}[3]", "run", "1\n1\n")).text, /런타임 에러.*2번째 줄: .*없는 키/s);
    assert.match((await press("9095", "print(504)", "run", "1\n11\n")).text, /입력: 실행 결과.*비교하지 못했습니다/s);
  });

  test("gives up on a reference that never answers", async () => {
    await page.clock.install();
    await page.evaluate(() => {
      const { Worker } = window;
      // The interpreter has started, so the next worker is the grader's.
      window.Worker = class extends Worker {
        postMessage = () => (window.hasAsked = true);
      };
    });
    const pressed = press("9095", "print(1)", "submit");
    while (!(await page.evaluate(() => window.hasAsked)));
    await page.clock.fastForward(60_000);
    assert.match((await pressed).text, /정답을 구하지 못했습니다.*출제자에게/);
  });
});
