// The kit's views in a real font. tests/gallery measures every step of them by estimate.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "./harness/checkout.js";
import { PHONE, plainPages } from "./harness/page.js";

const { open } = plainPages();

function faultsOf(svg) {
  const [frame, scale] = [svg.closest(".algo-scene").getBoundingClientRect(), svg.getScreenCTM().a];
  const labels = [...svg.querySelectorAll("text")].map((node) => ({ text: node.textContent, box: node.getBoundingClientRect(), size: node.getAttribute("font-size") * scale }));
  // A line's box is taller than its letters.
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
  return labels.flatMap(({ text, box, size }, i) => [
    ...(box.left < frame.left || box.right > frame.right ? [`${text} is out of sight`] : []),
    ...(size < 10.9 ? [`${text} is ${size} px`] : []),
    ...labels.slice(0, i).filter((other) => meet(box, other.box)).map((other) => `${text} is over ${other.text}`),
  ]);
}

test("on a phone, every view shows all its text, large enough and apart", async (t) => {
  const outputs = JSON.parse(execFileSync("go", ["run", "./tests/gallery"], { cwd: ROOT, encoding: "utf8" }));
  const figures = await open(t, Object.values(outputs), PHONE);
  for (const [i, name] of Object.keys(outputs).entries()) {
    const scenes = await figures[i].root.locator(".algo-scene svg").all();
    assert.ok(scenes.length > 0, name);
    for (const scene of scenes) assert.deepEqual(await scene.evaluate(faultsOf), [], name);
  }

  // With less room a graph scrolls, rather than shrink further.
  const { page, scene } = figures[Object.keys(outputs).indexOf("dijkstra-8")];
  await page.setViewportSize({ width: 280, height: 600 });
  const faults = await scene.evaluate(faultsOf);
  assert.ok(faults.length > 0 && faults.every((fault) => fault.endsWith("out of sight")), String(faults));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 280));
});
