// The files that a cell sees in JupyterLite: the published data, under whatever the reader has saved or uploaded.
import { fetchData } from "../published.js";
import { changeShelf, readShelf } from "./shelf.js";

/** @import { Changes, Folder, Tree } from "../types.js" */

const ROOT = "/notebooks";

/** @type {Tree | undefined} */
let published;

/** @implements {Folder} */
export class LabFolder {
  #onChange;
  /** @type {Changes} those outside the notebooks' folder, which last as long as the kernel */
  #elsewhere = {};

  /**
   * @param {string} location the notebook's folder
   * @param {() => void} onChange
   */
  constructor(location, onChange) {
    this.#onChange = onChange;
    this.path = `${ROOT}/${location}`.replace(/\/$/, "");
  }

  async read() {
    published ??= await fetchData();
    const saved = [...(await readShelf()).values()].flatMap((file) => (file.type === "file" ? [[file.path, bytesOf(file)]] : []));
    const inside = [...Object.entries(published), ...saved].map(([path, bytes]) => [`${ROOT}/${path}`, bytes]);
    return Object.fromEntries([...inside, ...Object.entries(this.#elsewhere).filter(([, bytes]) => bytes)]);
  }

  /** @param {Changes} changes */
  async write(changes) {
    const [written, removed] = [/** @type {import("./shelf.js").Saved[]} */ ([]), /** @type {string[]} */ ([])];
    for (const [absolute, bytes] of Object.entries(changes)) {
      const path = absolute.slice(ROOT.length + 1);
      if (!absolute.startsWith(`${ROOT}/`)) this.#elsewhere[absolute] = bytes;
      else if (bytes) written.push({ path, type: "file", ...contentOf(bytes) });
      else removed.push(path);
    }
    await changeShelf(written, removed);
    this.#onChange();
  }
}

/** @param {import("./shelf.js").Saved} file */
function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0));
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}

/** @param {Uint8Array} bytes */
function contentOf(bytes) {
  try {
    return { format: "text", content: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { format: "base64", content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}
