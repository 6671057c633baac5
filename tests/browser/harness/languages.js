// The practice panel's languages on an empty page, served under a path prefix.
import { execFile } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { ROOT, temporaryFolder } from "./checkout.js";
import { newPage } from "./chromium.js";
import { serve } from "./site.js";

const SOURCES = path.join(ROOT, "web/practice/languages");

export function buildLanguages(folder, list) {
  return promisify(execFile)(process.execPath, [path.join(SOURCES, "build.js"), folder, list]);
}

export async function serveLanguages(list) {
  const folder = temporaryFolder();
  await buildLanguages(path.join(folder, "languages"), list);
  const outfile = path.join(folder, "index.js");
  await build({ entryPoints: [path.join(SOURCES, "index.js")], bundle: true, globalName: "layer", outfile });
  await writeFile(path.join(folder, "index.html"), '<!doctype html><meta charset="utf-8"><script src="index.js"></script>');
  const server = await serve(folder);
  return {
    url: server.url,
    folder,
    async stop() {
      server.stop();
      await rm(folder, { recursive: true });
    },
  };
}

/** A page on which `languages` is open. */
export async function languagesPage(browser, url, initScript = () => {}) {
  const page = await newPage(browser);
  await page.addInitScript(initScript);
  await visit(page, url);
  return page;
}

export async function visit(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    window.languages = await window.layer.openLanguages("languages");
  });
}

/** Compiles source. If that succeeds, the result has the program's methods, with output as text. */
export async function compile(page, language, source) {
  const built = await page.evaluateHandle(([name, text]) => window.languages.get(name).compile(text), [language, source]);
  const method = (name) => (input, options) =>
    built.evaluate(
      async ({ program }, [name, input = "", options]) => {
        const result = await program[name](input, { timeLimit: 120_000, ...options });
        return result?.output ? { ...result, output: new TextDecoder().decode(result.output) } : result;
      },
      [name, input, options],
    );
  const summary = await built.evaluate((result) => ({ ...result, program: undefined }));
  if (summary.status !== "compiled") return summary;
  return { ...summary, run: method("run"), explain: method("explain") };
}
