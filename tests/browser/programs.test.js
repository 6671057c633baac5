// One verdict in the terminal and on the page, for every program in tests/programs. Its README has the rules.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { Worker } from "node:worker_threads";
import { ROOT } from "./harness/checkout.js";
import { openPage, openTerminal } from "./harness/grading.js";

/** The only programs that the page may leave unjudged, and words of the reason. */
const MAY_BE_UNJUDGED = {
  "2447-array-size-from-pow": "pow",
  "11053-six-gigabytes": "배열",
  "2579-reads-before-the-array": "인덱스",
  "9095-array-one-too-short": "인덱스",
  "11053-reserve-for-resize": "인덱스",
  "11053-heap-array-too-short": "인덱스",
  "1463-uninitialised-large-local": "초기화",
  "11053-uninitialised-table": "초기화",
  "1260-unordered-neighbours": "unordered",
  "14888-arguments-from-the-right": "순서",
  "1074-reads-in-two-arguments": "순서",
};

const FOLDER = path.join(ROOT, "tests/programs");
const ON_THE_PAGE = { ".py": "python", ".cpp": "cpp", ".java": "java", ".go": "go" };
const { PROGRAMS = "", PLACE, BUSY } = process.env;

function describeProgram(relative) {
  const [verdict, name] = relative.split(path.sep);
  const file = path.join(FOLDER, relative);
  const source = readFileSync(file, "utf8");
  const mark = /(?:\/\/|#) (fault|cause):(.*)/.exec(source);
  const line = mark?.[1] === "fault" ? source.slice(0, mark.index).split("\n").length : undefined;
  return { name, file, problem: name.split("-")[0], language: ON_THE_PAGE[path.extname(file)], verdict, line, words: mark?.[2].trim() ?? "" };
}

function assertReport(report, { verdict, line, words }) {
  const said = `${report.verdict}, line ${report.line}: ${report.text.slice(0, 600)}`;
  assert.equal(report.verdict, verdict, said);
  if (line) assert.equal(report.line, line, `not line ${line}, but ${said}`);
  assert.ok(report.text.includes(words), `no "${words}" in ${said}`);
}

const everyPath = globSync("*/*/*.*", { cwd: FOLDER }).sort();
const programs = everyPath.filter((relative) => new RegExp(PROGRAMS).test(relative)).map(describeProgram);
const forThePage = PLACE === "terminal" ? [] : programs.filter(({ language }) => language);

let terminal, page;
let spinners = [];

before(async () => {
  terminal = await openTerminal();
  if (forThePage.length > 0) page = await openPage([...new Set(forThePage.map(({ language }) => language))]);
  if (BUSY) spinners = Array.from({ length: availableParallelism() }, () => new Worker("for (;;);", { eval: true }));
});

after(() => Promise.all([terminal?.close(), page?.close(), ...spinners.map((spinner) => spinner.terminate())]));

test("the chosen programs and the listed ones exist", () => {
  assert.notEqual(programs.length, 0);
  const names = everyPath.map((relative) => relative.split(path.sep)[1]);
  assert.deepEqual(Object.keys(MAY_BE_UNJUDGED).filter((name) => !names.includes(name)), []);
});

describe("one verdict", { concurrency: 2 }, () => {
  describe("in the terminal", { concurrency: 1, skip: PLACE === "page" }, () => {
    for (const program of programs) {
      // What g++ happens to survive, it need not find.
      const line = program.name in MAY_BE_UNJUDGED && !program.words ? undefined : program.line;
      test(program.name, async () => assertReport(await terminal.grade(program), { ...program, line }));
    }
  });

  describe("on the page", { concurrency: 1 }, () => {
    for (const program of forThePage) {
      test(program.name, async () => {
        const report = await page.grade(program);
        const words = MAY_BE_UNJUDGED[program.name];
        assertReport(report, words && report.verdict === "unjudged" ? { ...program, verdict: "unjudged", words } : program);
      });
    }
  });
});
