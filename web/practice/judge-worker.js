// The worker that runs cmd/grader, or a cell's own program, for one request.

/** @import { Launch, Question } from "./types.js" */

const KEPT_STDERR = 2000;

/** @param {MessageEvent<Launch>} event */
self.onmessage = ({ data: { module, problem, request } }) => {
  let stderr = "";
  /** @param {unknown} [thrown] */
  const end = (thrown = "") => self.postMessage({ kind: "ended", details: JSON.stringify(`${stderr.split("\n\n")[0]} ${thrown}`.trim()) });
  fs.writeSync = (descriptor, bytes) => {
    if (descriptor === 2 && stderr.length < KEPT_STDERR) stderr += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  self.addEventListener("error", (event) => {
    event.preventDefault();
    end(event.message);
  });
  Object.assign(self, {
    algonoteRequest: request,
    /** @type {(kind: Question["kind"], details: string, input: Uint8Array<ArrayBuffer>, resume: (answer: string, output: Uint8Array) => void) => void} */
    algonoteAsk: (kind, details, input, resume) => {
      self.onmessage = ({ data }) => resume(data.answer, data.output);
      self.postMessage({ kind, details, input }, { transfer: [input.buffer] });
    },
  });
  const go = new Go();
  go.env = { ALGONOTE_PROBLEM: problem };
  WebAssembly.instantiate(module, go.importObject)
    .then((instance) => go.run(instance))
    .then(() => end(), end);
};
