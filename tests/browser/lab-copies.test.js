// A reader solves an exercise in plain `make lab`, in a scratch checkout, and the book is updated.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "./harness/checkout.js";
import { launchChromium } from "./harness/chromium.js";
import { startLab } from "./harness/lab.js";

const [GUIDE, LESSON] = ["00-guide.ipynb", "01-hanoi.ipynb"];
const sum = (text) => createHash("sha256").update(text).digest("hex");
// Go caches what it compiles by its path, so each run of this checkout uses the same.
const root = path.join(tmpdir(), `algonote 시험-${sum(ROOT).slice(0, 8)}`);
const read = (folder, name) => readFileSync(path.join(root, folder, name), "utf8");

let browser, lab;
before(async () => {
  execFileSync(path.join(ROOT, "scripts/run.sh"), ["exec", "true"]);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { mode: 0o700 });
  const installed = [".algonote/bin", ".algonote/stamps", ".algonote/share"];
  const sources = readdirSync(ROOT).filter((name) => !/^(\.|(node_modules|my-notebooks|site|site-teacher|dist|algonote|tests|tools)$)/.test(name));
  for (const name of [...installed, ...sources, "tools/go.mod", "tools/go.sum"]) {
    const filter = (file) => !file.includes("/algonote/programs/") && !file.includes("/toolchains/node_modules");
    cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true, filter });
  }
  for (const name of [".algonote/envs", "node_modules"]) symlinkSync(path.join(ROOT, name), path.join(root, name));
  lab = await startLab({ root, folder: "" });
  browser = await launchChromium();
});
after(async () => {
  await Promise.all([browser?.close(), lab?.stop()]);
  rmSync(root, { recursive: true });
});

async function isTrusted(name) {
  const model = await (await fetch(`${lab.url.origin}/api/contents/${name}?token=${lab.token}`)).json();
  return model.content.cells.every((cell) => cell.cell_type !== "code" || cell.metadata.trusted);
}

test("an answer is saved in the copy, counted in the guide, and kept through an update", async () => {
  const source = read("notebooks", LESSON);
  let notebook = await lab.open(browser, LESSON);
  const cells = await notebook.cells();
  const tagged = (tag) => cells.findIndex((cell) => cell.metadata.tags?.includes(tag));
  await notebook.run(tagged("setup"));
  await notebook.edit(tagged("starter"), `// 내 풀이\n${cells[tagged("answer")].source.match(/```go\n(.*?)```/s)[1]}`);
  await (await notebook.run(tagged("starter"))).locator('[data-verdict="accepted"]').waitFor();
  await notebook.save();
  await notebook.close();
  const answer = read("my-notebooks", LESSON);
  assert.match(answer, /내 풀이/);
  assert.equal(read("notebooks", LESSON), source);

  await lab.stop();
  const newer = source.replace('"# ', '"# 고쳐 쓴 ');
  writeFileSync(path.join(root, "notebooks", LESSON), newer);
  writeFileSync(path.join(root, "notebooks/.sha256sums"), read("notebooks", ".sha256sums").replace(sum(source), sum(newer)));
  lab = await startLab({ root, folder: "" });
  assert.equal(read("my-notebooks", LESSON), answer);

  notebook = await lab.open(browser, GUIDE);
  const progress = (await notebook.cells()).findIndex((cell) => cell.id === "algonote-progress");
  await (await notebook.select(progress)).locator("summary", { hasText: "가운데 1개를 풀었습니다" }).waitFor();
  await notebook.save();
  assert.doesNotMatch(read("my-notebooks", GUIDE), /algonote-note/);
  assert.ok((await isTrusted(GUIDE)) && (await isTrusted(LESSON)));

  await (await notebook.select(0)).getByRole("link", { name: "01-hanoi.새판.ipynb" }).click();
  await notebook.page.getByRole("heading", { name: /^고쳐 쓴/ }).waitFor();
});
