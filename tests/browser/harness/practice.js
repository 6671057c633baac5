// A tiny site with problems, and its panels as a reader works them.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { notebookOf, temporaryFolder } from "./checkout.js";
import { startSite } from "./site.js";

const SETUP = `%noautoget
import (
	"github.com/algonote/algonote/charts"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/kit"
)`;

export const FILES = { python: "main.py", cpp: "main.cpp", java: "Main.java", go: "main.go" };

/** The cell that states all of the book's problems. */
export const EVERY_PROBLEM = "%%\nfor _, p := range judge.Problems() {\n\tcharts.Practice(p.Name)\n}";

/** Builds and serves a site of one lesson with these cells. The options are startSite's. */
export async function startPracticeSite(cells, options) {
  const folder = path.join(temporaryFolder(), "수업");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "lesson.ipynb"), notebookOf([{ markdown: "# 첫 수업" }, SETUP, ...cells]));
  return startSite(folder, options).finally(() => rmSync(path.dirname(folder), { recursive: true }));
}

export function openFile(panel, name, content) {
  // Until its script has come, the form is hidden and nothing listens.
  return panel.locator("input[type=file]:not(.algo-solve[hidden] *)").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Presses a button, and waits for what it starts. */
export async function press(panel, name) {
  await panel.getByRole("button", { name, exact: true }).click();
  await panel.locator(":scope:not([data-state=busy])").waitFor({ timeout: 900_000 });
  await panel.locator(".algo-figure[data-state=busy]").waitFor({ state: "detached" });
}

/** Returns the verdict. */
export async function submit(panel, language, source) {
  await openFile(panel, FILES[language], source);
  await press(panel, "제출");
  return panel.getAttribute("data-verdict");
}
