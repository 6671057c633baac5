// The engine as its worker sees it: requests and replies in JSON.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import { scratchFolder } from "./releases.js";

/** Builds and starts a checkout's engine, and returns a function that asks it. */
export async function startEngine(checkout) {
  const go = (args, env) => execFileSync("go", args, { cwd: checkout, env: { ...process.env, ...env }, encoding: "utf8" });
  const program = path.join(scratchFolder(), "engine.wasm");
  // With the flags of web/build.js, Go has compiled it already.
  go(["build", "-trimpath", "-ldflags=-s -w", "-o", program, "./cmd/engine"], { GOOS: "js", GOARCH: "wasm" });
  runInThisContext(readFileSync(path.join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8"));

  const waiting = [];
  globalThis.postMessage = ({ id, reply }) => reply && waiting[id](JSON.parse(reply));
  const runtime = new globalThis.Go();
  const { instance } = await WebAssembly.instantiate(readFileSync(program), runtime.importObject);
  void runtime.run(instance);
  while (!globalThis.algonoteEngine) await new Promise(setImmediate);
  return (request) =>
    new Promise((resolve) => globalThis.algonoteEngine({ id: waiting.push(resolve) - 1, request: JSON.stringify(request) }));
}

/** What a caption says, however it is worded: its numbers and arrows. */
export function factsOf(caption) {
  const facts = caption.match(/\d{1,3}(?:,\d{3})+(?!\d)|\d+|[←↓→↑]/g) ?? [];
  return [...new Set(facts.map((fact) => fact.replaceAll(",", "")))];
}

/** The least and the greatest value that a slider offers. */
export function rangeOf({ min = 0, max = 0, options }) {
  return options ? [options[0], options.at(-1)] : [String(min), String(max)];
}

/** The request that a share link makes. */
export function requestOf(link) {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1));
  const params = Object.fromEntries([...fields].filter(([name]) => name !== "figure" && name !== "of"));
  return { figure: fields.get("of"), params };
}
