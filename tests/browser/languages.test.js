// Compiling is slow, so one program picks among many behaviours by the first word of its input.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { launchChromium } from "./harness/chromium.js";
import { buildLanguages, compile, languagesPage, serveLanguages, visit } from "./harness/languages.js";

let site, browser, page;

before(async () => {
  site = await serveLanguages("python,cpp,go");
  browser = await launchChromium();
  page = await languagesPage(browser, site.url);
});

after(async () => {
  await browser?.close();
  await site?.stop();
  assert.deepEqual([...page.foreignRequests, ...page.errors], []);
});

const fixture = (name) => readFileSync(new URL(`languages/${name}`, import.meta.url), "utf8");
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

async function compiled(language, source) {
  const program = await compile(page, language, source);
  assert.equal(program.status, "compiled", program.message ?? program.reason);
  return program;
}

async function assertPrints(program, input, expected) {
  const { status, output, cause, stderr } = await program.run(input);
  assert.deepEqual({ status, output }, { status: "finished", output: expected }, `${input}: ${status} ${output} ${cause} ${stderr}`);
}

async function assertEnds(program, input, status, cause, line) {
  const run = await program.run(input);
  assert.equal(run.status, status, `${input}: ${run.status} ${run.cause} ${run.stderr}`);
  // The grader words a crash from what a native run would have said.
  assert.match(`${run.cause} ${run.sign} ${run.stderr}`, cause);
  if (line && run.line !== line) assert.match(run.stderr, new RegExp(`main\\.\\w+(:|", line )${line}\\b`));
}

/** What every language does alike. Returns its compiled fixture, for further tests. */
function behavesLikeAJudge(language, file) {
  const subject = { source: fixture(file) };
  before(async () => Object.assign(subject, await compiled(language, subject.source)));

  test("starts each run from a clean state", async () => {
    await assertPrints(subject, "count 1", "1 한글\n");
    await assertPrints(subject, "count 2", "2 한글\n");
  });

  test("stops an endless or flooding program, and runs the next", async () => {
    assert.equal((await subject.run("spin 0", { timeLimit: 200 })).status, "timeout");
    const flood = await subject.run("flood 0", { outputLimit: 1000 });
    assert.deepEqual([flood.status, flood.output], ["flooded", "y\n".repeat(500)]);
    await assertPrints(subject, "count 3", "3 한글\n");
  });

  test("keeps the output of a program that exits, and tells a failing exit", async () => {
    await assertPrints(subject, "exit 0", "bye\n");
    await assertEnds(subject, "exit 3", "crashed", /exit status 3/);
  });

  test("recurses a million calls deep", async () => {
    await assertPrints(subject, "deep 1000000", "1000000\n");
  });

  return subject;
}

describe("Python", () => {
  const subject = behavesLikeAJudge("python", "behaviours.py");

  test("points at the line of a syntax error and of an exception", async () => {
    const { status, line, message } = await compile(page, "python", "\uFEFFn = 1\r\nif n\r\n");
    assert.deepEqual([status, line], ["error", 2]);
    assert.match(message, /SyntaxError/);
    await assertEnds(subject, "index 5", "crashed", /IndexError/, lineOf(subject.source, "[0][n]"));
  });

  test("has a judge's recursion limit until the program raises it", async () => {
    const program = await compiled("python", "f = lambda n: n and f(n - 1)\nprint(f(int(input())))");
    await assertPrints(program, "998", "0\n");
    await assertEnds(program, "999", "crashed", /RecursionError/, 1);
  });

  test("recurses deep through a cache, a generator and a thread", async () => {
    for (const way of ["cached", "summed", "thread"]) await assertPrints(subject, `${way} 100000`, "100000\n");
  });

  test("reads and writes in every usual way", async () => {
    for (const line of [
      "print(*open(0).read().split())",
      "print(*open('/dev/stdin').read().split())",
      "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())",
      "import os; os.write(1, os.read(0, os.fstat(0).st_size)); os._exit(0)",
      "out = open(1, 'w'); out.write(input() + '\\n')",
      "import atexit; atexit.register(print, input())",
    ]) {
      const program = await compiled("python", line);
      await assertPrints(program, "1 2\n", "1 2\n");
      await assertPrints(program, "3\n", "3\n");
    }
  });

  test("removes or admits what differs from a judge", async () => {
    await assertPrints(subject, "wide 0", `${2n ** 63n - 1n} ${2 ** 40}\n`);
    await assertEnds(await compiled("python", "import numpy"), "", "unjudged", /numpy/);
    await assertEnds(await compiled("python", "import colections"), "", "crashed", /ModuleNotFoundError/);
    await assertEnds(await compiled("python", "len(range(10**10))"), "", "unjudged", /32비트/);
  });

  test("cancels a run, and runs the next", async () => {
    const outcome = await page.evaluate(async (source) => {
      const { program } = await window.languages.get("python").compile(source);
      const error = await program.run("spin 0", { timeLimit: 1e6, signal: AbortSignal.timeout(200) }).catch((error) => error);
      return [error.name, (await program.run("count 1")).status];
    }, subject.source);
    assert.deepEqual(outcome, ["TimeoutError", "finished"]);
  });
});

