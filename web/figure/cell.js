// Talks to a cell that is running charts.Live. internal/notebook/gonb.go is the other end.

export const NOT_RUNNING = "셀이 실행 중일 때만 움직입니다. JupyterLab에서 이 셀을 다시 실행하세요.";

// A cell that was interrupted, or whose kernel is gone, never says that it stopped.
const SILENCE_LIMIT_MS = 10_000;

export class CellLink {
  #channel;
  #onChange;
  #comm = globalThis.gonb_comm;
  #subscription;
  #running = false;
  /** @type {((reply: string | undefined) => void) | undefined} */
  #onReply;

  /**
   * @param {string} channel
   * @param {(running: boolean) => void} onChange
   */
  constructor(channel, onChange) {
    this.#channel = channel;
    this.#onChange = onChange;
    this.#subscription = this.#comm?.subscribe(`${channel}/reply`, (_, reply) => {
      if (reply === "hello") this.#setRunning(true);
      else if (reply === "stop") this.close();
      else this.#onReply?.(reply);
    });
    this.#send("hello");
  }

  /** @type {import("./view.js").Ask} */
  ask = async (request) => {
    /** @type {string | undefined} */
    const reply = await new Promise((resolve) => {
      if (!this.#running) return resolve(undefined);
      const timer = setTimeout(() => this.stop(), SILENCE_LIMIT_MS);
      this.#onReply = (text) => {
        clearTimeout(timer);
        resolve(text);
      };
      this.#send(JSON.stringify(request));
    });
    if (reply === undefined) throw new Error(NOT_RUNNING);
    return JSON.parse(reply);
  };

  /** Lets the cell finish. */
  stop() {
    if (this.#running) this.#send("stop");
    this.close();
  }

  /** Stops listening. */
  close() {
    if (this.#subscription) this.#comm?.unsubscribe(this.#subscription);
    this.#subscription = undefined;
    this.#onReply?.(undefined);
    this.#setRunning(false);
  }

  /** @param {string} message */
  #send(message) {
    this.#comm?.send(`${this.#channel}/request`, message);
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    this.#onChange(running);
  }
}
