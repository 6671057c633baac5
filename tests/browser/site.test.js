import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { seriousViolations } from "./harness/axe.js";
import { lessons, NOTEBOOKS, pageOf } from "./harness/checkout.js";
import { drawnFigure, launchChromium, moveSlider, newPage } from "./harness/chromium.js";
import { drawEveryFigure, sharedSite } from "./harness/site.js";

const PHONE = { width: 390, height: 844 };
const pages = lessons().map(pageOf);

let browser, site;
before(async () => {
  [browser, site] = await Promise.all([launchChromium(), sharedSite()]);
});
after(() => Promise.all([browser?.close(), site?.stop()]));

async function open(t, name, options) {
  const page = await newPage(browser, options);
  t.after(() => page.close());
  await page.goto(site.url + name);
  return page;
}

test("the frame of the front page and of a lesson is accessible, wide and on a dark phone", async (t) => {
  for (const name of ["", "07-sums-compared.html"]) {
    for (const options of [{}, { viewport: PHONE, colorScheme: "dark" }]) {
      const page = await open(t, name, { ...options, reducedMotion: "reduce" });
      await drawEveryFigure(page);
      assert.deepEqual(await seriousViolations(page), []);
    }
  }
});

test("on a phone's first screen the front page's picture moves by itself", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  await page.waitForFunction(() => document.querySelector("input[name=step]")?.value > 2);
  const { y, height } = await page.locator(".algo-scene svg").boundingBox();
  assert.ok(y + height / 2 < PHONE.height);
  assert.equal(await page.locator("main .cell-code").count(), 0);
});

test("the front page waits for a reader who prefers stillness, and leads to every lesson and the problems", async (t) => {
  const page = await open(t, "", { reducedMotion: "reduce" });
  await drawnFigure(page);
  assert.ok(await page.getByRole("button", { name: "재생" }).isVisible());
  const { before, after } = await moveSlider(page);
  assert.notEqual(after, before);

  const cards = await page.locator(".algo-lessons tbody tr").evaluateAll((all) => all.map((card) => [card.querySelector("a").href, card.querySelector("img").naturalWidth > 0]));
  assert.deepEqual(cards, [...pages.slice(1, 15), ...pages.slice(18)].map((name) => [site.url + name, true]));
  await page.getByRole("link", { name: "문제 목록 열기" }).click();
  await page.waitForURL(/problems\/$/);
});

test("a lesson fetches no font, wide or on a phone", async (t) => {
  for (const options of [{}, { viewport: PHONE }]) {
    const page = await open(t, pages[2], options);
    await drawnFigure(page);
    const fetched = await page.evaluate(() => document.fonts.ready.then(() => performance.getEntriesByType("resource").map(({ name }) => name)));
    assert.ok(fetched.length > 0);
    assert.deepEqual(fetched.filter((address) => address.includes(".woff")), []);
  }
});

test("the theme switch goes dark and is remembered", async (t) => {
  const page = await open(t, "");
  await page.locator(".quarto-color-scheme-toggle").first().click();
  await page.goto(site.url + pages[1]);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(background.match(/\d+/g).every((channel) => channel < 64), background);
});

/** Types a query, and returns the results in their order. */
async function search(page, query) {
  const results = page.locator("a.search-result-link");
  await page.locator(".aa-Input").fill("");
  await results.first().waitFor({ state: "detached" });
  await page.locator(".aa-Input").fill(query);
  await results.first().waitFor();
  return results.evaluateAll((all) => all.map((a) => ({ href: decodeURI(a.href), text: a.innerText })));
}

test("search finds Korean words, whatever their particles and spaces", async (t) => {
  const page = await open(t, "");
  const wanted = {
    재귀: /01-hanoi/,
    분할: /02-paper/,
    점화식: /sums/,
    15990: /04-sums/,
    트로미노부터: /03-tromino/,
    "15990에서는": /04-sums/,
    분할정복: /01-hanoi/,
    동적계획법: /sums/,
    기저조건: /01-hanoi/,
    "하노이 점화식": /01-hanoi/,
    "타일을  트로미노": /03-tromino/,
    "C++": /01-hanoi/,
  };
  for (const [query, lesson] of Object.entries(wanted)) {
    assert.match((await search(page, query)).map(({ href }) => href).join(), lesson, query);
  }
});

test("search puts the right lesson or problem first, however people type its subject", async (t) => {
  const page = await open(t, "");
  const wanted = {
    "04-sums|problems/9095": ["123더하기"],
    "04-sums": ["다이나믹 프로그래밍", "동적 프로그래밍"],
    "09-backtracking|problems/15649": ["N과M"],
    "09-backtracking": ["백트래킹 알고리즘", "N퀸"],
    "10-dfs-bfs|problems/1260": ["DFS와BFS", "BFS란?", "DFS/BFS"],
    "11-best-value|problems/1463": ["1로만들기"],
    "12-knapsack": ["배낭 문제 파이썬", "냅색", "0-1 배낭"],
    "14-binary-search|problems/2805": ["백준2805"],
    "22-greedy": ["탐욕법", "그리디"],
    "26-shortest-paths": ["다익스트라"],
    "14-binary-search": ["이분 탐색 알고리즘", "이분탐색알고리즘", "이진 탐색", "파라메트릭 서치"],
  };
  const firstFor = (query) => page.evaluate(async (query) => window.fuseSearch(query, await window.readSearchData(), { limit: 1 })[0], query);
  for (const [lesson, queries] of Object.entries(wanted)) {
    for (const query of queries) assert.match((await firstFor(query))?.href ?? "", new RegExp(lesson), query);
  }
  assert.match((await firstFor("오버플로우")).text, /<mark[^>]*>오버플로/);
  for (const query of ["ㅋㅋㅋ", "(", "\\"]) assert.equal(await firstFor(query), undefined);
});

