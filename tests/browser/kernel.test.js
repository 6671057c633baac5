// The browser's kernel in its two faces, on a teacher's small site. tests/notebooks holds the kernel itself to GoNB.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { notebookOf, ROOT, SETUP_CELL, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, moveSlider, newPage } from "./harness/chromium.js";
import { hasFirefox, openInFirefox } from "./harness/firefox.js";
import { Notebook } from "./harness/notebook.js";
import { serve, startSite } from "./harness/site.js";
import { hasWebKit, openInWebKit } from "./harness/webkit.js";

const HANOI = `func hanoi(n int) {
	defer charts.Call("hanoi", n)()
	if n > 1 {
		hanoi(n - 1)
		hanoi(n - 1)
	}
}`;
const TREE = "%%\ncharts.CallTree(func() { hanoi(3) })";
const WAYS = `%%
kit.Figure("계단", func(f *kit.Frame) {
	n := f.Int("n", 6, 3, 9)
	dp := f.Row("dp", n+1)
	dp.Set(0, 1)
	dp.Set(1, 1)
	for i := 2; i <= n; i++ {
		dp.Set(i, dp.Get(i-1)+dp.Get(i-2))
	}
	f.Caption("방법은 %d가지입니다.", dp.Get(n))
})`;
const BOARD = "%%\ncharts.Game2048Tree([][]int{{2, 2}, {4, 0}}, 2)";
const DATA = '%%\ntext, _ := os.ReadFile("자료/낱말.txt")\nfmt.Println(string(text))';
const GRADE = '%%\ncharts.Grade("1463", func(n int) int { return n })';
const HIDDEN = '//| include: false\nfunc reference() int {\n\ttext, _ := os.ReadFile("marks.txt") // SECRET-CODE\n\treturn len(text)\n}';
const CELLS = [{ markdown: "# 수업" }, SETUP_CELL, HANOI, TREE, WAYS, BOARD, DATA, GRADE, HIDDEN, "%%\nfmt.Println(reference())", "//| answer: true\nfunc solve() {} // SECRET-ANSWER"];
const LESSON = "수업 1.ipynb";

/** An edit, the cell that then shows it, and what that figure says before and after. */
const EDITS = [
  { source: HANOI, edited: HANOI.replace("hanoi(n - 1)", "hanoi(n - 1)\n\t\thanoi(1)"), shownBy: TREE, says: ["호출은 7번", "호출은 10번"] },
  { source: WAYS, edited: WAYS.replace("+dp", "+2*dp"), shownBy: WAYS, says: ["방법은 13가지", "방법은 43가지"] },
  { source: BOARD, edited: BOARD.replace("{4, 0}}, 2", "{32, 32}}, 3"), shownBy: BOARD, says: [/타일은 8입니다.*노드는 모두 21개/, /타일은 64입니다.*노드는 모두 85개/] },
];

const folder = temporaryFolder();
let site, browser;
before(async () => {
  mkdirSync(path.join(folder, "자료"));
  writeFileSync(path.join(folder, "자료/낱말.txt"), "사과");
  writeFileSync(path.join(folder, "marks.txt"), "SECRET-DATA");
  writeFileSync(path.join(folder, LESSON), notebookOf(CELLS));
  writeFileSync(path.join(folder, "수업 2.ipynb"), notebookOf([{ markdown: "# 둘째" }, "%%\nfmt.Println(2)"]));
  [site, browser] = await Promise.all([startSite(folder, { kernel: "yes" }), launchChromium()]);
});
after(async () => {
  await browser?.close();
  await site?.stop();
  rmSync(folder, { recursive: true });
});

async function open(t, address = site.url, options = {}) {
  const page = await newPage(browser, options);
  page.setDefaultTimeout(180_000);
  t.after(async () => {
    await page.close();
    assert.deepEqual([page.errors, page.foreignRequests], [[], []]);
  });
  page.asked = [];
  page.on("request", (request) => page.asked.push(request.url()));
  await page.goto(address);
  return page;
}

const says = (scope, text) => scope.locator(".algo-caption").filter({ hasText: text }).waitFor();

