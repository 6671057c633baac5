// Runs compilers and linkers, which are WASI programs, on files in memory.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** @type {WeakSet<ArrayBufferLike>} The buffers that hold one file, and room after it. */
const roomy = new WeakSet();
const { fd_write } = OpenFile.prototype;

// The shim copies a whole file at each write, and an object file holds every byte of a global array.
OpenFile.prototype.fd_write = function (bytes) {
  const { data } = this.file;
  const end = Number(this.file_pos) + bytes.length;
  if (end > data.length) {
    let { buffer } = data;
    if (!roomy.has(buffer) || buffer.byteLength < end) {
      roomy.add((buffer = new ArrayBuffer(Math.ceil(1.5 * end))));
      new Uint8Array(buffer).set(data);
    }
    this.file.data = new Uint8Array(buffer, 0, end);
  }
  return fd_write.call(this, bytes);
};

// The shim also copies what is read, which its caller then copies again.
OpenFile.prototype.fd_read = function (size) {
  const data = this.file.data.subarray(Number(this.file_pos), Number(this.file_pos) + size);
  this.file_pos += BigInt(data.length);
  return { ret: 0, data };
};

export class Disk {
  #root = new PreopenDirectory("/", new Map([["tmp", new Directory(new Map())]]));

  /** @param {import("./archive.js").Tree} tree */
  constructor(tree) {
    for (const [path, content] of Object.entries(tree)) this.write(path, content);
  }

  /**
   * @param {string} path
   * @param {Uint8Array | string} content
   */
  write(path, content) {
    const folders = path.split("/");
    const name = /** @type {string} */ (folders.pop());
    let { contents } = this.#root.dir;
    for (const folder of folders) {
      if (!contents.has(folder)) contents.set(folder, new Directory(new Map()));
      ({ contents } = /** @type {Directory} */ (contents.get(folder)));
    }
    // The constructor would copy the content.
    const data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    contents.set(name, Object.assign(new File([]), { data }));
  }

  /** @param {string} path */
  remove(path) {
    this.#root.path_unlink_file(path);
  }

  /** @param {string} path */
  read(path) {
    const { data } = /** @type {File} */ (this.#root.path_lookup(path, 0).inode_obj);
    return /** @type {Uint8Array<ArrayBuffer>} */ (data);
  }

  /**
   * @param {import("../types.js").Files[string]} tool
   * @param {string[]} args
   * @param {string[]} [env]
   * @param {number} [megabytes] of memory to start with. A browser collects garbage whenever a Go program asks for more.
   */
  async run(tool, args, env = [], megabytes = 0) {
    // A file of the shim is copied whole at each write, and Clang prints a megabyte word by word.
    let log = "";
    const decoder = new TextDecoder();
    const logFile = new ConsoleStdout((bytes) => (log += decoder.decode(bytes, { stream: true })));
    const wasi = new WASI(args, env, [new OpenFile(new File([])), logFile, logFile, this.#root], { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (tool), imports);
    /** @type {WebAssembly.Memory} */ (instance.exports.memory).grow(16 * megabytes);
    const ok = wasi.start(/** @type {any} */ (instance)) === 0;
    return { ok, log };
  }
}
