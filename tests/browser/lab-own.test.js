// Notebook 7 in the reader's own Jupyter, after `make kernel`. That server lets a browser cache our files.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { notebookOf, ROOT } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { bundleOf, CELLS, notebookShowing } from "./harness/mailed.js";
import { Notebook } from "./harness/notebook.js";
import { startOwnJupyter } from "./harness/own-jupyter.js";
import { saved } from "./harness/page.js";

const [SCRIPT, ENGINE] = ["algonote.js", "engine.bin"].map((name) => path.join(ROOT, ".algonote/share/kernels/algonote", name));
const STAMP = path.join(ROOT, ".algonote/stamps/figures");

let browser, jupyter;
before(async () => {
  [browser, jupyter] = await Promise.all([launchChromium(), startOwnJupyter()]);
});
after(() => Promise.all([browser?.close(), jupyter?.stop()]));

async function open(t, name) {
  const page = await newPage(browser);
  t.after(() => page.close());
  await page.goto(jupyter.addressOf(name));
  return new Notebook(page).ready();
}

function write(name, content) {
  writeFileSync(path.join(jupyter.folder, name), content);
}

test("the registered kernel builds what an update has outdated, and runs cells", async (t) => {
  appendFileSync(SCRIPT, "// outdated");
  writeFileSync(STAMP, "of other sources");
  write("새것.ipynb", notebookOf(CELLS));
  const notebook = await open(t, "새것.ipynb");
  await notebook.runAll();
  assert.ok(!readFileSync(SCRIPT, "utf8").endsWith("// outdated"));
  const own = await Figure.in(notebook, "제곱");
  await own.slide("_n", 7);
  await own.says("제곱은 49입니다.");
});

for (const [kind, bundle, isTrusted] of [
  ["an untrusted notebook", bundleOf(saved("hanoi-calls")), false],
  ["a trusted notebook of the first release", { "text/html": saved("hanoi-calls") }, true],
]) {
  test(`${kind} is live, and after an update gets the new script and engine`, async (t) => {
    const name = `${kind}.ipynb`;
    write(name, notebookShowing([bundle]));
    if (isTrusted) await jupyter.trust(name);
    const [script, engine] = [SCRIPT, ENGINE].map((file) => readFileSync(file));
    t.after(() => (writeFileSync(SCRIPT, script), writeFileSync(ENGINE, engine)));
    // A browser keeps a file for a tenth of its age without asking.
    for (const file of [SCRIPT, ENGINE]) utimesSync(file, 0, new Date("2020-01-01"));

    const notebook = await open(t, name);
    const figure = new Figure(notebook.page.locator(".algo-figure"));
    await (await figure.settled()).slide("n", 5);
    await figure.says("46번");

    appendFileSync(SCRIPT, "window.isUpdated = true;");
    writeFileSync(ENGINE, gzipSync(Buffer.from(gunzipSync(engine).toString("latin1").replaceAll(latin1("호출"), latin1("새것")), "latin1"), { level: 1 }));
    await figure.noticesUpdate();
    await notebook.reload();
    await (await figure.settled()).slide("n", 5);
    await figure.says("46번", "새것");
    assert.ok(await notebook.page.evaluate(() => window.isUpdated));
    assert.equal(await figure.root.getByText("업데이트되었습니다").count(), 0);
    assert.deepEqual(notebook.page.foreignRequests, []);
  });
}

function latin1(text) {
  return Buffer.from(text).toString("latin1");
}
