// The renderer in the JupyterLab of `make lab`, on notebooks that nobody here has signed.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { launchChromium } from "./harness/chromium.js";
import { Figure } from "./harness/figure.js";
import { sharedLab } from "./harness/lab.js";
import { bundleOf, CELLS, MEDIA_TYPE, notebookShowing } from "./harness/mailed.js";
import { outputOf, saved } from "./harness/page.js";

let browser, lab, folder;
before(async () => {
  [browser, lab] = await Promise.all([launchChromium(), sharedLab()]);
  folder = lab.folder;
});
after(() => Promise.all([browser?.close(), lab?.stop()]));

function open(name, content) {
  writeFileSync(path.join(folder, name), content);
  return lab.open(browser, name, { viewport: { width: 1280, height: 2400 } });
}

test("untrusted, the book's controls work, and an author's program waits for trust", async () => {
  lab.write("선생님.ipynb", CELLS);
  const authors = await lab.open(browser, "선생님.ipynb");
  await authors.runAll();
  await authors.save();
  await authors.close();
  const written = readFileSync(path.join(folder, "선생님.ipynb"), "utf8");
  const { data } = JSON.parse(written).cells[1].outputs[0];
  assert.deepEqual(data[MEDIA_TYPE], { view: "text/html" });
  assert.equal(JSON.stringify(data).match(/hanoi-calls/g).length, 1, "an output holds its view once");

  // Other content has no signature. It differs on each run, as the checkout remembers what was trusted.
  const notebook = await open("받은 것.ipynb", written.replace("%noautoget", `// 숙제 ${randomUUID()}\\n%noautoget`));
  const programs = [];
  notebook.page.on("request", (request) => request.url().includes("/programs/") && programs.push(request.url()));
  const book = await Figure.in(notebook, "HanoiCalls");
  assert.equal(await book.root.getAttribute("data-untrusted"), "");
  await book.root.getByText("표로 보기").click();
  assert.ok(await book.root.locator("td").first().isVisible());
  await book.slide("n", 5);
  await book.says("46번");

  const own = await Figure.in(notebook, "제곱");
  await own.says("제곱은 9입니다.");
  assert.match(await own.notice.textContent(), /Trust Notebook/);
  assert.ok(await own.box("_n").isDisabled());
  await own.root.locator("input[type=range]").first().dispatchEvent("input");
  assert.match(await (await own.settled()).error.textContent(), /Trust Notebook/);
  assert.deepEqual(programs, []);

  const trusting = notebook.command("notebook:trust");
  await notebook.page.locator(".jp-Dialog").getByRole("button", { name: /Trust/ }).click();
  await trusting;
  await notebook.page.locator("[data-untrusted]").first().waitFor({ state: "detached" });
  await (await own.settled()).slide("_n", 7);
  await own.says("제곱은 49입니다.");
  assert.deepEqual([notebook.page.errors, notebook.page.foreignRequests], [[], []]);
  await notebook.close();
});

