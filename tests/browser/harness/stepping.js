// The stepper on an empty page, with the languages but with no site and no grader.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { ROOT } from "./checkout.js";
import { languagesPage } from "./languages.js";
import { FILES } from "./practice.js";

export const PROBLEMS = readdirSync(path.join(ROOT, "solutions")).filter((name) => /^\d+$/.test(name));

async function bundle(entry, options) {
  const { outputFiles } = await build({ entryPoints: [path.join(ROOT, "web", entry)], bundle: true, write: false, ...options });
  return outputFiles[0].text;
}

/** url is that of serveLanguages. */
export async function steppingPage(browser, url) {
  const page = await languagesPage(browser, url);
  await page.addStyleTag({ content: await bundle("figure/figure.css") });
  const define = { STYLE_SHEET: JSON.stringify(await bundle("practice/stepper/stepper.css")) };
  await page.addScriptTag({ content: await bundle("practice/stepper/main.js", { globalName: "stepping", define }) });
  return page;
}

/** Draws a run as the panel does, and returns its output and its steps' count, or why it cannot be stepped. */
export function step(page, language, source, input, expected, sizes) {
  return page.evaluate(
    async ([language, source, input, expected, sizes]) => {
      const built = await window.languages.get(language).compile(source);
      if (!built.program) return { refusal: built.message ?? built.reason };
      const recorded = await window.stepping.recordRun(built.program, { source, input }, { memoryLimit: 64 << 20 }, sizes);
      if (recorded.refusal) return { refusal: recorded.refusal };
      const [output, plain] = [recorded.output, recorded.plain.output].map((bytes) => new TextDecoder().decode(bytes));
      const reply = { expected, reason: expected === undefined || plain === expected ? undefined : "답이 다릅니다." };
      const { total, stopped } = recorded.parts.at(-1);
      document.body.replaceChildren(new window.stepping.Stepper({ ...recorded, language, source, input, reply }).node);
      return { output, plain, total, stopped };
    },
    [language, source, input, expected, sizes],
  );
}

/** Draws steps from all over the run that is shown, and returns how many milliseconds each took, with its layout. */
export function drawSteps(page, count) {
  return page.locator(".algo-stepper input[type=range]").evaluate((slider, count) => {
    const stride = Math.ceil((Number(slider.max) + 1) / count);
    const times = [];
    for (let position = 0; position <= slider.max; position += stride) {
      const start = performance.now();
      slider.value = position;
      slider.dispatchEvent(new Event("input"));
      slider.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, count);
}

/** Steps a model solution on its problem's first sample. Returns what went wrong, if anything did. sizes may shorten the recording. */
export async function faultInStepping(page, language, problem, sizes) {
  const samples = path.join(ROOT, "problems", problem, "samples");
  const input = readFileSync(path.join(samples, readdirSync(samples).sort()[0]), "utf8");
  const source = readFileSync(path.join(ROOT, "solutions", problem, FILES[language]), "utf8");
  const { refusal, output, plain, stopped } = await step(page, language, source, input, undefined, sizes);
  if (refusal) return refusal;
  if (stopped !== "steps" && (stopped || !output || output !== plain)) return `stopped by ${stopped}, and printed ${JSON.stringify(output.slice(0, 80))}`;
  await drawSteps(page, 12);
  return page.errors.splice(0).join() || undefined;
}
