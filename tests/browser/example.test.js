// The teacher's folder of examples/, copied outside the checkout: in JupyterLab, as a site and as one file.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { ROOT, run, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { startLab } from "./harness/lab.js";
import { startSite } from "./harness/site.js";

const NOTEBOOK = "edit-distance.ipynb";
const HIDDEN = "corner, row[j+1]";
const folder = temporaryFolder();
let browser;
before(async () => {
  cpSync(path.join(ROOT, "examples/edit-distance"), folder, { recursive: true });
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Works the three live figures; find gives the one with a title. */
async function moveControls(find) {
  const search = await find("세 갈래 탐색");
  await search.type("_a", "abc");
  await search.says("호출은 32번");

  const table = await find("편집 거리 표");
  await table.type("_a", "kitten");
  await table.type("_b", "sitting");
  await table.type("step", 2);
  await table.root.getByLabel("예상하는 값").fill("1");
  await table.press("확인");
  assert.match(await table.root.innerText(), /맞았습니다/);
  await table.press("끝");
  await table.says("편집 거리는 3입니다");

  const growth = await find("낱말이 길어지면");
  await growth.slide("_길이 n", 3);
  await growth.says("재귀 호출 94번", "표 연산 17번"); // (3·63 − 1)/2, from the Delannoy number; 4 + 4 + 3·3
}

function onPage(page) {
  return (title) => new Figure(page.locator(`.algo-figure[aria-label="${title}"]`)).settled();
}

test("in JupyterLab, its figures answer after a reload with no cell running", async (t) => {
  const lab = await startLab({ folder });
  t.after(() => lab.stop());
  const notebook = await lab.open(browser, NOTEBOOK);
  await notebook.runAll();
  await notebook.save();
  await notebook.reload();
  await moveControls((title) => Figure.in(notebook, `kit.Figure("${title}"`));
  const verdict = await Figure.in(notebook, "kit.Grade(");
  assert.equal(await verdict.root.getAttribute("data-verdict"), "wrong-answer");
  await notebook.close();
});

test("as a site, it fetches a program only when needed and publishes no hidden source", async (t) => {
  const site = await startSite(folder);
  t.after(() => site.stop());
  const page = await newPage(browser);
  const fetched = [];
  page.on("request", (request) => /\.bin/.test(request.url()) && fetched.push(request.url()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  assert.deepEqual(fetched, []);
  await moveControls(onPage(page));
  assert.equal(new Set(fetched).size, 3);
  assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
  await page.close();

  assert.ok(readFileSync(path.join(folder, NOTEBOOK), "utf8").includes(HIDDEN));
  for (const file of readdirSync(site.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
    const bytes = readFileSync(path.join(file.parentPath, file.name));
    assert.ok(!(file.parentPath.endsWith("programs") ? gunzipSync(bytes) : bytes).includes(HIDDEN), file.name);
  }
});

test("as one file, it works from disk and stays under 10 MB", async () => {
  await run("export", "--output", folder, "--", path.join(folder, NOTEBOOK));
  const file = path.join(folder, "edit-distance.html");
  assert.ok(statSync(file).size < 10e6);
  const page = await newPage(browser);
  await page.goto(pathToFileURL(file).href);
  await moveControls(onPage(page));
  assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
  await page.close();
});
