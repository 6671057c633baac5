// The page's Java against the real one. It is one file, so that javac is warmed up once.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { compile, compileNatively, entry, fixture, MB } from "./harness.js";

async function compiled(source, recipe) {
  const built = await compile(source, recipe);
  assert.equal(built.status, "compiled", built.message ?? built.reason);
  return built;
}

const mainWith = (body, before = "") => `${before}public class Main {\n  public static void main(String[] args) {\n    ${body}\n  }\n}\n`;

test("the download is at most 8 MB", () => {
  assert.ok(entry.bytes <= 8e6, `${entry.bytes} bytes`);
});

for (const name of ["Language", "Library"]) {
  test(`${name}.java prints what Java prints, on both kinds of machine, and when it is recorded`, async () => {
    const [source, input] = [fixture(`${name}.java`), "x한 줄\r\n둘\n셋"];
    const expected = compileNatively(source, name).run(input);
    assert.equal(expected.status, 0, expected.stderr);
    for (const deep of [false, true]) {
      const { status, cause, output, stderr } = await (await compiled(source, { deep })).run(input);
      assert.equal(status, "finished", cause ?? stderr);
      assert.deepEqual(output.split("\n"), expected.stdout.split("\n"));
    }
    const { program } = await compiled(source);
    const { output, recorded } = await program.record(input, { from: 0, keep: 100_000, mostSteps: 1e6, mostDepth: 100, stopsAtRepeat: false });
    assert.equal(new TextDecoder().decode(output), expected.stdout);
    assert.equal(recorded.steps.length, recorded.total);
  });
}

describe("javac", () => {
  test("complains in its own words, and names the first line", async () => {
    const source = mainWith('int 수 = "1";\n    List<Integer> list = new ArrayList<>();\n    long big = 1L; int small = big;\n    System.in.read()', "// 주석\n");
    for (const [wrong, line] of [[source, 7], [source.replace("read()", "read();"), 4]]) {
      assert.deepEqual(await compile(wrong), { status: "error", message: compileNatively(wrong).message, line });
    }
  });

  test("takes any package and class name, and imports that are not used", async () => {
    const source = 'package study.week1;\nimport java.sql.*;\nclass Node {}\npublic class 풀이 { public static void main(String[] a) {\nSystem.out.print(1 / a.length); } }';
    const { status, line, stderr } = await (await compiled(source)).run();
    assert.deepEqual([status, line], ["crashed", 5]);
    assert.match(stderr, /at study\.week1\.풀이\.main\(풀이\.java:5\)/);
  });

  test("tells a class that the page lacks from one that Java lacks", async () => {
    const importing = (name) => compile(mainWith("", `import ${name};\n`));
    assert.match((await importing("java.sql.Array")).reason, /java\.sql\.Array/);
    assert.deepEqual([(await importing("java.util.Scaner")).status, (await importing("java.utill.*")).status], ["error", "error"]);
  });

  test("leaves a class with no main method to fail as it runs", async () => {
    const { status, stderr } = await (await compiled("class Main { void main() {} }")).run();
    assert.equal(status, "crashed");
    assert.match(stderr, /Main method not found/);
  });
});

describe("a program's end", () => {
  const source = fixture("Endings.java");
  let here, native;
  before(async () => {
    [here, native] = [await compiled(source), compileNatively(source, "Endings")];
  });

  /** The page lists only the reader's calls, and does not say which value was null. */
  const essence = (stderr) => stderr.replace(/^\t(at java\.base\/|\.\.\. \d+ more).*\n/gm, "").replace(/(NullPointerException).*/, "$1");

  const LIKE_JAVA = ["index 3", "null 0", "library 0", "lambda 0", "initialiser 0", "wrapped -1", "finally 9", "exit 0", "exit 3", "thread -1", "thread 300000", "deep 1000000", "deep-library 100000", "deep-throw 30000", "index 4"];
  for (const input of LIKE_JAVA) {
    test(`is Java's own for "${input}"`, async () => {
      const [run, { status, stdout, stderr }] = [await here.run(input), native.run(input)];
      assert.deepEqual([run.status, run.sign, run.output], [status ? "crashed" : "finished", status ? `exit status ${status}` : undefined, stdout], run.cause);
      // A caught exception has reached only some of the calls.
      const lines = input.startsWith("wrapped") ? 4 : Infinity;
      assert.deepEqual(essence(run.stderr).split("\n", 99).slice(0, lines), essence(stderr).split("\n", 99).slice(0, lines));
      if (status === 1) assert.equal(run.line, Number(/Endings\.java:(\d+)/.exec(stderr)[1]));
    });
  }

  test("is unjudged where the page cannot do as Java does", async () => {
    for (const what of ["threads", "parallel", "reflection", "locale", "calendar", "charset", "file", "caught"]) {
      const { status, output, stderr } = await here.run(`${what} 0`);
      assert.deepEqual([what, status, output], [what, "unjudged", "begun\n"], stderr);
    }
  });

  test("leaves nothing for the next run, in the program or in the library", async () => {
    const first = await here.run("state 0");
    assert.equal(first.output, native.run("state 0").stdout);
    await here.run("index 3");
    assert.deepEqual(await here.run("state 0"), first);
  });
});

describe("the limits", () => {
  let program;
  before(async () => {
    program = await compiled(fixture("Limits.java"));
  });

  test("count time as work: the same each run, and in step with the work", async () => {
    const [idle, once, again, twice] = [await program.run("work 0"), await program.run("work 8"), await program.run("work 8"), await program.run("work 16")];
    assert.equal(again.time, once.time);
    assert.ok(Math.abs((twice.time - idle.time) / (once.time - idle.time) - 2) < 0.01);
    const near = await program.run("work 8", { timeLimit: once.time });
    assert.deepEqual([near.status, near.near, near.output], ["unjudged", "time", once.output]);
    assert.equal((await program.run("work 8", { timeLimit: 9 * once.time })).status, "finished");
  });

  test("stop an endless or flooding program, and keep what it printed", async () => {
    const stopped = await program.run("spin 0", { timeLimit: 20 });
    assert.deepEqual([stopped.status, stopped.output], ["timeout", "before\n"]);
    assert.equal((await program.run("spin 0", { patience: 20 })).isLate, true);
    const flood = await program.run("flood 0", { outputLimit: 1000 });
    assert.deepEqual([flood.status, flood.output], ["flooded", "y\n".repeat(500)]);
  });

  test("judge the memory that is held, and not the garbage", async () => {
    const ending = async (input) => {
      const { status, near } = await program.run(input, { memoryLimit: 80 * MB });
      return near ? `near ${near}` : status;
    };
    const expected = { "fill 8": "finished", "fill 90": "memory", "fill 40": "near memory", "hold 4": "finished", "hold 40": "near memory", "grow 0": "memory" };
    for (const [input, status] of Object.entries(expected)) assert.equal(await ending(input), status, input);
  });

  test("call endless recursion a stack overflow, at its line", async () => {
    const { status, sign, line, stderr } = await program.run("recurse 0", { memoryLimit: 64 * MB });
    assert.deepEqual([status, sign, line], ["crashed", "stack overflow", 7]);
    assert.match(stderr, /^Exception in thread "main" java\.lang\.StackOverflowError\n/);
  });
});
