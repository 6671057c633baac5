// Usage: node tests/kernel/run.js < NOTEBOOKS
// Packs the browser's kernel and runs notebooks on it. NOTEBOOKS is JSON, a list of sources by name;
// the same comes out with what each cell gave.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { Toolchain } from "../../web/kernel/building/toolchain.js";
import { describe } from "../../web/kernel/failure.js";
import { Kernel } from "../../web/kernel/kernel.js";
import { Bundler } from "../../web/kernel/packing/bundler.js";
import { writeKernel } from "../../web/kernel/packing/kernel.js";
import { FolderInMemory } from "../../web/kernel/page/folder.js";
import "./threads.js";

const notebooks = await json(process.stdin);
const folder = mkdtempSync(join(tmpdir(), "algonote-kernel-"));
await writeKernel(folder, new Bundler());
globalThis.fetch = async (address) => new Response(readFileSync(new URL(address)));

const results = {};
const pending = Object.entries(notebooks).values();

// Each keeps its compiler warm from one notebook to the next.
async function takeTurns() {
  const toolchain = new Toolchain(pathToFileURL(`${folder}/`));
  for (const [name, sources] of pending) {
    const kernel = new Kernel(toolchain, new FolderInMemory(async () => ({})));
    results[name] = [];
    for (const [i, source] of sources.entries()) {
      const outputs = [];
      const watch = { signal: new AbortController().signal, onOutput: (output) => outputs.push(output), onStatus() {} };
      const { failure } = await kernel.execute({ name: String(i + 1), source }, watch);
      results[name].push({ outputs, failure: failure && describe(failure, (cell) => (cell === String(i + 1) ? "" : `셀 ${cell}의 `)) });
    }
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, takeTurns));
rmSync(folder, { recursive: true });
process.stdout.write(JSON.stringify(results), () => process.exit());
