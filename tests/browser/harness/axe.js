import { createRequire } from "node:module";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs in the page. Contrast is most of axe-core's time, so it gets three of each kind of text and not thousands. */
function sampleForContrast(part) {
  const grounds = new Map([[null, ""]]);
  const groundOf = (element) => {
    if (!grounds.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const own = [backgroundColor, backgroundImage, opacity, element.ariaDisabled, element.ariaHidden, element.disabled].join();
      grounds.set(element, groundOf(element.parentElement) + (own === "rgba(0, 0, 0, 0),none,1,,," ? "" : own));
    }
    return grounds.get(element);
  };
  const counts = new Map();
  for (const element of document.querySelectorAll(`${part}, ${part} *`)) {
    const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")).join("");
    if ((!text && !("value" in element)) || !element.checkVisibility({ visibilityProperty: true })) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    const kind = [element.tagName, element.classList, color, fontSize, fontWeight, /[\p{L}\d]{2}/u.test(text), groundOf(element)].join();
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    element.toggleAttribute("data-contrast-sample", counts.get(kind) <= 3);
  }
  window.axe.configure({ rules: [{ id: "color-contrast", selector: "[data-contrast-sample]" }] });
}

/** Runs in the page. Each rule has one impact, so the milder ones need not run. */
function violationsIn([part, runOnly]) {
  const mild = window.axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
  return window.axe.run(part, { resultTypes: ["violations"], rules, ...(runOnly && { runOnly }) }).then(({ violations }) => violations);
}

/** What axe-core finds serious or critical on the page or in a part of it, one line for each element. */
export async function seriousViolations(page, part = "html", runOnly = undefined) {
  await page.addScriptTag({ path: AXE });
  await page.evaluate(sampleForContrast, part);
  const violations = await page.evaluate(violationsIn, [part, runOnly]);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}