test("search puts a lesson before its credits, and lands on the nearest heading", async (t) => {
  const page = await open(t, "");
  for (const query of ["하노이", "트로미노", "15990", "백준"]) {
    assert.doesNotMatch((await search(page, query))[0].href, /#출처/, query);
  }
  await search(page, "왜 가장 짧은가");
  await page.locator("a.search-result-link").first().click();
  await page.waitForURL(/01-hanoi/);
  const heading = page.locator("h3", { hasText: "왜 가장 짧은가" });
  await page.waitForFunction((h3) => Math.abs(h3.getBoundingClientRect().top) < 150, await heading.elementHandle());
});

test("a lesson has formulas, highlighted Go to copy, and its notebook", async (t) => {
  const page = await open(t, pages[1], { permissions: ["clipboard-read", "clipboard-write"] });
  assert.ok((await page.locator("main math").count()) > 0);

  const cell = page.locator(".cell > .code-copy-outer-scaffold", { has: page.locator(".kw") }).first();
  await cell.hover();
  await cell.locator(".code-copy-button").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const saved = JSON.parse(readFileSync(path.join(NOTEBOOKS, lessons()[1]), "utf8"));
  assert.ok(saved.cells.some(({ source }) => source.join("").replace("%%\n", "").startsWith(copied.trim())), copied);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "노트북 내려받기" }).click(),
  ]);
  assert.equal(download.suggestedFilename(), lessons()[1]);
  assert.equal(JSON.parse(readFileSync(await download.path())).cells.length, saved.cells.length);
});

test("a lesson's language is that of its problems and of the next lesson", async (t) => {
  const page = await open(t, "09-backtracking.html");
  await drawEveryFigure(page);
  const chosen = async () => [...new Set(await page.getByRole("tab", { selected: true }).allTextContents())];
  await page.getByRole("tab", { name: "Java" }).last().click();
  await page.getByRole("link", { name: "풀러 가기" }).first().click();
  const menu = page.locator(".algo-solve:visible select[name=language]");
  assert.equal(await menu.inputValue(), "java");
  await menu.selectOption("cpp");
  await page.goto(`${site.url}12-knapsack.html`);
  await drawEveryFigure(page);
  assert.deepEqual(await chosen(), ["C++"]);
});

test("on a phone a lesson has contents, a jump to its exercises, and a player's buttons clear of the bar", async (t) => {
  const page = await open(t, "09-backtracking.html", { viewport: PHONE });
  await drawEveryFigure(page);
  const contents = page.locator(".book-contents");
  assert.deepEqual(await contents.locator("details a").allTextContents(), await page.locator("#TOC > ul > li > a").allTextContents());
  await contents.locator("> a").click();
  const heading = await page.getByRole("heading", { name: "연습 문제" }).elementHandle();
  await page.waitForFunction((h2) => Math.abs(h2.getBoundingClientRect().top) < 150, heading);

  // Scrolling up brings the bar back.
  const player = page.locator(".algo-figure", { has: page.locator(".algo-player:not([hidden])") }).first();
  await player.getByRole("tabpanel").evaluate((node) => node.scrollIntoView({ block: "center", behavior: "instant" }));
  await page.waitForFunction((moves) => {
    const bar = document.querySelector("#quarto-header").getBoundingClientRect();
    return bar.top === 0 && Math.abs(moves.getBoundingClientRect().top - bar.bottom) <= 1;
  }, await player.locator(".algo-moves").elementHandle());
});

test("the sidebar shows the parts", async (t) => {
  const page = await open(t, pages[1]);
  const parts = await page.locator(".sidebar-item-section").evaluateAll((all) => all.map((part) => [part.innerText.trim().slice(0, 2), part.querySelectorAll("li").length]));
  assert.deepEqual(parts, [["1부", 8], ["2부", 6], ["중간", 3], ["3부", pages.length - 18]]);
  assert.equal(await page.locator(".book-contents").isVisible(), false);
});

test("print leaves out the navigation", async (t) => {
  const page = await open(t, pages[1]);
  await page.emulateMedia({ media: "print" });
  for (const part of ["#quarto-sidebar", "#TOC", ".page-navigation", ".book-download"]) {
    assert.equal(await page.locator(part).isVisible(), false, part);
  }
  assert.ok(await page.locator("main h1").isVisible());
});

test("without scripts a figure shows its caption and table", async (t) => {
  const page = await open(t, pages[1], { javaScriptEnabled: false });
  assert.ok(await page.locator(".algo-figure table").first().isVisible());
});

test("the site carries licence notices and no path of the machine that built it", () => {
  const notices = readFileSync(path.join(site.folder, "licenses.txt"), "utf8");
  for (const name of ["Apache ECharts", "go-echarts", "The Go Authors", "Bootstrap", "Fuse.js"]) {
    assert.ok(notices.includes(name), name);
  }
  for (const name of readdirSync(site.folder).filter((name) => /\.(html|js|json)$/.test(name))) {
    assert.ok(!readFileSync(path.join(site.folder, name), "utf8").includes(NOTEBOOKS), name);
  }
});
