import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./places.js";

/** The licence of the library on which compiled languages run. */
export function shimNotice() {
  return { browser_wasi_shim: readFileSync(join(ROOT, "node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT"), "utf8") };
}
