// Bundles the kernel's scripts, and knows which libraries went into them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "../../practice/languages/packing/places.js";

export class Bundler {
  /** @type {Set<string>} */
  #packages = new Set();

  /**
   * @param {string} entry in web/kernel
   * @param {import("esbuild").BuildOptions} [options]
   */
  bundle(entry, options) {
    const { outputFiles, metafile } = buildSync({
      ...options,
      entryPoints: [join(import.meta.dirname, "..", entry)],
      bundle: true,
      minify: true,
      metafile: true,
      target: ["chrome111", "firefox114", "safari16.4"],
      write: false,
    });
    for (const input of Object.keys(metafile.inputs)) {
      const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
      if (name) this.#packages.add(name);
    }
    return outputFiles[0].text;
  }

  /** @returns {Record<string, string>} */
  notices() {
    return Object.fromEntries(
      [...this.#packages].sort().map((name) => {
        const folder = join(ROOT, "node_modules", name);
        return [name, readdirSync(folder).filter((file) => file.startsWith("LICENSE")).map((file) => readFileSync(join(folder, file), "utf8")).join("\n")];
      }),
    );
  }
}
