// The checkout under test: its notebooks and its commands.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const NOTEBOOKS = path.join(ROOT, "notebooks");

/** The file names of the book's notebooks, in reading order. */
export function lessons() {
  return readdirSync(NOTEBOOKS)
    .filter((name) => name.endsWith(".ipynb"))
    .sort();
}

/** The address of a notebook's page on the book's site. */
export function pageOf(name) {
  return name === lessons()[0] ? "index.html" : name.replace(".ipynb", ".html");
}

/** A new folder, with Hangul and a space in its name as users' folders have. */
export function temporaryFolder() {
  return mkdtempSync(path.join(tmpdir(), "algonote 시험-"));
}

/** Runs a command of scripts/run.sh, and rejects if it fails. */
export function run(...command) {
  return promisify(execFile)(path.join(ROOT, "scripts/run.sh"), command);
}

/** A notebook on our kernel, as JSON. A cell is Go source or { markdown }. */
export function notebookOf(cells) {
  const content = (cell) =>
    typeof cell === "string"
      ? { cell_type: "code", source: cell, outputs: [], execution_count: null }
      : { cell_type: "markdown", source: cell.markdown };
  return JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "algonote", display_name: "Go (algonote)", language: "go" } },
    cells: cells.map((cell, i) => ({ id: `cell-${i}`, metadata: {}, ...content(cell) })),
  });
}

/** The first cell of a notebook that draws figures. */
export const SETUP_CELL = `%noautoget
import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/charts"
)`;
