// The thread in which a cell runs a second time, to call the function that it grades.
import { Process } from "./process.js";

/** @import { Launch } from "../types.js" */

/** Of each call. A report shows less. */
const MOST_PRINTED = 4000;

/**
 * @param {Launch} launch
 * @param {MessagePort} port to the cell's thread
 */
export function serveTwin(launch, port) {
  /** @type {{ number: number, text: Uint8Array }[]} */
  const requests = [];
  /** @type {((number: number, text: Uint8Array) => void) | undefined} */
  let receiver;
  let room = 0;

  function deliver() {
    const [callback, request] = [receiver, receiver && requests.shift()];
    if (!callback || !request) return;
    [receiver, room] = [undefined, MOST_PRINTED];
    callback(request.number, request.text);
  }

  const process = new Process(launch, {
    onPrint(_, text) {
      if (room > 0) port.postMessage({ printed: text.slice(0, room) });
      room -= text.length;
    },
    onEnd: ({ cause, lastWords }) => port.postMessage({ ending: { cause, lastWords } }),
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    process.end({ cause: event.message });
  });
  port.onmessage = ({ data }) => {
    requests.push(data);
    deliver();
  };
  void process.start({
    display() {},
    mute() {},
    lap: () => void (process.isNewLap() && port.postMessage({ lap: true })),
    /** @param {NonNullable<typeof receiver>} callback */
    receive(callback) {
      receiver = process.awaited(callback);
      queueMicrotask(deliver);
    },
    reply: (/** @type {number} */ status, /** @type {Uint8Array} */ text) => port.postMessage({ status, text }),
  });
}
