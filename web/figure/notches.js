// Keeps the engine's replies to sliders, and asks for a slider's next notch while this one is drawn.
import { engine } from "./engine.js";

/** @import { Control, Reply, Report, Request, Responder } from "./view.js" */

const MOST_KEPT = 24;

/**
 * A figure depends on its parameters alone, and not on where the slider came from.
 * @param {Request} request
 * @returns {string}
 */
function keyOf({ figure, params, event = "", value }) {
  return JSON.stringify([figure, event, { ...params, [event]: value }]);
}

/**
 * @param {Control} slider
 * @param {string | undefined} from
 * @param {string | undefined} to
 * @returns {string | undefined} the notch that follows, if these two are neighbours
 */
function notchAfter({ min = 0, max = 0, options }, from = "", to = "") {
  /** @param {string} value */
  const placeOf = (value) => (options ? options.indexOf(value) : Number(value));
  const step = placeOf(to) - placeOf(from);
  const next = placeOf(to) + step;
  if (Math.abs(step) !== 1 || next < min || next > max) return undefined;
  return options ? options[next] : String(next);
}

/** @implements {Responder} */
class Notches {
  /** @type {Map<string, Reply>} */
  #kept = new Map();
  /** @type {{key: string, reply: Promise<Reply>, controller: AbortController} | undefined} */
  #ahead;
  /** @type {WeakMap<Promise<Reply>, Report>} of those who came to wait for a reply that was asked ahead */
  #reports = new WeakMap();

  prepare() {
    return engine.prepare();
  }

  /** @type {Responder["ask"]} */
  async ask(request, report, signal) {
    const [key, ahead] = [keyOf(request), this.#ahead];
    this.#ahead = undefined;
    if (ahead?.key === key) {
      this.#reports.set(ahead.reply, report);
      signal.addEventListener("abort", () => ahead.controller.abort());
    } else {
      ahead?.controller.abort();
    }
    const reply = await (ahead?.key === key ? ahead.reply : (this.#kept.get(key) ?? engine.ask(request, report, signal)));
    const slider = reply.view?.controls?.find(({ kind, name }) => kind === "slider" && name === request.event);
    if (!slider || signal.aborted) return reply;
    this.#kept.set(key, reply);
    for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#kept.delete(old);
    const value = notchAfter(slider, request.params[slider.name], request.value);
    if (value !== undefined) this.#askAhead({ ...request, params: reply.view?.params ?? {}, value });
    return reply;
  }

  // Other figures need it still.
  release() {}

  /** @param {Request} request */
  #askAhead(request) {
    const key = keyOf(request);
    if (this.#kept.has(key)) return;
    const controller = new AbortController();
    const reply = engine.ask(request, (work) => this.#reports.get(reply)?.(work), controller.signal);
    // A failure is told if the reader goes there.
    reply.catch(() => {});
    this.#ahead = { key, reply, controller };
  }
}

export const notches = new Notches();
