// Counts the work that translated code does, and the bytes that it allocates.
import { Stop } from "../../worker/endings.js";
import { COSTS } from "../translator/costs.js";

/** The work between two reports: under a millisecond's. */
const TANK = 1 << 23;

export class Gauge {
  fuel = TANK;
  /** As HotSpot would lay them out. Garbage counts too. */
  bytes = 0;
  /** The most that was asked for at once. */
  largest = 0;
  #limit = Infinity;
  /** @type {(work: number) => void} */
  #report = () => {};

  /**
   * @param {number} limit The most bytes that one allocation may have.
   * @param {(work: number) => void} report May throw, to stop the program.
   */
  restart(limit, report) {
    [this.fuel, this.bytes, this.largest, this.#limit, this.#report] = [TANK, 0, 0, limit, report];
  }

  /** @param {number} work */
  spend = (work) => {
    if ((this.fuel -= work) < 0) this.flush();
  };

  flush() {
    const work = TANK - this.fuel;
    this.fuel = TANK;
    this.#report(work);
  }

  /** @param {number} bytes */
  allocate(bytes) {
    this.checkRoom(bytes);
    this.bytes += bytes;
    this.spendMuch(COSTS.allocation + COSTS.allocatedByte * bytes);
  }

  /**
   * Keeps the fuel a small integer, which engines handle faster.
   * @param {number} work
   */
  spendMuch(work) {
    if (work < TANK) this.spend(work);
    else this.#report(work);
  }

  /** @param {number} bytes */
  checkRoom(bytes) {
    if (bytes <= this.largest) return;
    if (bytes > this.#limit) throw new Stop({ status: "memory" });
    this.largest = bytes;
  }
}
