// Usage: node tests/promises/record/record.js NAME [CHECKOUT]
// Writes releases/NAME from a release's files, by default this checkout's. What is new
// in the command and the Makefile goes by hand into its command.jsonl and make.jsonl.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { requestOf, startEngine } from "../engine.js";
import { recorded, RELEASES, ROOT, savedViews, scratchFolder } from "../releases.js";
import { Recorder } from "./figures.js";

const [name, checkout = ROOT] = process.argv.slice(2);
const folder = path.join(RELEASES, name);
mkdirSync(folder, { recursive: true });
const writeLines = (kind, lines) => writeFileSync(path.join(folder, `${kind}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
const notebooksIn = (place) => readdirSync(path.join(checkout, place)).filter((file) => file.endsWith(".ipynb")).sort();

const api = path.join(scratchFolder(), "api");
run(ROOT, "go", "build", "-o", api, "./tests/promises/record/api");
const packages = run(checkout, "go", "list", "-f", '{{if ne .Name "main"}}{{.ImportPath}}{{end}}', "./...").split("\n");
const published = packages.filter((name) => name && !/\/(internal|tests|examples|solutions|problems|lessons)(\/|$)/.test(name));
// The promise is about the latest release's names, so there is one such file.
writeFileSync(path.join(RELEASES, "../api/api.go"), run(checkout, api, ...published));

const pages = notebooksIn("notebooks").map((notebook, i) => ({
  address: i ? notebook.replace(/ipynb$/, "html") : "index.html",
  notebook,
  views: savedViews(path.join(checkout, "notebooks", notebook)),
}));
// A view with a program is answered by its own cell, not by the engine.
const isOfEngine = (view) => view.figure && !view.program;
writeLines("pages", pages.map(({ views, ...page }) => ({ ...page, figures: [...new Set(views.filter(isOfEngine).map((view) => view.figure))] })));

const recorder = new Recorder(await startEngine(checkout));
const shown = pages.flatMap(({ address, views }) => views.map((view, i) => ({ address, place: i + 1, view }))).filter(({ view }) => isOfEngine(view));
// What an earlier release recorded still holds, so only what is new is written.
const earlierLinks = new Set(recorded("figures", name).map(({ link }) => link));
const explored = new Set([...earlierLinks].map((link) => requestOf(link).figure));
for (const { address, place, view } of shown) {
  await (explored.has(view.figure) ? recorder.add(address, place, view) : recorder.explore(address, place, view));
  explored.add(view.figure);
}
writeLines("figures", [...recorder.states.values()].filter(({ link }) => !earlierLinks.has(link)));

for (const kind of ["command", "make"]) appendFileSync(path.join(folder, `${kind}.jsonl`), "");
