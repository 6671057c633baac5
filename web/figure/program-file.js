// Finds the program that a cell built of itself: with the browser's kernel, inside an exported file, or beside the script.
import { assetAddress, script } from "./assets.js";
import { download, whenBuilt } from "./download.js";

const MISSING = "이 그림을 움직일 프로그램이 없습니다. 노트북에서 이 셀을 다시 실행하세요.";
const UNREACHABLE = "이 그림의 프로그램을 불러오지 못했습니다. 연결을 확인하고 다시 조작해 보세요.";
const UNFINISHED = "이 셀의 빌드가 끝나지 않았습니다. 셀이 실행 중이 아니라면 다시 실행하세요.";
const UNBUILDABLE = "이 셀은 브라우저용으로 빌드할 수 없어 그림을 바꿀 수 없습니다.";

const ID = /^[0-9a-f]{16}$/;

/** @type {Map<string, ProgramFile>} */
const files = new Map();

/** One download, which the figures of a cell share. It fires "building" while the cell is at it. */
export class ProgramFile extends EventTarget {
  #id;
  /** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
  #packed;

  /** @param {string} id */
  constructor(id) {
    super();
    this.#id = id;
  }

  /**
   * The file for a newly shown output. A cell that ran again may have rewritten it, so no earlier download serves.
   * @param {string} id
   * @returns {ProgramFile}
   */
  static of(id) {
    const known = files.get(id);
    const file = known && !known.#packed ? known : new ProgramFile(id);
    files.set(id, file);
    return file;
  }

  /**
   * After a failure the next call tries again.
   * @returns {Promise<Uint8Array<ArrayBuffer>>} the gzipped program
   */
  read() {
    this.#packed ??= this.#awaitBuild().catch((error) => {
      this.#packed = undefined;
      throw error;
    });
    return this.#packed;
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer>>} */
  async #awaitBuild() {
    const bytes = await whenBuilt(() => this.#fetch(), () => this.dispatchEvent(new Event("building")));
    if (!bytes) throw new Error(MISSING);
    if (bytes.length === 0) throw new Error(UNFINISHED);
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) return bytes;
    const text = new TextDecoder().decode(bytes).trim();
    // Some hosts answer for a missing file with a page.
    throw new Error(text.startsWith("<") ? MISSING : `${UNBUILDABLE}\n${text}`);
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
  async #fetch() {
    if (!ID.test(this.#id)) return undefined;
    const built = globalThis.algonotePrograms?.get(this.#id);
    if (built) return built();
    const inlined = document.querySelector(`script[data-program="${this.#id}"]`)?.textContent;
    if (!inlined && !script.src) return undefined;
    const address = inlined ? `data:application/octet-stream;base64,${inlined.trim()}` : assetAddress(`programs/${this.#id}.bin`);
    return download(address, "no-store").catch((cause) => {
      throw new Error(UNREACHABLE, { cause });
    });
  }
}
