// What Java's translator leans on in each engine: its words for null and for a full stack, bigints, and typed arrays.
// tests/java has the rest. With JAVA=Language or JAVA=Library, this runs that whole table in each browser instead.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { compileNatively, fixture } from "../java/harness.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { hasFirefox, openInFirefox } from "./harness/firefox.js";
import { serveLanguages } from "./harness/languages.js";
import { hasWebKit, openInWebKit } from "./harness/webkit.js";

const name = process.env.JAVA ?? "Engines";
const [source, input] = [fixture(`${name}.java`), "x한 줄\n"];
let site, expected;

before(async () => {
  site = await serveLanguages("java");
  expected = compileNatively(source, name).run(input);
});
after(() => site?.stop());

async function openInChromium(t, url) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await newPage(browser);
  await page.goto(url);
  return { evaluate: (run, ...args) => page.evaluate(`(${run})(...${JSON.stringify(args)})`) };
}

/** Runs in the page. WebKit's driver ends a long script, so each call waits only a while for the one run. */
function runOnce(source, input) {
  window.result ??= (async () => {
    const built = await (await window.layer.openLanguages("languages")).get("java").compile(source);
    if (!built.program) return built;
    const run = await built.program.run(input, { memoryLimit: 512 << 20 });
    return { ...run, output: new TextDecoder().decode(run.output) };
  })();
  return Promise.race([window.result, new Promise((resolve) => setTimeout(resolve, 20_000, null))]);
}

const estimates = new Set();
for (const [browser, open, isThere] of [["Chromium", openInChromium, true], ["Firefox", openInFirefox, hasFirefox], ["WebKit", openInWebKit, hasWebKit]]) {
  test(`in ${browser} a program does what it does in Java, with the same work`, { skip: !isThere && process.env.CI !== "true" && `install ${browser}` }, async (t) => {
    const page = await open(t, site.url);
    let run;
    while (!run) run = await page.evaluate(runOnce, source, input);
    assert.equal(run.status, expected.status ? "crashed" : "finished", JSON.stringify(run).slice(0, 600));
    assert.deepEqual([run.output.split("\n"), run.stderr], [expected.stdout.split("\n"), expected.stderr]);
    assert.equal(estimates.add(run.time).size, 1, [...estimates].join());
  });
}
