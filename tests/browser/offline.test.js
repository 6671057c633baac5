// A site that a reader keeps for reading with no network, and its next release.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { seriousViolations } from "./harness/axe.js";
import { notebookOf, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, moveSlider, newPage } from "./harness/chromium.js";
import { submit } from "./harness/practice.js";
import { serve, startSite } from "./harness/site.js";

const SETUP = `%noautoget
import "github.com/algonote/algonote/charts"
import "github.com/algonote/algonote/kit"`;
const OWN = '%%\nkit.Figure("내 그림", func(f *kit.Frame) { f.Caption("%d의 제곱", f.Int("n", 1, 1, 9)) })';
const SOLUTION = "f = [1, 1, 2]\nfor _ in range(9): f.append(sum(f[-3:]))\nfor _ in range(int(input())): print(f[int(input())])\n";
const SAVE = { name: "오프라인에서 읽고 풀도록 책 저장하기" };

let browser, built, home;
before(async () => {
  home = temporaryFolder();
  const folder = path.join(home, "수업");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "book.yml"), "title: 3반 알고리즘");
  writeFileSync(path.join(folder, "1.ipynb"), notebookOf([{ markdown: "# 첫 쪽" }, SETUP, '%%\ncharts.HanoiTree(3)\ncharts.Practice("9095")']));
  writeFileSync(path.join(folder, "둘째 쪽.ipynb"), notebookOf([{ markdown: "# 둘째 쪽\n\n고슴도치" }, SETUP, OWN]));
  [browser, built] = await Promise.all([launchChromium({ isWhole: true }), startSite(folder, { languages: "python" })]);
});
after(async () => {
  await Promise.all([browser?.close(), built?.stop()]);
  rmSync(home, { recursive: true });
});

/** A host with a copy of the site, and a reader on its front page. */
async function visit(t) {
  const folder = path.join(home, String(Math.random()));
  cpSync(built.folder, folder, { recursive: true });
  const host = await serve(folder);
  const page = await newPage(browser, { viewport: { width: 390, height: 844 }, serviceWorkers: "allow" });
  t.after(() => Promise.all([page.context().close(), host.stop()]));
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.goto(host.url);
  return { page, host, folder, asked };
}

async function save(page) {
  await page.getByRole("button", SAVE).click();
  await page.locator(".book-offline[data-state=saved]").waitFor();
}

/** Publishes a release whose front page and script both carry its name. Returns a step for each file. */
function release(folder, name) {
  const read = (file) => readFileSync(path.join(folder, file), "utf8");
  const digest = (text) => createHash("sha256").update(text).digest("hex");
  const files = {
    "index.html": read("index.html").replace("<body", `<body data-release="${name}"`),
    "search.js": `${read("search.js")}\nwindow.release = "${name}";`,
  };
  let worker = read("service-worker.js").replace(/"id": "\w+"/, `"id": "${name}"`);
  for (const [file, text] of Object.entries(files)) worker = worker.replace(digest(read(file)), digest(text));
  Object.assign(files, { "service-worker.js": worker, "new.html": files["index.html"] });
  return (...names) => (names.length ? names : Object.keys(files)).forEach((file) => writeFileSync(path.join(folder, file), files[file]));
}

const releases = (page) => page.evaluate(() => [document.body.dataset.release, window.release]);
const kept = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("algonote-site")));

test("a page that is only read keeps nothing, and can be installed", async (t) => {
  const { page, asked } = await visit(t);
  await page.getByRole("button", SAVE).waitFor();
  assert.deepEqual(asked.filter((address) => /offline|service-worker|icon-|sha256/.test(address)), []);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);

  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "3반 알고리즘"]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("pages never opened, figures, search and a language work with the host gone, once a problem was solved", async (t) => {
  const { page, host } = await visit(t);
  await page.getByRole("link", { name: "풀러 가기" }).click();
  assert.equal(await submit(page.locator(".algo-practice"), "python", SOLUTION), "accepted");
  await page.locator(".book-offline[data-state=saved]").waitFor();
  assert.deepEqual(await seriousViolations(page), []);
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

  for (const address of ["", "둘째-쪽.html"]) {
    await page.goto(host.url + address);
    await page.locator(".algo-figure").first().scrollIntoViewIfNeeded();
    const { before, after } = await moveSlider(page);
    assert.notEqual(after, before);
  }
  assert.match(await page.evaluate(async () => (await fetch("search.json")).text()), /고슴도치/);
  await page.goto(`${host.url}problems/9095.html`);
  assert.equal(await submit(page.locator(".algo-practice"), "python", "print(0)\n"), "wrong-answer");
  assert.deepEqual(page.errors, []);
});

test("a saved book holds no language or download, and once removed is not saved again unasked", async (t) => {
  const { page, asked } = await visit(t);
  await save(page);
  assert.deepEqual(asked.filter((address) => /languages\/.*\.bin|\.ipynb/.test(address)), []);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "저장한 책 지우기" }).click()]);
  await page.evaluate(() => dispatchEvent(new Event("algonote-solving")));
  await page.locator(".book-offline[data-state=none]").waitFor();
  assert.deepEqual(await kept(page), []);
});

test("a new release is taken whole or not at all", async (t) => {
  const { page, host, folder } = await visit(t);
  release(folder, "first")();
  await save(page);

  const upload = release(folder, "second");
  upload("service-worker.js", "index.html");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state !== "redundant") await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  await page.reload();
  assert.deepEqual(await releases(page), ["first", "first"]);

  const opened = async (tab, name) => {
    await tab.locator(`body[data-release=${name}] .book-offline[data-state=saved]`).waitFor();
    await tab.waitForLoadState();
    assert.deepEqual(await releases(tab), [name, name]);
  };
  const [other] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await opened(other, "first");
  upload();
  await other.goto(`${host.url}new.html`);
  assert.deepEqual(await releases(other), ["second", "second"], "a page that the kept release lacks");
  await page.getByRole("button", { name: "새 판 열기" }).click();
  await opened(page, "second");
  await other.close();

  // A reader who passes over the offer gets the release with the next page.
  release(folder, "third")();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByRole("button", { name: "새 판 열기" }).waitFor();
  assert.deepEqual(await releases(page), ["second", "second"]);
  await page.reload({ waitUntil: "commit" });
  await opened(page, "third");
  assert.equal((await kept(page)).length, 1);

  await page.getByRole("button", { name: "저장한 책 지우기" }).click();
  await page.getByRole("button", SAVE).waitFor();
  assert.deepEqual(await kept(page), []);
});

test("a save that fails says so, and the next one succeeds", async (t) => {
  const { page, folder } = await visit(t);
  rmSync(path.join(folder, "search.json"));
  await page.getByRole("button", SAVE).click();
  await page.getByText("책을 저장하지 못했습니다").waitFor();
  cpSync(path.join(built.folder, "search.json"), path.join(folder, "search.json"));
  await save(page);
  assert.equal((await kept(page)).length, 1);
});