describe("C++", () => {
  const subject = behavesLikeAJudge("cpp", "behaviours.cpp");

  test("points at the line of a compile error, in the text as written", async () => {
    const { status, line, message } = await compile(page, "cpp", "#include <cstdio>\nint main() {\n  long n = m;\n}");
    assert.deepEqual([status, line], ["error", 3]);
    assert.match(message, /\| +long n = m;/);
  });

  test("has a judge's long, size_t, printf and stack", async () => {
    await assertPrints(subject, "wide 3", `${2 ** 40} ${2 ** 40} 4 4 1.5 x% ${2n ** 63n - 1n} 1024 2\n`);
    await assertPrints(subject, "local 0", "1\n");
  });

  test("reads and writes numbers as the standard says, mixed with C's functions", async () => {
    const least = -(2n ** 63n);
    await assertPrints(subject, `streams +07\n${least} ff 5 2147483648 -3`, `7 ${least} 255 5 0 2147483647 -3 10`);
  });

  test("names the cause of a crash", async () => {
    await assertEnds(subject, "divide 0", "crashed", /by zero/, lineOf(subject.source, "7 / n"));
    await assertEnds(subject, "at -1", "crashed", /out_of_range/, lineOf(subject.source, "memo.at(n)"));
    await assertEnds(subject, "assert 0", "crashed", /Assertion failed/, lineOf(subject.source, "assert(n"));
    await assertEnds(subject, "deep -1", "crashed", /stack overflow/);
  });

  test("explains a rejected run, and admits a 32-bit size", async () => {
    for (const [input, cause, text, unjudged] of [
      ["overflow 100000", /overflow.*'int'/, "n * n", undefined],
      ["size 100000", /size_t/, "size() * n", true],
    ]) {
      const explanation = await subject.explain(input);
      assert.match(explanation.cause ?? explanation.sign, cause);
      assert.deepEqual([explanation.line, explanation.unjudged], [lineOf(subject.source, text), unjudged]);
    }
    assert.equal(await subject.explain("fib 10"), null);
  });

  test("stops at undefined behaviour, and calls it a crash only if g++'s program dies of it", async () => {
    const source = fixture("faults.cpp");
    const program = await compiled("cpp", source);
    const marks = [...source.matchAll(/IS\("(\w+)"\).*\/\/ (crashed|unjudged|finished): (.*)/g)];
    assert.ok(marks.length > 0);
    for (const [text, word, status, words] of marks) {
      if (status === "finished") await assertPrints(program, `${word} 3 abc`, words);
      else await assertEnds(program, `${word} 3 abc`, status, new RegExp(words), lineOf(source, text));
    }
    assert.equal((await program.explain("library 3")).sign, "use-of-uninitialized-value");
    assert.equal((await program.explain("zeros 3", { timeLimit: 20 })).sign, "use-of-uninitialized-value");
    assert.equal(await program.explain("zeros 3", { patience: 100 }), null);
    assert.match((await program.explain("endl 3")).sign, /flushed/);
    assert.equal((await program.run("stack 3", { memoryLimit: 128 << 20 })).sign, "stack overflow");
  });

  test("accepts what only g++ does, and admits what it lacks", async () => {
    const program = await compiled(
      "cpp",
      `#include <cstdio>
      using namespace std;
      int y1, count = 2;
      int main() {
        int zeros[count][count] = {0,};
        if (getchar() == 't') try { throw 1; } catch (int) {}
        printf("%d", y1 + count + zeros[1][1]);
      }`,
    );
    await assertPrints(program, "", "2");
    await assertEnds(program, "t", "unjudged", /예외/);
    assert.equal((await compile(page, "cpp", "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}")).status, "unjudged");
  });
});

describe("Go", () => {
  const subject = behavesLikeAJudge("go", "behaviours.go");

  test("points at the line of a compile error and of a panic", async () => {
    const { status, line } = await compile(page, "go", "package main\n\nfunc main() { n := 1 }");
    assert.deepEqual([status, line], ["error", 3]);
    await assertEnds(subject, "index 5", "crashed", /index out of range/, lineOf(subject.source, "{0}[n]"));
    await assertEnds(subject, "deep -1", "crashed", /stack overflow/);
  });

  test("admits a standard package that it lacks", async () => {
    const importing = async (name) => (await compile(page, "go", `package main\nimport _ "${name}"\nfunc main() {}`)).status;
    assert.deepEqual([await importing("encoding/json"), await importing("fnt")], ["unjudged", "error"]);
  });
});

describe("the files", () => {
  const loadPython = (page) =>
    page.evaluate(async () => {
      const python = window.languages.get("python");
      const wasKept = await python.isKept();
      let share = 0;
      await python.load({ onProgress: (done, total) => (share = done / total) });
      return { wasKept, share };
    });

  test("are fetched on first use, then kept, and outdated ones dropped", async () => {
    const visitor = await languagesPage(browser, site.url);
    const outdated = `${site.url}languages/python-0000000000000000.bin`;
    assert.deepEqual(await loadPython(visitor), { wasKept: false, share: 1 });
    await visitor.evaluate(async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response("")), outdated);
    await visitor.route("**/*.bin", (route) => route.abort());
    await visit(visitor, site.url);
    assert.deepEqual(await loadPython(visitor), { wasKept: true, share: 1 });
    assert.equal(await visitor.evaluate((url) => caches.match(url), outdated), undefined);
    await visitor.close();
  });

  test("load with storage full, after a download that failed", async () => {
    const visitor = await languagesPage(browser, site.url, () => {
      Cache.prototype.put = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
    });
    await visitor.route("**/*.bin", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
    await assert.rejects(loadPython(visitor), /받지 못했습니다/);
    assert.equal((await loadPython(visitor)).wasKept, false);
    await visitor.close();
  });

  test("fit any static host, and can be left out", async () => {
    const folder = path.join(site.folder, "languages");
    for (const file of readdirSync(folder)) assert.ok(statSync(path.join(folder, file)).size < 25e6, file);
    await assert.rejects(buildLanguages(folder, "rust"), /usage/);
    await buildLanguages(folder, "none");
    assert.deepEqual(readdirSync(folder), ["LICENSES.txt", "manifest.json"]);
  });
});
