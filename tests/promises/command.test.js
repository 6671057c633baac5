// Released commands, flags, exit statuses and JSON fields. Each line of a record is a
// shell command, run in an empty folder, and what it must give.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { recorded, ROOT, scratchFolder } from "./releases.js";

const folder = scratchFolder();
execFileSync("go", ["build", "-ldflags=-s -w", "-o", path.join(folder, "algonote"), "./cmd/algonote"], { cwd: ROOT });
const env = { PATH: `${folder}:${process.env.PATH}`, LANG: "C" };

for (const { run, status = 0, stdout, matches = [], json, types } of recorded("command")) {
  test(run.slice(0, 100), () => {
    const result = spawnSync("sh", ["-c", run], { cwd: mkdtempSync(path.join(folder, "run")), env, encoding: "utf8", timeout: 60_000 });
    assert.equal(result.status, status, result.stderr);
    if (status === 2) assert.notEqual(result.stderr, "");
    if (stdout !== undefined) assert.equal(result.stdout, stdout);
    for (const pattern of matches) assert.match(result.stdout, new RegExp(pattern, "m"));
    for (const [field, value] of Object.entries(json ?? {})) assert.equal(JSON.parse(result.stdout)[field], value, field);
    for (const [field, type] of Object.entries(types ?? {})) assert.equal(typeof JSON.parse(result.stdout)[field], type, field);
  });
}
