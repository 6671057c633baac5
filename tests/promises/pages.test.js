// Released addresses still lead to their lesson. A page is named after its notebook,
// and the first is index.html: tests/browser/site.test.js opens each on the built site.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { recorded, ROOT, savedViews } from "./releases.js";

const folder = path.join(ROOT, "notebooks");
const notebooks = readdirSync(folder).filter((name) => /^[^._].*\.ipynb$/.test(name)).sort();

for (const { address, notebook, figures } of recorded("pages")) {
  test(`${address} is still there, with the figures that links name`, () => {
    const place = notebooks.indexOf(notebook);
    assert.notEqual(place, -1, `notebooks/${notebook} is gone`);
    assert.equal(place === 0 ? "index.html" : notebook.replace(/ipynb$/, "html"), address);
    const shown = savedViews(path.join(folder, notebook)).map((view) => view.figure);
    assert.deepEqual(figures.filter((figure) => !shown.includes(figure)), []);
  });
}
