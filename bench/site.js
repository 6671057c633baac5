// Times each page to its first figure, with an empty cache, and weighs all but the engine.
// Usage: site.js [FOLDER], where FOLDER is a site that is already built, such as an older release's.
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium, newPage } from "../tests/browser/harness/chromium.js";
import { serve, startSite } from "../tests/browser/harness/site.js";

const ROUNDS = 5;

/** Runs in the page. */
function markFirstFigure() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".algo-figure[data-state=ready]")) return;
    observer.disconnect();
    performance.mark("figure");
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @returns {Promise<{ ms: number, fetched: string[] }>}
 */
async function load(browser, url) {
  const page = await newPage(browser);
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url()));
  await page.addInitScript(markFirstFigure);
  await page.goto(url);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("figure")[0]?.startTime);
  const ms = await mark.jsonValue();
  await page.close();
  return { ms, fetched: [...fetched].filter((url) => /^http/.test(url) && !/engine\.bin/.test(url)) };
}

/**
 * @param {string[]} urls
 * @returns {Promise<number>}
 */
async function gzippedKilobytes(urls) {
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return Math.round(bytes / 1000);
}

const [built] = process.argv.slice(2);
const [browser, site] = await Promise.all([launchChromium(), built ? serve(built).then((server) => ({ ...server, folder: built })) : startSite()]);
try {
  const table = {};
  for (const name of readdirSync(site.folder).filter((name) => /^(index|0\d|1[0-5]).*\.html$/.test(name))) {
    const loads = [];
    for (let round = 0; round < ROUNDS; round++) loads.push(await load(browser, site.url + name));
    const median = loads.sort((a, b) => a.ms - b.ms)[ROUNDS >> 1];
    table[name] = {
      "first figure, ms": Math.round(median.ms),
      "gzipped, kB": await gzippedKilobytes(median.fetched),
    };
  }
  console.table(table);
  console.log(`medians of ${ROUNDS} loads (targets 1000 ms and 1000 kB)`);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
