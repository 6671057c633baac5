// The thread that runs a cell, and reports what it prints and displays.
import { Process } from "./process.js";
import { Twin } from "./twins.js";

/** @import { Launch, Report } from "../types.js" */

const MOST_PRINTED = 1_000_000;
const [MOST_DISPLAYS, MOST_UPDATES, MOST_DISPLAYED] = [300, 20_000, 50_000_000];
/** No timer fires during a loop, so each print is sent at once; after so many, only at intervals. */
const [PROMPT_PRINTS, PRINT_EVERY_MS] = [2000, 50];

/** @param {Report} report */
const tell = (report) => postMessage(report, { transfer: "port" in report ? [report.port] : [] });

/** @param {Launch} launch */
export function serveCell(launch) {
  const used = { prints: 0, printed: 0, displays: 0, updates: 0, displayed: 0 };
  /** @type {Set<string>} */
  const ids = new Set();
  /** @type {{ type: "stream", name: "stdout" | "stderr", text: string } | undefined} */
  let held;
  let [lastSent, isMuted, hasEnded] = [0, false, false];

  function flush() {
    if (held) tell({ output: held });
    held = undefined;
    lastSent = performance.now();
  }

  const process = new Process(launch, {
    onPrint(name, text) {
      if (isMuted || hasEnded || !text) return;
      if (held?.name !== name && held) flush();
      if (!held && used.prints >= PROMPT_PRINTS) setTimeout(flush, PRINT_EVERY_MS);
      (held ??= { type: "stream", name, text: "" }).text += text.slice(0, MOST_PRINTED - used.printed);
      if ((used.printed += text.length) > MOST_PRINTED) process.end({ cause: "flood" });
      else if (used.prints++ < PROMPT_PRINTS || performance.now() - lastSent > PRINT_EVERY_MS) flush();
    },
    onEnd(ending) {
      flush();
      hasEnded = true;
      tell({ ending });
    },
  });

  void process.start({
    /** @type {(forms: string, id: string) => void} */
    display(forms, id) {
      if (hasEnded) return;
      flush();
      if (ids.has(id)) used.updates++;
      else [used.displays, used.displayed] = [used.displays + 1, used.displayed + forms.length];
      if (id) ids.add(id);
      if (used.displays > MOST_DISPLAYS || used.updates > MOST_UPDATES || used.displayed > MOST_DISPLAYED) process.end({ cause: "flood" });
      else tell({ output: { type: "display", data: JSON.parse(forms), id: id || undefined } });
    },
    mute: (/** @type {boolean} */ mutes) => void (isMuted = mutes),
    lap: () => void (process.isNewLap() && tell({ clock: "restart" })),
    startTwin: (/** @type {string} */ variable) => new Twin(variable, process, tell),
  });
}
