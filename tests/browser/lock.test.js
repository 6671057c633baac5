// The lock that builds of the page's languages share. It needs no browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { withLock } from "../../web/practice/languages/packing/lock.js";
import { CACHE } from "../../web/practice/languages/packing/places.js";

test("one works at a time, also after an owner that died or failed", async () => {
  const name = `test-${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  symlinkSync(String(spawnSync("true").pid), path.join(CACHE, `${name}.lock`));
  await assert.rejects(withLock(name, assert.fail));
  const events = [];
  const work = async () => {
    events.push("start");
    await setTimeout(50);
    events.push("end");
  };
  await Promise.all([withLock(name, work), withLock(name, work)]);
  assert.deepEqual(events, ["start", "end", "start", "end"]);
});
