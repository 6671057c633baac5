// Released make targets exist, and their variables reach the recipe.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { recorded, ROOT, scratchFolder } from "./releases.js";

// This shell runs nothing: it prints the recipe, and the environment that it would see.
const folder = scratchFolder();
const shell = path.join(folder, "shell");
writeFileSync(shell, '#!/bin/sh\nprintf "recipe: %s\\n" "$2"\nenv\n', { mode: 0o755 });

function recipeOf(target, variables) {
  const args = ["-s", "-f", path.join(ROOT, "Makefile"), "-I", ROOT, `SHELL=${shell}`, target, ...variables];
  const output = execFileSync("make", args, { cwd: folder, env: { PATH: process.env.PATH }, encoding: "utf8" });
  const recipe = output.match(/^recipe: .*/gm)?.join("\n") ?? "";
  return recipe.replace(/\$\{?(\w+)/g, (_, name) => output.match(new RegExp(`^${name}=(.*)`, "m"))?.[1] ?? "");
}

for (const { target, runs, variables } of recorded("make")) {
  test(["make", target, ...variables].join(" "), () => {
    const recipe = recipeOf(target, variables.map((name) => `${name}=value-of-${name}`));
    assert.match(recipe, new RegExp(`\\b${runs}\\b`));
    for (const name of variables) assert.match(recipe, new RegExp(`value-of-${name}`));
  });
}
