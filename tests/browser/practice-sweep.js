// The body of `make sweep`: submits every model solution in its problem's panel.
// Usage: practice-sweep.js LANGUAGES [PROBLEM...], where no LANGUAGES means all.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { launchChromium, newPage } from "./harness/chromium.js";
import { EVERY_PROBLEM, FILES, startPracticeSite, submit } from "./harness/practice.js";

const [languages = "", ...chosen] = process.argv.slice(2);
const site = await startPracticeSite([EVERY_PROBLEM], { languages });
const browser = await launchChromium();
try {
  const inSite = (...names) => path.join(site.folder, "practice", ...names);
  const offered = Object.keys(JSON.parse(readFileSync(inSite("languages/manifest.json"), "utf8")).languages);
  const page = await newPage(browser);
  let [tried, failed] = [0, 0];
  for (const language of offered) {
    for (const problem of chosen.length ? chosen : readdirSync(inSite("solutions"))) {
      await page.goto(`${site.url}problems/${problem}.html`);
      const panel = page.locator(".algo-practice");
      const start = Date.now();
      const verdict = await submit(panel, language, readFileSync(inSite("solutions", problem, FILES[language])));
      console.log(`${problem}\t${language}\t${verdict}\t${((Date.now() - start) / 1000).toFixed(1)} s`);
      if (verdict !== "accepted") console.log(await panel.locator(".algo-result").innerText());
      [tried, failed] = [tried + 1, failed + (verdict !== "accepted")];
    }
  }
  console.log(`${tried - failed} of ${tried} accepted`, ...page.errors, ...page.foreignRequests);
  process.exitCode = tried === 0 || failed + page.errors.length + page.foreignRequests.length > 0 ? 1 : 0;
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
