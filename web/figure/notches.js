// Keeps the engine's replies to sliders, and asks for a slider's next notch while this one is drawn.
import { engine } from "./engine.js";

/** @import { Control, Reply, Report, Request, Responder } from "./view.js" */
/** @typedef {{key: string, controller: AbortController, report?: Report}} Ahead It has a report once the reader waits for it. */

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
  /** @type {(Ahead & {reply: Promise<Reply>}) | undefined} */
  #ahead;

  prepare() {
    return engine.prepare();
  }

  /** @type {Responder["ask"]} */
  async ask(request, report, signal) {
    const key = keyOf(request);
    const reply = await (this.#takeAhead(key, report, signal) ?? this.#kept.get(key) ?? engine.ask(request, report, signal));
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

  /**
   * Hands what was asked ahead to the request that wants it, and gives it up for any other.
   * @param {string} key
   * @param {Report} report
   * @param {AbortSignal} signal
   * @returns {Promise<Reply> | undefined}
   */
  #takeAhead(key, report, signal) {
    const ahead = this.#ahead;
    this.#ahead = undefined;
    if (ahead?.key !== key) {
      ahead?.controller.abort();
      return undefined;
    }
    ahead.report = report;
    signal.addEventListener("abort", () => ahead.controller.abort());
    return ahead.reply;
  }

  /** @param {Request} request */
  #askAhead(request) {
    const key = keyOf(request);
    if (this.#kept.has(key)) return;
    /** @type {Ahead} */
    const ahead = { key, controller: new AbortController() };
    const reply = engine.ask(request, (work) => ahead.report?.(work), ahead.controller.signal);
    // A failure is told if the reader goes there.
    reply.catch(() => {});
    this.#ahead = Object.assign(ahead, { reply });
  }
}

export const notches = new Notches();
