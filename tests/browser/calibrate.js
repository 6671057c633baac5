// Prints native processor time beside the page's estimate of it, to set web/practice/languages/worker/rates.js.
// Usage: calibrate.js [LANGUAGES]
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { launchChromium } from "./harness/chromium.js";
import { compile, languagesPage, serveLanguages } from "./harness/languages.js";

const [list = "python,cpp,java,go"] = process.argv.slice(2);
const JAVA_FLAGS = ["-Xms16m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const LANGUAGES = {
  python: { file: "workloads.py", names: /^def (\w+)/gm, build: (file) => ["python3", "-E", file] },
  cpp: { file: "workloads.cpp", names: /what == "(\w+)"/g, build: (file, out) => (execFileSync("g++", ["-O2", "-o", out, file]), [out]) },
  java: { file: "workloads.java", names: /case "(\w+)"/g, build: (file, out) => (execFileSync("javac", ["-d", `${out}-java`, file]), ["java", ...JAVA_FLAGS, "-cp", `${out}-java`, "Main"]) },
  go: { file: "workloads.go", names: /case "(\w+)"/g, build: (file, out) => (execFileSync("go", ["build", "-o", out, file]), [out]) },
};

/** The least of two runs, in milliseconds, with input and output in files as the terminal's judge has them. */
function nativeTime(command, input) {
  writeFileSync(path.join(site.folder, "in"), input);
  const once = () => {
    const { stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT="%U %S"; time "$@" <in >out', "-", ...command], { cwd: site.folder });
    const [user, system] = String(stderr).split(" ").map(Number);
    return 1000 * (user + system);
  };
  return Math.min(once(), once());
}

const [site, browser] = await Promise.all([serveLanguages(list), launchChromium()]);
try {
  const page = await languagesPage(browser, site.url);
  console.log("language\twork\tnative ms\testimate ms\tnative / estimate\tclock ms here");
  for (const language of list.split(",")) {
    const { file, names, build } = LANGUAGES[language];
    const source = path.join(import.meta.dirname, "languages", file);
    const command = build(source, path.join(site.folder, "native"));
    const text = readFileSync(source, "utf8");
    const program = await compile(page, language, text);
    if (!program.run) throw new Error(program.message ?? program.reason);
    for (const [, name] of text.matchAll(names)) {
      const input = `${name}\n${name.startsWith("reading") ? "123456 ".repeat(1e6) : ""}`;
      const start = performance.now();
      const { status, time, cause, stderr } = await program.run(input, { memoryLimit: 1 << 30 });
      const clock = performance.now() - start;
      if (status !== "finished") throw new Error(`${name}: ${status} ${cause} ${stderr}`);
      const native = nativeTime(command, input);
      console.log([language, name, native.toFixed(), time.toFixed(), (native / time).toFixed(2), clock.toFixed()].join("\t"));
    }
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
