import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { NOTEBOOKS, SETUP_CELL } from "./harness/checkout.js";
import { drawnFigure, launchChromium, newPage } from "./harness/chromium.js";
import { startLab } from "./harness/lab.js";

const LESSON = "01-hanoi.ipynb";

let browser, lab;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), startLab()]);
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

async function figureCells(notebook) {
  const hasFigure = (cell) => JSON.stringify(cell.outputs ?? []).includes("<algo-figure");
  return (await notebook.cells()).flatMap((cell, index) => (hasFigure(cell) ? [index] : []));
}

async function firstFigure(notebook) {
  const [index] = await figureCells(notebook);
  return drawnFigure(await notebook.select(index));
}

test("the server wants its token, and offers only our kernel", async () => {
  const kernels = `${lab.url.origin}/api/kernelspecs`;
  assert.equal((await fetch(kernels)).status, 403);
  assert.equal((await fetch(`${lab.url.origin}/api/contents?token=wrong`)).status, 403);
  const { kernelspecs } = await (await fetch(`${kernels}?token=${lab.token}`)).json();
  assert.deepEqual(Object.keys(kernelspecs), ["algonote"]);
});

test("the printed address opens the guide on a figure", async () => {
  const page = await newPage(browser);
  await page.goto(lab.url.href);
  await drawnFigure(page.locator(".jp-Notebook"));
  assert.match(await page.title(), /^00-guide/);
  assert.equal(await page.locator(".Toastify__toast").count(), 0);
  assert.deepEqual(page.foreignRequests, []);
  await page.close();
});

test("a lesson that is only read keeps its bytes, and draws after a reload", async () => {
  const notebook = await lab.open(browser, LESSON);
  await firstFigure(notebook);
  await notebook.save();
  const [saved, shipped] = [lab.folder, NOTEBOOKS].map((at) => readFileSync(path.join(at, LESSON)));
  assert.ok(saved.equals(shipped));
  await notebook.reload();
  await firstFigure(notebook);
  await notebook.close();
});

test("a figure draws when only the first cell and its own have run", async () => {
  lab.write("new.ipynb", [SETUP_CELL, "%%\ncharts.HanoiPlayer(2)", "%%\ncharts.HanoiPlayer(3)"]);
  const notebook = await lab.open(browser, "new.ipynb");
  await notebook.run(0);
  await drawnFigure(await notebook.run(2));
  assert.equal(await notebook.page.locator(".algo-figure").count(), 1);
  await notebook.close();
});

test("a figure outlasts an interrupt and a restart of its kernel", async () => {
  lab.write("slow.ipynb", [SETUP_CELL, "%%\ncharts.HanoiPlayer(3)\ntime.Sleep(time.Hour)"]);
  const notebook = await lab.open(browser, "slow.ipynb");
  await notebook.run(0);
  const running = notebook.run(1);
  await drawnFigure(notebook.cell(1));
  await notebook.command("notebook:interrupt-kernel");
  await running;
  await notebook.restartKernel();
  await drawnFigure(notebook.cell(1));

  await notebook.run(0);
  await notebook.edit(1, "%%\ncharts.HanoiPlayer(4)");
  await drawnFigure(await notebook.run(1));
  await notebook.close();
});

test("the next start trusts the reader's own edits, but not a stranger's", async (t) => {
  const notebook = await lab.open(browser, LESSON);
  await notebook.select(0);
  await notebook.command("notebook:insert-cell-below");
  await notebook.command("notebook:change-cell-to-markdown");
  await notebook.edit(1, "내 메모");
  await notebook.run(1);
  await notebook.run(await notebook.find("%noautoget"));
  const [index] = await figureCells(notebook);
  await notebook.edit(index, '%%\nfmt.Println("내 것")\ncharts.HanoiPlayer(2)');
  await notebook.run(index);
  await notebook.save();
  await notebook.close();
  const edited = readFileSync(path.join(lab.folder, LESSON), "utf8");
  assert.match(edited, /내 메모/);

  const impostor = path.join(lab.folder, "02-paper.ipynb");
  const script = "<script>window.impostorRan = true</script>";
  writeFileSync(impostor, readFileSync(impostor, "utf8").replace("<algo-figure", `${script}$&`));

  const next = await startLab({ folder: lab.folder, port: lab.url.port });
  t.after(() => next.stop());
  assert.notEqual(next.url.port, lab.url.port, "it moves on from a port in use");
  assert.equal(readFileSync(path.join(lab.folder, LESSON), "utf8"), edited);
  const mine = await next.open(browser, LESSON);
  await firstFigure(mine);

  const theirs = await next.open(browser, "02-paper.ipynb");
  const cell = await theirs.select((await figureCells(theirs))[0]);
  await cell.locator(".jp-OutputArea-output table").first().waitFor({ state: "attached" });
  assert.equal(await cell.locator("algo-figure:not([data-untrusted])").count(), 0);
  assert.equal(await theirs.page.evaluate(() => window.impostorRan), undefined);
});
