// Figures in VS Code's own notebook editor, as code-server serves it. `make test-vscode` runs this.
// code-server comes without the Jupyter extension, so the notebook is executed beforehand.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { notebookOf, ROOT, run, temporaryFolder } from "../browser/harness/checkout.js";
import { launchChromium, newPage } from "../browser/harness/chromium.js";
import { Figure } from "../browser/harness/figure.js";
import { CELLS } from "../browser/harness/mailed.js";
import { outsideEnvironment, testEnvironment } from "../browser/harness/own-jupyter.js";

const [BOOKS, OWN] = ["원판 수에 따른 호출 수", "제곱"];
const SETTINGS = {
  "workbench.colorTheme": "Default Light Modern",
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "remote.extensionKind": { "vscode.ipynb": ["workspace"] },
  "chat.disableAIFeatures": true,
};

const home = temporaryFolder();
const workspace = path.join(home, "수업");
let browser, server, page, outputs;

async function startCodeServer() {
  mkdirSync(path.join(home, "code/User"), { recursive: true });
  writeFileSync(path.join(home, "code/User/settings.json"), JSON.stringify(SETTINGS));
  const bin = await testEnvironment("vscode");
  const folders = ["--config", path.join(home, "config.yaml"), "--user-data-dir", path.join(home, "code"), "--extensions-dir", path.join(home, "extensions")];
  const options = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  // With no gallery, it asks no other host for extensions.
  const env = { ...process.env, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: "{}" };
  // Its launcher would split a path at its spaces.
  const entry = path.join(bin, "../share/code-server/out/node/entry.js");
  server = spawn(path.join(bin, "node"), [entry, ...folders, ...options], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  let log = "";
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    const address = (log += text).match(/http:\/\/127\.0\.0\.1:\d+\//);
    if (address) return (server.stdout.resume(), address[0]);
  }
  throw new Error(`code-server ended:\n${log}`);
}

before(async () => {
  // One folder down, so that the figure has to look upwards for its script.
  const notebook = path.join(workspace, "1주", "하노이.ipynb");
  mkdirSync(path.dirname(notebook), { recursive: true });
  writeFileSync(notebook, notebookOf([...CELLS, { markdown: "끝\n\n".repeat(40) }]));
  execFileSync("make", ["kernel", `DIR=${workspace}`, "COMPLETION=no"], { cwd: ROOT, env: outsideEnvironment(home) });
  await run("notebooks", notebook);
  const address = await startCodeServer();
  browser = await launchChromium();
  page = await newPage(browser, { viewport: { width: 1400, height: 1500 } });
  page.setDefaultTimeout(180_000);
  await page.goto(`${address}?${new URLSearchParams({ folder: workspace })}`);
  await page.getByRole("treeitem", { name: "1주" }).click();
  await page.getByRole("treeitem", { name: "하노이.ipynb" }).dblclick();
  outputs = page.frameLocator("iframe.webview").frameLocator("#active-frame");
});

after(async () => {
  await browser?.close();
  if (server) await Promise.all([once(server, "close"), process.kill(-server.pid)]);
  rmSync(home, { recursive: true, maxRetries: 5 });
});

async function figureOf(title) {
  const root = outputs.locator(`.algo-figure[aria-label="${title}"]`);
  await root.locator(":scope[data-state=ready]").waitFor();
  return new Figure(root);
}

test("the book's figures and an author's own answer their controls", async () => {
  for (const [title, value, answer] of [[BOOKS, 5, "46번"], [OWN, 7, "제곱은 49입니다."]]) {
    const figure = await figureOf(title);
    await figure.root.locator("input[type=text]").first().fill(String(value));
    await page.keyboard.press("Enter");
    await figure.caption.getByText(answer).waitFor();
  }
});

test("a figure follows the theme", async () => {
  const figure = await figureOf(BOOKS);
  const paper = () => figure.root.evaluate((root) => getComputedStyle(root).backgroundColor);
  const light = await figure.picture();
  assert.equal(await paper(), "rgb(255, 255, 255)");
  await page.locator(".command-center-center").click();
  await page.locator(".quick-input-box input").fill(">Toggle between Light/Dark Themes");
  await page.getByRole("option", { name: /Toggle between Light\/Dark/ }).first().click();
  await outputs.locator("body.vscode-dark").waitFor({ state: "attached" });
  assert.equal(await paper(), "rgb(25, 29, 36)");
  assert.notEqual(await figure.picture(), light);
});

test("the wheel over a chart scrolls the notebook", async () => {
  const chart = (await figureOf(BOOKS)).root.locator("canvas").first();
  await chart.hover();
  const rows = page.locator(".notebookOverlay .cell-list-container .monaco-list-rows").first();
  const top = await rows.evaluate((node) => node.style.top);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(([node, top]) => node.style.top !== top, [await rows.elementHandle(), top]);
});

test("an open notebook says when the engine was rebuilt", async () => {
  utimesSync(path.join(ROOT, ".algonote/share/kernels/algonote/engine.bin"), new Date(), new Date());
  await (await figureOf(OWN)).noticesUpdate();
});
