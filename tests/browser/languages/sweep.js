// Grades right programs in Chromium on the judge's cases, and fails unless all are accepted.
// Usage: node sweep.js [FILE...]. A file's folder begins with its problem's number.
// With no file, it takes all model solutions.
import { execFileSync, spawn } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../harness/checkout.js";
import { launchChromium } from "../harness/chromium.js";
import { compile, languagesPage, serveLanguages } from "../harness/languages.js";

const LANGUAGES = { ".py": "python", ".cpp": "cpp", ".go": "go" };
const languageOf = (file) => LANGUAGES[path.extname(file)];

const given = process.argv.slice(2);
const files = (given.length > 0 ? given : globSync(path.join(ROOT, "solutions/*/main.*")).sort()).filter(languageOf);
const site = await serveLanguages([...new Set(files.map(languageOf))].join());
const referee = path.join(site.folder, "referee");
execFileSync("go", ["build", "-o", referee, "./tests/browser/languages/referee"], { cwd: ROOT });
const browser = await launchChromium();
try {
  const page = await languagesPage(browser, site.url);
  for (const file of files) {
    const { verdict, detail } = await grade(page, file);
    console.log(`${path.relative(ROOT, file)}\t${verdict}\t${detail}`);
    if (verdict !== "accepted") process.exitCode = 1;
  }
} finally {
  await browser.close();
  await site.stop();
}

async function grade(page, file) {
  const language = languageOf(file);
  await page.evaluate((name) => window.languages.get(name).load(), language);
  const start = performance.now();
  const program = await compile(page, language, readFileSync(file, "utf8"));
  if (program.status !== "compiled") return { verdict: program.status, detail: program.message ?? program.reason };
  const compileTime = performance.now() - start;
  const slowdown = await page.evaluate((name) => window.languages.get(name).slowdown(), language);

  const problem = String(parseInt(path.basename(path.dirname(path.resolve(file)))));
  const judge = spawn(referee, [problem, language], { stdio: ["pipe", "pipe", "inherit"] });
  const times = [];
  try {
    for await (const line of createInterface(judge.stdout)) {
      const { verdict, input, outputLimit, timeLimit } = JSON.parse(line);
      if (verdict) {
        const [all, worst] = [times.reduce((sum, time) => sum + time), Math.max(...times)].map(Math.round);
        const runs = `${times.length} runs ${all} ms, the worst ${worst} ms`;
        return { verdict, detail: `compiling ${Math.round(compileTime)} ms; ${runs}; slowdown ${slowdown.toFixed(1)}` };
      }
      const run = await program.run(input, { outputLimit, timeLimit: timeLimit * slowdown });
      if (run.status !== "finished") return { verdict: run.status, detail: `${JSON.stringify(input.slice(0, 40))} ${run.cause ?? ""}` };
      times.push(run.time);
      judge.stdin.write(`${JSON.stringify(run.output)}\n`);
    }
    return { verdict: "unjudged", detail: "the referee stopped" };
  } finally {
    judge.kill();
  }
}
