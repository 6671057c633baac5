import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** What axe-core finds serious or critical on the page or in a part of it, one line for each element. */
export async function seriousViolations(page, part = "html", runOnly = undefined) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(([part, options]) => window.axe.run(part, options), [part, { resultTypes: ["violations"], ...(runOnly && { runOnly }) }]);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}
