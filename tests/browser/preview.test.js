// `make preview`, with an author saving a notebook beside an open page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { notebookOf, ROOT, temporaryFolder } from "./harness/checkout.js";
import { launchChromium, newPage } from "./harness/chromium.js";

test("the open page shows the lessons before any cell ends, and follows each save, a failure and a restart", async (t) => {
  const home = temporaryFolder();
  const [folder, temporary] = ["수업", "tmp"].map((name) => path.join(home, name));
  [folder, temporary].forEach((each) => mkdirSync(each));
  // Inside the folder that is watched, where a build must not set off another.
  writeFileSync(path.join(folder, "book.yml"), "output: 공개");
  const save = (prose, ...cells) => writeFileSync(path.join(folder, "a.ipynb"), notebookOf([{ markdown: `# 수업\n\n${prose}` }, "%noautoget", ...cells]));

  let preview, printed;
  async function start(port) {
    const env = { ...process.env, TMPDIR: temporary };
    preview = spawn("make", ["-s", "preview", `DIR=${folder}`, "KERNEL=no", `ARGS=--port=${port}`], { cwd: ROOT, env, detached: true });
    printed = "";
    for (const stream of [preview.stdout, preview.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
    while (!/http:\S+/.test(printed)) await once(preview.stdout, "data");
    return /http:\S+/.exec(printed)[0];
  }
  async function interrupt() {
    if (preview.exitCode !== null || preview.signalCode) return;
    process.kill(-preview.pid, "SIGINT");
    await once(preview, "close");
  }
  const browser = await launchChromium();
  t.after(async () => {
    await Promise.all([browser.close(), interrupt()]);
    rmSync(home, { recursive: true });
  });
  const page = await newPage(browser);
  page.setDefaultTimeout(180_000);
  const shows = (text) => page.locator("main").getByText(text).waitFor();
  const notice = page.locator("#preview-notice");

  const endless = "%%\ntime.Sleep(time.Hour)";
  save("먼저 보이는 글", endless);
  const address = await start(0);
  await page.goto(address);
  await shows("먼저 보이는 글");
  await notice.getByText(/처음 만드는 중.*Executing/).waitFor();
  assert.ok(!existsSync(path.join(folder, "공개")));

  save("처음 쓴 글");
  await shows("처음 쓴 글");

  printed = "";
  save("고친 글");
  await shows("고친 글");
  assert.doesNotMatch(printed, /Executing/);

  save("깨진 글", '%%\npanic("<b>그만</b>")');
  await notice.getByText(/a\.ipynb: cell 3 failed[^]*<b>그만<\/b>/).waitFor();
  await page.reload();
  await shows("고친 글");

  save("끝나지 않는 글", endless);
  await notice.getByText("Executing").waitFor();
  save("셀을 지운 글");
  await shows("셀을 지운 글");
  await notice.waitFor({ state: "hidden" });

  save("끝나지 않는 글", endless);
  await notice.getByText("Executing").waitFor();
  await interrupt();
  assert.doesNotMatch(printed, /Traceback/);
  assert.deepEqual(readdirSync(temporary).filter((name) => name.startsWith("tmp")), []);
  await notice.getByText("미리 보기가 꺼져 있습니다").waitFor();

  save("다시 켠 글");
  assert.equal(await start(new URL(address).port), address);
  await shows("다시 켠 글");
  assert.deepEqual(page.errors, []);
});
