// Times a submission to its drawn verdict, with the language kept, and weighs what cards add to a lesson.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../tests/browser/harness/checkout.js";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { FILES, startPracticeSite, submit } from "../tests/browser/harness/practice.js";

const ROUNDS = 3;
// The longest output, a table with many queries, and a grid.
const PROBLEMS = ["11729", "15990", "2630"];
const WRONG = {
  python: "print(1)\n",
  cpp: "#include <iostream>\nint main() { std::cout << 1; }\n",
  java: "class Main { public static void main(String[] a) { System.out.print(1); } }\n",
  go: 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }\n',
};

/**
 * @param {import("playwright-core").Locator} panel
 * @param {string} language
 * @param {string} source
 * @param {string} expected
 * @returns {Promise<number>} seconds
 */
async function timed(panel, language, source, expected) {
  const start = performance.now();
  // The comment keeps an earlier build from serving.
  const verdict = await submit(panel, language, `${source}${language === "python" ? "#" : "//"} ${start}\n`);
  if (verdict !== expected) throw new Error(await panel.locator(".algo-result").innerText());
  return Math.round((performance.now() - start) / 100) / 10;
}

const cells = PROBLEMS.map((problem) => `%%\ncharts.Practice("${problem}")`);
const [browser, site] = await Promise.all([launchChromium(), startPracticeSite(cells, { languages: "" })]);
try {
  const page = await newPage(browser);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  const forCards = fetched.filter((url) => url.includes("/practice/")).length;
  const kilobytes = gzipSync(readFileSync(path.join(site.folder, "index.html"))).length / 1000;
  console.log(`a lesson with ${PROBLEMS.length} cards: ${forCards} requests for them (target 0), ${kilobytes.toFixed(0)} kB of gzipped HTML`);

  const table = {};
  for (const [language, wrong] of Object.entries(WRONG)) {
    await page.goto(`${site.url}problems/${PROBLEMS[0]}.html`);
    const panel = page.locator(".algo-practice");
    await timed(panel, language, wrong, "wrong-answer");
    for (const problem of PROBLEMS) {
      const right = readFileSync(path.join(ROOT, "solutions", problem, FILES[language]), "utf8");
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        await page.goto(`${site.url}problems/${problem}.html`);
        rounds.push([
          await timed(panel, language, wrong, "wrong-answer"),
          await timed(panel, language, wrong, "wrong-answer"),
          await timed(panel, language, right, "accepted"),
        ]);
      }
      const median = (i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[ROUNDS >> 1];
      table[`${language} ${problem}`] = { "wrong, on a new page, s": median(0), "wrong again, s": median(1), "right, s": median(2) };
    }
  }
  console.table(table);
  console.log(`medians of ${ROUNDS} (targets: Python 3 s wrong and 10 s right; C++ and Go 15 s)`);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
