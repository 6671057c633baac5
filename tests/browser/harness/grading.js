// The two places that grade a source file, each giving { verdict, line, text } with the text in Korean.
import { execFile, execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { ROOT, temporaryFolder } from "./checkout.js";
import { launchChromium, newPage } from "./chromium.js";
import { buildLanguages } from "./languages.js";
import { serve } from "./site.js";

const PRACTICE = path.join(ROOT, "web/practice");
const run = (file, args, options) => promisify(execFile)(file, args, { cwd: ROOT, maxBuffer: 1 << 28, ...options });

export async function openTerminal() {
  const folder = temporaryFolder();
  const command = path.join(folder, "algonote");
  await run("go", ["build", "-ldflags=-s -w", "-o", command, "./cmd/algonote"]);
  // Containers often set PYTHONUNBUFFERED.
  const env = { ...process.env, LC_ALL: "ko_KR.UTF-8", PYTHONUNBUFFERED: "1" };
  const ask = async (...args) => {
    const { stdout, stderr } = await run(command, [...args, "--json"], { env }).catch((error) => error);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return {
    async grade({ problem, file }) {
      const { verdict, sourceLine, reason, remark } = await ask("check", problem, file);
      return { verdict, line: sourceLine, text: `${reason} ${remark}` };
    },
    close: () => rmSync(folder, { recursive: true }),
  };
}

/** An empty page that submits as a panel does, to the real grader. */
export async function openPage(languages) {
  const folder = temporaryFolder();
  const scripts = path.join(folder, "practice");
  await Promise.all([run(process.execPath, [path.join(PRACTICE, "build.js"), scripts]), buildLanguages(path.join(scripts, "languages"), languages.join())]);
  await bundleAttempt(path.join(scripts, "attempt.js"));
  writeFileSync(path.join(folder, "index.html"), '<!doctype html><meta charset="utf-8"><script src="practice/attempt.js"></script>');
  const [server, browser] = await Promise.all([serve(folder), launchChromium()]);
  const page = await newPage(browser);
  await page.goto(server.url);
  return {
    page,
    async grade({ problem, language, file }) {
      const setting = { language, source: readFileSync(file, "utf8") };
      return page.evaluate(submit, [problem, setting]);
    },
    async close() {
      await browser.close();
      server.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

async function bundleAttempt(outfile) {
  const goRuntime = path.join(execFileSync("go", ["env", "GOROOT"], { cwd: ROOT, encoding: "utf8" }).trim(), "lib/wasm/wasm_exec.js");
  const worker = await build({ entryPoints: [path.join(PRACTICE, "judge-worker.js")], inject: [goRuntime], bundle: true, write: false });
  await build({
    stdin: { contents: 'export { Attempt, runtimeOf } from "./attempt.js"; export { Grader } from "./grader.js";', resolveDir: PRACTICE },
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text), GRADER_VERSION: '"test"' },
    bundle: true,
    globalName: "practice",
    outfile,
  });
}

/** Runs in the page. */
async function submit([problem, setting]) {
  const { Attempt, Grader } = window.practice;
  const attempt = new Attempt({ ...setting, grader: new Grader(problem), signal: new AbortController().signal, show() {} });
  try {
    const { verdict, line, nodes } = await attempt.submit();
    return { verdict, line, text: nodes.map((node) => node.textContent).join(" ").replaceAll("\\u0026", "&") };
  } catch (error) {
    return { verdict: "unjudged", line: Number(/^(\d+)번째 줄/.exec(error.message)?.[1]), text: error.message };
  }
}
