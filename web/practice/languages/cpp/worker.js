import { splitFiles } from "../worker/archive.js";
import { Binary } from "../worker/binary.js";
import { TOO_DEEP } from "../worker/endings.js";
import { compileMetered } from "../worker/meter.js";
import { bytesOf, once, serve } from "../worker/serve.js";
import { Disk } from "../worker/tools.js";
import { Compiler } from "./compiler.js";
import { wordsOf } from "./dialect.js";
import { canChainStacks, run } from "./run.js";
import { chainStacks } from "./wrappers.js";

/** @import { Build } from "../types.js" */

const WARM_UP = "#include <bits/stdc++.h>\nint main() { std::vector<int> v(9); std::cin >> v[0]; std::cout << v[0]; }";

/**
 * The C++ library comes unoptimised, and is linked after support.cpp.
 * @param {Binary} binary
 * @returns {(index: number, name: string) => number}
 */
function workShares(binary) {
  const support = binary.exported("keepImports") ?? Infinity;
  return (index, name) => (index > support && name.includes("std::") ? 0.2 : 1);
}

serve((files) => {
  const compiler = once(async () => new Compiler(files["llvm.wasm"], new Disk(splitFiles(await bytesOf(files["system"])))));
  const warmUp = once(async () => void (await (await compiler()).build(WARM_UP, "plain")));
  /** @type {Record<string, { source: string, linked: Uint8Array, sites?: import("../recording/probes.js").Sites }>} The last program of each mode. */
  const last = {};
  return {
    warmUp,
    /** @returns {Promise<Build<import("./run.js").Executable>>} */
    async build({ source, mode, deep = false, watched }) {
      if (deep && !canChainStacks) return { status: "unjudged", reason: String(TOO_DEEP.cause) };
      // A deep build differs only after linking.
      if (last[mode]?.source !== source) {
        const built = await (mode === "traced" ? (await compiler()).buildStepped(source) : (await compiler()).build(source, mode));
        if ("status" in built) return built;
        last[mode] = { source, ...("sites" in built ? built : { linked: built }) };
      }
      const { linked, sites } = last[mode];
      const binary = new Binary(linked);
      const words = wordsOf(source);
      if (deep) chainStacks(binary);
      const module = await compileMetered(new Binary(binary.toBytes()), { watched, misses: !sites, shareOf: workShares(binary) });
      return { status: "compiled", artifact: { module, sites, chainsStacks: Boolean(deep), catches: words.has("catch"), explains: mode === "checked" } };
    },
    run,
  };
});