/** A cell on the lesson's page, by its source. */
function cellOn(page, source) {
  const root = page.locator(`#cell-${CELLS.filter((cell) => cell !== HIDDEN).indexOf(source)}.algo-cell`);
  const press = (name) => root.locator(".algo-cell-bar").getByRole("button", { name, exact: true }).click();
  return {
    root,
    press,
    async type(text) {
      await press("고치기");
      await root.locator(".cm-content").press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    async run() {
      await root.evaluate((cell) => delete cell.dataset.state);
      await press("실행");
      await root.and(page.locator("[data-state=ready], [data-state=error]")).waitFor();
      return root.locator(".algo-cell-output").innerText();
    },
  };
}

async function openLab(page) {
  await page.getByRole("link", { name: "JupyterLab에서 열기" }).click();
  return new Notebook(page).ready();
}

const filesIn = (page) => page.evaluate(async () => (await window.jupyterapp.serviceManager.contents.get("")).content.map(({ name }) => name).sort());
const textOf = (page, name) => page.evaluate(async (name) => JSON.stringify((await window.jupyterapp.serviceManager.contents.get(name, { content: true })).content), name);

test("no file holds what is hidden, or is too large for a static host", () => {
  const files = readdirSync(site.folder, { recursive: true }).map((name) => path.join(site.folder, name)).filter((file) => statSync(file).isFile());
  const content = (file) => (file.endsWith(".bin") ? gunzipSync(readFileSync(file)) : readFileSync(file));
  assert.deepEqual(files.filter((file) => content(file).includes("SECRET-") || statSync(file).size > 25e6), []);
  const { more, ...needed } = JSON.parse(readFileSync(path.join(site.folder, "kernel/manifest.json"))).assets;
  const bytes = Object.values(needed).reduce((sum, asset) => sum + asset.bytes, statSync(path.join(site.folder, "kernel/cells.js")).size);
  assert.ok(more && bytes <= 25e6, `a first cell downloads ${bytes} bytes`);
});

test("on the page", async (t) => {
  const page = await open(t);
  const cell = (source) => cellOn(page, source);

  await t.test("a reader who only reads fetches none of it", async () => {
    await says(cell(TREE).root, "호출은 7번");
    assert.deepEqual(page.asked.filter((address) => /\/(kernel|jupyter)\//.test(address)), []);
  });

  await t.test("an edit changes the counts in the figures, which stay live", async () => {
    for (const { source, edited, shownBy, says: [old, changed] } of EDITS) {
      await says(cell(shownBy).root, old);
      await cell(source).type(edited);
      await cell(shownBy).run();
      await says(cell(shownBy).root, changed);
    }
    assert.match((await moveSlider(cell(WAYS).root)).after, /방법은 85가지/);
  });

  await t.test("a cell reads its data, is graded, and says when it needs hidden code", async () => {
    assert.equal((await cell(DATA).run()).trim(), "사과");
    await cell(GRADE).run();
    await cell(GRADE).root.locator(".algo-cell-output [data-verdict=wrong-answer]").waitFor();
    assert.match(await cell(CELLS[9]).run(), /공개하지 않은 코드가 필요합니다/);
  });

  await t.test("an error marks its line, and a loop can be stopped", async () => {
    await cell(DATA).type("%%\n\nfmt.Println(nothing)");
    assert.match(await cell(DATA).run(), /3번째 줄: undefined: nothing/);
    assert.equal(await cell(DATA).root.locator(".algo-fault").innerText(), "fmt.Println(nothing)");
    await cell(DATA).type('%%\nfmt.Println("<b>시작")\nfor {\n}');
    await page.keyboard.press("Shift+Enter");
    await cell(DATA).root.locator(".algo-cell-output").getByText("<b>시작").waitFor();
    await cell(DATA).press("중단");
    await cell(DATA).root.getByText("실행을 중단했습니다").waitFor();
  });

  await t.test("a page of go-echarts draws with no other host", async () => {
    const imports = 'import ec "github.com/go-echarts/go-echarts/v2/charts"\n';
    await cell(DATA).type(`${imports}%%\ngonbui.DisplayHTML(string(ec.NewBar().SetXAxis([]int{1}).AddSeries("", []opts.BarData{{Value: 3}}).RenderContent()))`);
    await cell(DATA).run();
    await cell(DATA).root.frameLocator("iframe").locator("canvas").waitFor();
  });

  await t.test("edits survive a reload, and are put back without being lost", async () => {
    await page.reload();
    const { root, press } = cell(WAYS);
    await root.locator(".cm-content").getByText("+2*dp").waitFor();
    await press("되돌리기");
    await says(root, "방법은 13가지");
    assert.equal(await root.locator(".cm-content").count(), 0);
    await root.getByRole("button", { name: /쓴 코드 열기/ }).click();
    await root.locator(".cm-content").getByText("+2*dp").waitFor();
  });
});

test("a saved book runs a cell and opens JupyterLab with no network", async (t) => {
  const own = await serve(site.folder);
  t.after(own.stop);
  const page = await open(t, own.url, { serviceWorkers: "allow" });
  await page.getByRole("button", { name: "오프라인에서 읽고 풀도록 책 저장하기" }).click();
  await page.locator(".book-offline[data-state=saved]").waitFor();
  own.stop();
  await page.reload();
  assert.equal((await cellOn(page, DATA).run()).trim(), "사과");
  const lab = await openLab(page);
  await says(await lab.select(CELLS.indexOf(TREE)), "호출은 7번");
});

test("in JupyterLab", async (t) => {
  const page = await open(t);
  await cellOn(page, BOARD).type("// 쪽에서 고침");
  const lab = await openLab(page);
  const run = async (index, source) => {
    await lab.edit(index, source);
    return (await lab.run(index)).locator(".jp-OutputArea").innerText();
  };
  const spare = CELLS.indexOf(DATA);

  await t.test("Run All works, and an edit changes the counts in the figures, which stay live", async () => {
    await lab.runAll();
    assert.equal((await lab.cells())[spare].outputs[0].text, "사과\n");
    for (const { source, edited, shownBy, says: [old, changed] } of EDITS) {
      await says(await lab.select(CELLS.indexOf(shownBy)), old);
      await run(CELLS.indexOf(source), edited);
      await says(source === shownBy ? lab.cell(CELLS.indexOf(shownBy)) : await lab.run(CELLS.indexOf(shownBy)), changed);
    }
    assert.match((await moveSlider(await lab.select(CELLS.indexOf(WAYS)))).after, /방법은 85가지/);
  });

  await t.test("names are completed", async () => {
    await lab.edit(spare, "%%\ncharts.Game2048Tr");
    await page.keyboard.press("Tab");
    await page.locator(".jp-Completer").getByText("Game2048Tree").click();
    await lab.cell(spare).getByText("Game2048Tree").waitFor();
  });

  await t.test("an interrupt keeps the declarations, and a restart drops them", async () => {
    await lab.edit(spare, '%%\nfmt.Println("시작")\nfor {\n}');
    await page.keyboard.press("ControlOrMeta+Enter");
    await lab.cell(spare).locator(".jp-OutputArea").getByText("시작").waitFor();
    await lab.command("notebook:interrupt-kernel");
    await lab.cell(spare).getByText("실행을 중단했습니다").waitFor();
    assert.match(await run(spare, '%%\nhanoi(1)\nfmt.Println(os.WriteFile("새 파일.txt", []byte("글"), 0o644))'), /<nil>/);
    assert.equal(await textOf(page, "새 파일.txt"), '"글"');
    await lab.restartKernel();
    assert.match(await run(spare, "%%\nhanoi(1)"), /2번째 줄: undefined: hanoi/);
    await lab.save();
  });

  await t.test("a new notebook runs, and its download is one for make lab", async () => {
    await lab.command("notebook:create-new", { kernelName: "algonote" });
    await lab.ready();
    const fresh = page.locator(".jp-NotebookPanel:visible");
    await fresh.locator(".cm-content").click();
    await page.keyboard.insertText("%%\nfmt.Println(6 * 7)");
    await lab.runAll();
    const [download] = await Promise.all([page.waitForEvent("download"), lab.command("docmanager:download")]);
    const check = "import sys, nbformat; n = nbformat.read(sys.argv[1], 4); nbformat.validate(n); print(n.metadata.kernelspec.name, n.cells[0].outputs[0].text)";
    assert.equal(execFileSync(path.join(ROOT, ".algonote/envs/lab/bin/python"), ["-c", check, await download.path()], { encoding: "utf8" }).trim(), "algonote 42");
  });

  await t.test("an upload cannot vouch for itself", async () => {
    const notebook = JSON.parse(notebookOf(["%%"]));
    notebook.cells[0].metadata.trusted = true;
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByTitle("Upload Files").first().click()]);
    await chooser.setFiles({ name: "받은 것.ipynb", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(notebook)) });
    await page.locator(".jp-DirListing").getByText("받은 것.ipynb").waitFor();
    assert.match(await textOf(page, "받은 것.ipynb"), /"trusted":false/);
  });

  await t.test("a new release refreshes a copy that was only saved, and goes beside one that was edited", async () => {
    await lab.command("docmanager:open", { path: "수업 2.ipynb" });
    await (await lab.ready()).save();
    for (const name of [LESSON, "수업 2.ipynb"]) {
      const file = path.join(site.folder, "jupyter/files", name);
      writeFileSync(file, readFileSync(file, "utf8").replace('"# ', '"# 새로 쓴 '));
    }
    execFileSync(process.execPath, [path.join(ROOT, "web/kernel/packing/contents.js"), path.join(site.folder, "jupyter"), "자료/낱말.txt"]);
    await lab.reload();
    await page.getByText("새 판을 옆에 놓았습니다").waitFor();
    assert.match(await textOf(page, LESSON), /\+2\*dp/);
    assert.match(await textOf(page, "수업 1.새판.ipynb"), /새로 쓴/);
    assert.match(await textOf(page, "수업 2.ipynb"), /새로 쓴/);
  });

  await t.test("the backup carries the work of both faces to another browser", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), lab.command("algonote:save-backup")]);
    const other = await open(t);
    const there = await openLab(other);
    await other.getByRole("menuitem", { name: "File", exact: true }).click();
    const [chooser] = await Promise.all([other.waitForEvent("filechooser"), other.getByText("기록 불러오기").click()]);
    await Promise.all([other.waitForEvent("load"), chooser.setFiles(await download.path())]);
    await there.ready();
    assert.match(await textOf(other, LESSON), /\+2\*dp/);
    await there.command("docmanager:new-untitled", { type: "notebook", path: "" });
    assert.deepEqual((await filesIn(other)).filter((name) => /^Untitled|새 파일/.test(name)), ["Untitled.ipynb", "Untitled1.ipynb", "새 파일.txt"]);
    await other.goto(site.url);
    await cellOn(other, BOARD).root.getByText("쪽에서 고침").waitFor();
  });
});

/** Runs in the page: presses a cell's 실행, once, and tells what has come of it. */
async function runIn(id) {
  const cell = document.getElementById(id);
  if (!cell.isPressed) [...cell.querySelectorAll(".algo-cell-bar button")].find((button) => button.textContent === "실행").click();
  cell.isPressed = true;
  await new Promise((resolve) => setTimeout(resolve, 500));
  return ["ready", "error"].includes(cell.dataset.state) && cell.querySelector(".algo-cell-output").innerText;
}

for (const [name, openIn, isThere] of [["Firefox", openInFirefox, hasFirefox], ["WebKit", openInWebKit, hasWebKit]]) {
  test(`in ${name} a cell runs, and grades`, { skip: !isThere && process.env.CI !== "true" && `install ${name}`, timeout: 600_000 }, async (t) => {
    const page = await openIn(t, site.url);
    let shown;
    while (!shown) shown = await page.evaluate(runIn, `cell-${CELLS.indexOf(GRADE)}`);
    assert.match(shown, /틀렸습니다/);
  });
}
