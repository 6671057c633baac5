// The worker's side of thread.js.

/** @import { Files, Toolchain } from "../types.js" */

/**
 * @template Artifact
 * @param {(files: Files) => Toolchain<Artifact>} createToolchain
 */
export function serve(createToolchain) {
  /** @type {Toolchain<Artifact>} */
  let toolchain;
  const onTime = (/** @type {number} */ time) => postMessage({ time });
  onmessage = async ({ data: { files, method, argument } }) => {
    if (files) {
      toolchain = createToolchain(files);
      return;
    }
    try {
      if (method === "run") {
        const answer = await toolchain.run(argument, onTime);
        postMessage({ answer }, { transfer: [answer.output.buffer] });
      } else if (method === "build") {
        onTime(0);
        postMessage({ answer: await toolchain.build(argument) });
      } else {
        postMessage({ answer: await toolchain.warmUp() });
      }
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
}

/**
 * Makes a value at its first use.
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
export function once(make) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= make());
}

/** @param {Files[string]} file */
export async function bytesOf(file) {
  return new Uint8Array(await /** @type {Blob} */ (file).arrayBuffer());
}
