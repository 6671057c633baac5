// What our settings of Jupyter's server give the reader.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "./harness/checkout.js";
import { launchChromium } from "./harness/chromium.js";
import { sharedLab } from "./harness/lab.js";

let browser, lab;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), sharedLab()]);
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

test("a lesson that is only opened is not unsaved, and its kernel is idle", async () => {
  const notebook = await lab.open(browser, "07-sums-compared.ipynb");
  await notebook.page.getByText("Go (algonote) | Idle").waitFor();
  const isUnsaved = await notebook.page.evaluate(async () => {
    const panel = window.jupyterapp.shell.currentWidget;
    await panel.sessionContext.session.kernel.info;
    await panel.sessionContext.session.kernel.requestKernelInfo();
    return panel.context.model.dirty;
  });
  assert.equal(isUnsaved, false);
  await notebook.close();
});

test("a cell's input is empty, but one that asks for input gets it", async () => {
  const read = "var n int\nfmt.Scan(&n)\nfmt.Println(n * 2)";
  const ask = `import "github.com/janpfeifer/gonb/gonbui"\n%%\ngonbui.RequestInput("n", false)\n${read}`;
  lab.write("입력.ipynb", ["%noautoget", ask, `%%\nfmt.Println("시작")\n${read}`]);
  const notebook = await lab.open(browser, "입력.ipynb");
  await notebook.run(0);

  const running = notebook.run(1);
  await notebook.page.locator(".jp-Stdin-input").fill("21");
  await notebook.page.keyboard.press("Enter");
  await running;
  assert.match(await notebook.cell(1).locator(".jp-OutputArea").innerText(), /42/);

  await notebook.run(2);
  assert.match(await notebook.cell(2).locator(".jp-OutputArea").innerText(), /시작\s+0/);
  await notebook.close();
});

test("a rebuilt file in the kernel's folder is never served from a cache", async (t) => {
  const name = `kernelspecs/algonote/programs/${randomBytes(8).toString("hex")}.bin`;
  const file = path.join(ROOT, ".algonote/share", name.replace("kernelspecs", "kernels"));
  t.after(() => rmSync(file));
  const address = `${lab.url.origin}/${name}?token=${lab.token}`;
  writeFileSync(file, "old");
  const first = await fetch(address);
  // Asking again would not do: the server keeps a file's first ETag for as long as it runs.
  assert.equal(first.headers.get("cache-control"), "no-store");
  writeFileSync(file, "new");
  assert.equal(await (await fetch(address)).text(), "new");
});
