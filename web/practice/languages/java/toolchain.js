// Builds a reader's Java with OpenJDK's javac, and runs it on OpenJDK's class library.
import { splitFiles } from "../worker/archive.js";
import { bytesOf, once } from "../worker/serve.js";
import { Compiler } from "./compiler.js";
import { Runner } from "./runner.js";

/** @import { Build, Files, Toolchain } from "../types.js" */
/** @import { Artifact } from "./types.js" */

/**
 * @param {Files} files
 * @returns {Toolchain<Artifact>}
 */
export function createToolchain(files) {
  const library = once(async () => splitFiles(await bytesOf(files["library"])));
  const compiler = once(async () => new Compiler({ ...(await library()), ...splitFiles(await bytesOf(files["compiler"])) }));
  const runner = once(async () => new Runner(await library()));
  /** @type {Artifact | undefined} Every kind of build has the same classes. */
  let last;
  return {
    warmUp: async () => void (await compiler()),
    async build({ source, deep, watched }) {
      /** @type {Build<Artifact>} */
      const built = last?.source === source ? { status: "compiled", artifact: last } : (await compiler()).compile(source);
      if (built.status !== "compiled") return built;
      last = built.artifact;
      return { ...built, artifact: { ...last, isResumable: Boolean(deep || watched) } };
    },
    run: async (job, onTime) => (await runner()).run(job, onTime),
  };
}
