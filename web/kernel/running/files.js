// The files of one run, in memory, behind the calls of Node.js that Go makes.

/** @import { Changes, Tree } from "../types.js" */
/** @typedef {{ bytes: Uint8Array, size: number, isWritten?: boolean }} File Its bytes may have room after its size. */

const FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
const [FILE_MODE, FOLDER_MODE] = [0o100644, 0o40755];
const MOST_WRITTEN = 100 << 20;
const IGNORED = ["fsync", "chmod", "fchmod", "utimes"];
const UNKNOWN = ["chown", "fchown", "lchown", "link", "symlink", "readlink"];

/**
 * @param {string} folder absolute
 * @param {string} path
 */
export function resolvePath(folder, path) {
  /** @type {string[]} */
  const names = [];
  for (const name of `${path.startsWith("/") ? "" : folder}/${path}`.normalize().split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** @param {string} code */
const failure = (code) => Object.assign(new Error(code), { code });

export class Files {
  /** @type {Map<string, File | null>} null for a folder */
  #entries = new Map([["/", null], ["/tmp", null]]);
  /** @type {({ path: string, file: File | null, at: number, flags: number } | undefined)[]} after the three standard streams */
  #open = [undefined, undefined, undefined];
  #first;
  #folder;
  #onPrint;
  #written = 0;

  /**
   * @param {Tree} tree
   * @param {string} folder
   * @param {(name: "stdout" | "stderr", bytes: Uint8Array) => void} onPrint
   */
  constructor(tree, folder, onPrint) {
    this.#first = tree;
    this.#folder = folder;
    this.#onPrint = onPrint;
    for (const path of [...Object.keys(tree), `${folder}/`]) {
      for (let end = path.indexOf("/", 1); end > 0; end = path.indexOf("/", end + 1)) this.#entries.set(path.slice(0, end), null);
    }
    for (const [path, bytes] of Object.entries(tree)) this.#entries.set(path, { bytes, size: bytes.length });
  }

  /** @returns {Changes | undefined} */
  changes() {
    const removed = Object.keys(this.#first).flatMap((path) => (this.#entries.has(path) ? [] : [[path, null]]));
    const written = [...this.#entries].flatMap(([path, file]) => (file?.isWritten ? [[path, file.bytes.slice(0, file.size)]] : []));
    return removed.length + written.length > 0 ? Object.fromEntries([...removed, ...written]) : undefined;
  }

  /** The three globals through which Go's package syscall works. */
  forGo() {
    /** @type {Record<string, (...args: any[]) => unknown>} */
    const plain = {
      ...Object.fromEntries(IGNORED.map((name) => [name, () => {}])),
      ...Object.fromEntries(UNKNOWN.map((name) => [name, () => this.#fail("ENOSYS")])),
      open: (path, flags) => this.#openFile(this.#resolve(path), flags),
      close: (descriptor) => void (this.#open[descriptor] = undefined),
      read: (descriptor, bytes, _, length, position) => (descriptor === 0 ? 0 : this.#read(descriptor, bytes, length, position)),
      write: (descriptor, bytes, _, __, position) => this.#write(descriptor, bytes, position),
      stat: (path) => statusOf(this.#find(path)),
      lstat: (path) => statusOf(this.#find(path)),
      fstat: (descriptor) => statusOf(descriptor < 3 ? { bytes: new Uint8Array(), size: 0 } : this.#opened(descriptor).file),
      readdir: (path) => this.#list(path),
      mkdir: (path) => this.#create(this.#resolve(path), null),
      unlink: (path) => (this.#find(path) ? this.#entries.delete(this.#resolve(path)) : this.#fail("EISDIR")),
      rmdir: (path) => (this.#list(path).length > 0 ? this.#fail("ENOTEMPTY") : this.#entries.delete(this.#resolve(path))),
      rename: (from, to) => this.#rename(this.#resolve(from), this.#resolve(to)),
      truncate: (path, size) => this.#resize(this.#find(path), size),
      ftruncate: (descriptor, size) => this.#resize(this.#opened(descriptor).file, size),
    };
    const calls = Object.entries(plain).map(([name, call]) => [name, withCallback(call)]);
    const chdir = (/** @type {string} */ path) => (this.#list(path), (this.#folder = this.#resolve(path)));
    const nobody = Object.fromEntries(["getuid", "getgid", "geteuid", "getegid"].map((name) => [name, () => -1]));
    return {
      calls: { ...Object.fromEntries(calls), constants: FLAGS },
      process: { ...nobody, pid: 1, ppid: 0, cwd: () => this.#folder, chdir },
      path: { resolve: (/** @type {string} */ path) => this.#resolve(path) },
    };
  }

  /**
   * @param {string} code
   * @returns {never}
   */
  #fail(code) {
    throw failure(code);
  }

  /** @param {string} path */
  #resolve(path) {
    return resolvePath(this.#folder, path);
  }

  /** @param {string} path */
  #find(path) {
    const entry = this.#entries.get(this.#resolve(path));
    return entry === undefined ? this.#fail("ENOENT") : entry;
  }

  /** @param {number} descriptor */
  #opened(descriptor) {
    return this.#open[descriptor] ?? this.#fail("EBADF");
  }

  /** @param {string} path */
  #list(path) {
    if (this.#find(path)) this.#fail("ENOTDIR");
    const prefix = this.#resolve(path).replace(/\/?$/, "/");
    return [...this.#entries.keys()].flatMap((each) => (each.startsWith(prefix) && /^[^/]+$/.exec(each.slice(prefix.length))) || []);
  }

  /**
   * @param {string} path
   * @param {File | null} entry
   */
  #create(path, entry) {
    if (this.#entries.has(path)) this.#fail("EEXIST");
    if (this.#find(`${path}/..`)) this.#fail("ENOTDIR");
    this.#entries.set(path, entry);
  }

  /**
   * @param {string} path
   * @param {number} flags
   */
  #openFile(path, flags) {
    if (flags & FLAGS.O_CREAT && (flags & FLAGS.O_EXCL || !this.#entries.has(path))) this.#create(path, { bytes: new Uint8Array(), size: 0, isWritten: true });
    const file = this.#find(path);
    if (file && flags & FLAGS.O_DIRECTORY) this.#fail("ENOTDIR");
    if (flags & FLAGS.O_TRUNC) this.#resize(file, 0);
    return this.#open.push({ path, file, at: 0, flags }) - 1;
  }

  /**
   * @param {number} descriptor
   * @param {Uint8Array} bytes
   * @param {number} length
   * @param {number | null} position
   */
  #read(descriptor, bytes, length, position) {
    const opened = this.#opened(descriptor);
    const file = opened.file ?? this.#fail("EISDIR");
    const start = position ?? opened.at;
    const found = file.bytes.subarray(start, Math.min(start + length, file.size));
    bytes.set(found);
    if (position === null) opened.at += found.length;
    return found.length;
  }

  /**
   * @param {number} descriptor
   * @param {Uint8Array} bytes
   * @param {number | null} position
   */
  #write(descriptor, bytes, position) {
    if (descriptor === 1 || descriptor === 2) {
      this.#onPrint(descriptor === 1 ? "stdout" : "stderr", bytes);
      return bytes.length;
    }
    const opened = this.#opened(descriptor);
    const { file, flags } = opened;
    if (!file || !(flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR))) return this.#fail("EBADF");
    const start = flags & FLAGS.O_APPEND ? file.size : (position ?? opened.at);
    this.#resize(file, Math.max(file.size, start + bytes.length));
    file.bytes.set(bytes, start);
    if (position === null) opened.at = start + bytes.length;
    return bytes.length;
  }

  /**
   * @param {File | null} file
   * @param {number} size
   */
  #resize(file, size) {
    if (!file) return this.#fail("EISDIR");
    if (this.#written + size - file.size > MOST_WRITTEN) this.#fail("ENOSPC");
    this.#written += size - file.size;
    // Its first bytes are also what a grading's copy of the program starts from.
    if (!file.isWritten || size > file.bytes.length) {
      const kept = file.bytes.subarray(0, Math.min(size, file.size));
      (file.bytes = new Uint8Array(2 * size)).set(kept);
    }
    file.bytes.fill(0, size, file.size);
    Object.assign(file, { size, isWritten: true });
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #rename(from, to) {
    this.#find(from);
    this.#list(`${to}/..`);
    for (const [path, file] of [...this.#entries]) {
      if (path !== from && !path.startsWith(`${from}/`)) continue;
      this.#entries.delete(path);
      this.#entries.set(to + path.slice(from.length), file);
      if (file) this.#resize(file, file.size);
    }
  }
}

/** @param {File | null} file */
function statusOf(file) {
  const zeros = ["dev", "ino", "uid", "gid", "rdev", "blocks", "atimeMs", "mtimeMs", "ctimeMs"].map((name) => [name, 0]);
  return { ...Object.fromEntries(zeros), mode: file ? FILE_MODE : FOLDER_MODE, size: file?.size ?? 0, nlink: 1, blksize: 4096, isDirectory: () => !file };
}

/**
 * @param {(...args: any[]) => unknown} call
 * @returns {(...args: any[]) => void}
 */
function withCallback(call) {
  return (...args) => {
    const callback = args.pop();
    let result;
    try {
      result = call(...args);
    } catch (error) {
      return callback(error);
    }
    callback(null, result);
  };
}