test("markup, scripts and addresses in a saved figure stay data", async () => {
  const markup = '<img src="/lost.png" onerror="window.ran = true">';
  const style = "red;background:url(/lost.png)";
  const paint = "x, url(/lost.svg#paint)";
  const tooltip = { show: true, formatter: markup, extraCssText: style, padding: style, borderWidth: style, textStyle: { color: style } };
  const bars = {
    tooltip,
    baseOption: { tooltip },
    media: [{ option: { tooltip } }],
    backgroundColor: { image: "/lost.png" },
    legend: { icon: "image:///lost.png", tooltip },
    xAxis: [{ type: "category", data: [markup], tooltip }],
    yAxis: [{ type: "value" }],
    series: [{ type: "bar", name: markup, tooltip, cursor: "url(/lost.png), auto", itemStyle: { color: { image: "/lost.png" } }, data: [{ value: 3, name: markup, tooltip }] }],
  };
  const leaf = { name: markup, symbol: "rect", itemStyle: { color: "url(/lost.svg#paint)" }, lineStyle: { color: "url(/lost.svg#paint)" }, value: [{ note: markup }] };
  const panels = [
    { title: markup, chart: { height: 200, option: bars } },
    { chart: { height: 200, option: bars, foreign: true } },
    { chart: { height: 200, option: { series: [{ type: "tree", data: [{ name: "뿌리", children: [leaf] }] }] } } },
    { scene: { label: markup, width: 90, height: 40, shapes: [{ w: 90, h: 40, fill: paint, stroke: paint, ink: paint, text: markup, tip: markup }] } },
    { listing: [{ text: markup }] },
  ];
  // JupyterLab itself reads any output's HTML for headings, and lets its images load. So this one has no address.
  const image = '<img src="data:," onerror="window.ran = true">';
  const plain = `<div class="algo-plain">${image}<table background="/lost.png"><tr><td onclick="window.ran = true"><a href="/lost">링크</a>칸${image}</td></tr></table></div>`;
  const html = outputOf({ title: markup, caption: markup, panels, controls: [{ kind: "choice", name: "c", label: markup, options: [markup] }] })
    .replace("<algo-figure", `<script>window.ran = true</script><link rel="stylesheet" href="/lost.css">$& style="${style}"`)
    .replace("</algo-figure>", `${plain}$&`);

  writeFileSync(path.join(folder, "낯선 것.ipynb"), notebookShowing([bundleOf(html), bundleOf("<b>그림이 아닙니다</b>"), bundleOf("<algo-figure>깨짐</algo-figure>")]));
  const notebook = await lab.open(browser, "낯선 것.ipynb", { viewport: { width: 1280, height: 2400 } });
  const { page } = notebook;
  const figure = await new Figure(notebook.cell(0).locator(".algo-figure")).settled();
  assert.equal(await figure.state(), "ready");
  await figure.says(markup);
  await figure.root.locator(".algo-chart").nth(1).locator("canvas").first().hover();
  await figure.root.locator("canvas").first().hover();
  await figure.tooltip.getByText(markup).waitFor();
  await figure.tree.locator("text").last().hover();
  assert.equal(await figure.root.locator("td").textContent(), "칸");
  const acting = await notebook.cell(0).evaluate((cell) => [...cell.querySelectorAll(".jp-OutputArea *")].flatMap((node) => [...node.attributes]).filter(({ name, value }) => name !== "aria-label" && /lost|window\.ran/.test(value)).map(({ name }) => name));
  assert.deepEqual(acting, []);
  assert.deepEqual(await page.evaluate(() => [window.ran, performance.getEntriesByType("resource").filter(({ name }) => name.includes("lost")).map(({ name }) => name)]), [undefined, []]);

  assert.equal(await notebook.cell(1).locator(".jp-OutputArea-output").innerText(), "그림");
  await notebook.cell(2).getByText("그림을 그릴 수 없습니다").waitFor();
  await notebook.close();
});

test("an output that holds only HTML shows its caption and table until it is trusted", async () => {
  const notebook = await open("예전 것.ipynb", notebookShowing([{ "text/html": saved("hanoi-calls") }]));
  const output = notebook.cell(0).locator(".jp-OutputArea-output");
  await output.locator("table").first().waitFor();
  assert.doesNotMatch(await output.innerText(), /\{"/, "the figure's data stays hidden");
  assert.equal(await output.locator("canvas").count(), 0);
  await notebook.close();
});

test("a problem's sample stands clear of the heading after it", async () => {
  const statement = ['<div class="algo-problem">', '<div class="algo-sample">', "<div>", "```\n15\n```", "</div>", "</div>", "<strong>제한</strong>", "</div>"].join("\n\n");
  const { page } = await open("예제.ipynb", notebookShowing([{ "text/markdown": statement }]));
  const [sample, heading] = await Promise.all(["pre", "strong"].map((tag) => page.locator(`.algo-problem ${tag}`).boundingBox()));
  assert.ok(heading.y - (sample.y + sample.height) >= 10);
});
