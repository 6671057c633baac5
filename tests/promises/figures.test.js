// Saved views and shared links of every release mean the same to today's engine.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { factsOf, rangeOf, requestOf, startEngine } from "./engine.js";
import { readLines, recorded, ROOT } from "./releases.js";

const ask = await startEngine(ROOT);
const states = recorded("figures");

// A wrong result may be corrected. Each line is {figure, event?, param or fact, why}.
const corrections = readLines(path.join(import.meta.dirname, "corrections.jsonl"));

function isCorrected({ figure, event = "" }, kind, name) {
  return corrections.some((c) => c.figure === figure && (c.event ?? event) === event && c[kind] === name);
}

function* breaks(request, { view, error }, { changed, lastStep = 0, facts, controls = [] }) {
  if (!view) return yield `refused: ${error}`;
  if (view.figure !== request.figure) yield `the figure is now ${view.figure}`;
  for (const [name, value] of Object.entries({ ...request.params, ...changed })) {
    const now = view.params?.[name];
    if (value === null || now === value || isCorrected(request, "param", name)) continue;
    yield `${name} is ${JSON.stringify(now)}, not ${JSON.stringify(value)}`;
  }
  if ((view.lastStep ?? 0) !== lastStep) yield `lastStep is ${view.lastStep}, not ${lastStep}`;
  const lost = facts.filter((fact) => !factsOf(view.caption).includes(fact) && !isCorrected(request, "fact", fact));
  if (lost.length) yield `the caption lost ${lost.join(" and ")}: ${view.caption}`;
  for (const { name, range } of controls) {
    const control = view.controls?.find((control) => control.name === name);
    if (!control) yield `the control ${name} is gone`;
    if (!range || control?.kind !== "slider") continue;
    const [least, greatest] = rangeOf(control).map(BigInt);
    if (least > BigInt(range[0]) || greatest < BigInt(range[1])) yield `${name} no longer spans ${range.join(" to ")}`;
  }
}

for (const [figure, ofFigure] of Map.groupBy(states, ({ link }) => requestOf(link).figure)) {
  test(`${figure} answers its saved views and links as released`, async () => {
    const found = [];
    for (const { link, probes } of ofFigure) {
      for (const probe of probes) {
        const request = { ...requestOf(link), event: probe.event, value: probe.value };
        const action = probe.event ? ` then ${probe.event}=${JSON.stringify(probe.value)}` : "";
        for (const what of breaks(request, await ask(request), probe)) found.push(`${what}\n    at ${link}${action}`);
      }
    }
    assert.ok(found.length === 0, `${found.length} broken, such as:\n${found.slice(0, 6).join("\n")}`);
  });
}
