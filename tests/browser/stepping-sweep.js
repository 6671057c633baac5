// The second half of `make sweep`: steps every model solution, which must print what it prints unstepped.
// Usage: stepping-sweep.js LANGUAGES [PROBLEM...], where no LANGUAGES means all.
import { launchChromium } from "./harness/chromium.js";
import { serveLanguages } from "./harness/languages.js";
import { faultInStepping, PROBLEMS, steppingPage } from "./harness/stepping.js";

const [languages, ...chosen] = process.argv.slice(2);
const site = await serveLanguages(languages || "python,cpp,java,go");
const browser = await launchChromium();
try {
  const page = await steppingPage(browser, site.url);
  let [tried, failed] = [0, 0];
  for (const language of await page.evaluate(() => [...window.languages.keys()])) {
    for (const problem of chosen.length ? chosen : PROBLEMS) {
      const start = Date.now();
      const fault = await faultInStepping(page, language, problem);
      console.log(`${problem}\t${language}\t${fault ?? "stepped"}\t${((Date.now() - start) / 1000).toFixed(1)} s`);
      [tried, failed] = [tried + 1, failed + Boolean(fault)];
    }
  }
  console.log(`${tried - failed} of ${tried} stepped`);
  process.exitCode = tried === 0 || failed > 0 ? 1 : 0;
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
