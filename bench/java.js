// Submits Java's model solutions on the page, and compares the case with the most work with a run of the real Java.
// All times are processor time, with that of the compilers' threads on both sides. Usage: java.js [PROBLEM...]
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { openPage } from "../tests/browser/harness/grading.js";
import { compileNatively, entry, ROOT } from "../tests/java/harness.js";

const TARGET = 4;
const SOLUTIONS = path.join(ROOT, "solutions");

/** Runs in the page: keeps, in `heaviest`, the run with the most work. */
async function watchRuns() {
  const runtime = await window.practice.runtimeOf("java");
  const { program } = await runtime.compile("class Main {}");
  const { run } = Object.getPrototypeOf(program);
  Object.getPrototypeOf(program).run = async function (input, limits) {
    const start = await window.processorTime();
    const result = await run.call(this, input, limits);
    const here = (await window.processorTime()) - start;
    if (result.time > window.heaviest.estimate) window.heaviest = { estimate: result.time, here, input, limit: limits.timeLimit };
    return result;
  };
}

const chosen = process.argv.slice(2);
const problems = chosen.length ? chosen : globSync("*/Main.java", { cwd: SOLUTIONS }).map(path.dirname).sort((a, b) => a - b);
const place = await openPage(["java"]);
try {
  const { page } = place;
  const session = await page.context().browser().newBrowserCDPSession();
  await page.exposeFunction("processorTime", async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? 1000 * cpuTime : 0), 0);
  });
  await page.evaluate(watchRuns);

  console.log("problem\tverdict\tlimit ms\testimate ms\tnative ms\tpage ms\tpage / native");
  const ratios = [];
  for (const problem of problems) {
    const file = path.join(SOLUTIONS, problem, "Main.java");
    await page.evaluate(() => (window.heaviest = { estimate: 0 }));
    const { verdict, text } = await place.grade({ problem, language: "java", file });
    const { estimate, here, input, limit } = await page.evaluate(() => window.heaviest);
    if (verdict !== "accepted") console.log(text.slice(0, 300));
    const native = compileNatively(readFileSync(file, "utf8")).time(input);
    ratios.push(here / native);
    console.log([problem, verdict, ...[limit, estimate, native, here].map(Math.round), (here / native).toFixed(1)].join("\t"));
  }
  ratios.sort((a, b) => a - b);
  const over = ratios.filter((ratio) => ratio > TARGET).length;
  console.log(`page / native: median ${ratios[ratios.length >> 1].toFixed(1)}, most ${ratios.at(-1).toFixed(1)}; ${over} of ${ratios.length} over the target of ${TARGET}`);
  console.log(`download: ${(entry.bytes / 1e6).toFixed(1)} MB (target 8)`);
} finally {
  await place.close();
}
