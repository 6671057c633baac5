// The allow-list of chart options takes nothing from an honest chart. lab-untrusted.test.js has the other kind.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { OPTION_NAMES } from "../../web/figure/option-names.js";
import { safeForeignOption, safeOption } from "../../web/figure/safe.js";
import { lessons, NOTEBOOKS, ROOT } from "./harness/checkout.js";

const REFUSED = {
  addresses: "link sublink target subtarget",
  code: "onclick renderItem",
  toolbox: "toolbox feature dataView saveAsImage restore lang brush brushType brushlink outOfBrush",
  extensions: "geo map xAxis3D yAxis3D zAxis3D grid3D grid3DIndex viewControl",
};

function chartsOf(file) {
  const markup = JSON.parse(readFileSync(file, "utf8")).cells.flatMap((cell) => (cell.outputs ?? []).flatMap((output) => output.data?.["text/html"] ?? [])).join("");
  const views = [...markup.matchAll(/<script type="application\/json">(.*?)<\/script>/g)].map(([, view]) => JSON.parse(view));
  return views.flatMap((view) => view.panels ?? []).flatMap(({ chart }) => (chart && !chart.foreign && chart.option.series[0].type !== "tree" ? [chart] : []));
}

test("the book's charts keep every option, as saved today and by the first release", () => {
  const charts = [path.join(ROOT, "tests/browser/saved/v1.ipynb"), ...lessons().map((name) => path.join(NOTEBOOKS, name))].flatMap(chartsOf);
  assert.ok(charts.length > 20);
  for (const { option } of charts) assert.deepEqual(safeOption(option), { ...option, tooltip: { trigger: "item", ...option.tooltip } });
});

test("every option that go-echarts writes is allowed, or refused for a reason", () => {
  const folder = path.join(execFileSync("go", ["list", "-m", "-f", "{{.Dir}}", "github.com/go-echarts/go-echarts/v2"], { cwd: ROOT, encoding: "utf8" }).trim(), "opts");
  const names = readdirSync(folder).flatMap((file) => (file.endsWith(".go") ? readFileSync(path.join(folder, file), "utf8").match(/(?<=json:")\w+/g) ?? [] : []));
  const refused = Object.values(REFUSED).join(" ").split(" ");
  assert.ok(names.length > 300);
  assert.deepEqual(names.filter((name) => OPTION_NAMES.has(name) === refused.includes(name)), []);
});

test("an author's chart keeps its gradients, its linked axes and the names that the author chose", () => {
  const option = {
    color: ["#5470c6", "rgba(1, 2, 3, 0.5)", "tomato"],
    legend: { selected: { "첫 계열": false } },
    axisPointer: { link: [{ xAxisIndex: [0, 1] }] },
    dataset: [{ source: [{ 이름: "가", color: "짙은 파랑" }] }, { source: { 점수: [1, 2] } }],
    series: [{ type: "bar", itemStyle: { color: { type: "linear", x2: 1, colorStops: [{ offset: 0, color: "red" }] } } }],
  };
  assert.deepEqual(safeForeignOption(option), { ...option, tooltip: { renderMode: "richText", confine: true } });
});
