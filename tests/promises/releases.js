// The records of what each release promised. record/record.js writes one.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const RELEASES = path.join(import.meta.dirname, "releases");

/** Every release's lines of one kind, such as "figures", less those of the release `except`. */
export function recorded(kind, except) {
  return readdirSync(RELEASES).filter((release) => release !== except).flatMap((release) => readLines(path.join(RELEASES, release, `${kind}.jsonl`)));
}

export function readLines(file) {
  return readFileSync(file, "utf8").split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "algonote-promises-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** The views in a notebook's saved outputs. */
export function savedViews(file) {
  const outputs = JSON.parse(readFileSync(file, "utf8")).cells.flatMap((cell) => cell.outputs ?? []);
  const markup = outputs.flatMap((output) => output.data?.["text/html"] ?? []).join("");
  return [...markup.matchAll(/<script type="application\/json">(.*?)<\/script>/gs)].map(([, json]) => JSON.parse(json));
}
