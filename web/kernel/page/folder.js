// The files that a page's cells see: the notebook's data, and what they have written since the page opened.

/** @import { Changes, Folder, Tree } from "../types.js" */

/** @implements {Folder} */
export class FolderInMemory {
  path = "/notebooks";
  #fetchData;
  /** @type {Tree | undefined} */
  #data;
  /** @type {Changes} */
  #changes = {};

  /** @param {() => Promise<Tree>} fetchData gives them by their paths from the notebook */
  constructor(fetchData) {
    this.#fetchData = fetchData;
  }

  async read() {
    this.#data ??= await this.#fetchData();
    const data = Object.entries(this.#data).map(([name, bytes]) => [`${this.path}/${name}`, bytes]);
    const files = Object.entries({ ...Object.fromEntries(data), ...this.#changes });
    return /** @type {Tree} */ (Object.fromEntries(files.filter(([, bytes]) => bytes)));
  }

  /** @param {Changes} changes */
  async write(changes) {
    Object.assign(this.#changes, changes);
  }
}
