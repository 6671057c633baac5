// Reads Go's strings, slices, maps and pointers for the recorder. stepping.go names their kinds.
import { CHARACTERS, identity, Layouts } from "../recording/layouts.js";
import { createProbes } from "../recording/probes.js";
import { keyOf, UNREAD } from "../recording/text.js";

/** @import { Reader, Type } from "../recording/layouts.js" */
/** @import { Seen } from "../recording/types.js" */

/** Go walks a map in a new order each time, so only all of it gives the same entries again. */
const LARGEST_LISTED = 2000;
/** In the work of looking at one cell. */
const ITEM_WORK = 150;

/**
 * @param {import("../worker/process.js").Process} process
 * @param {import("../recording/types.js").Plan} plan
 * @param {import("../recording/probes.js").Sites} sites
 * @returns {WebAssembly.ModuleImports}
 */
export function steppingImports(process, plan, sites) {
  const layouts = new Layouts(process);
  /** @type {Map<number, number>} The bytes that wait in each bufio.Writer among the variables just read. */
  const waiting = new Map();
  /** @type {(address: number, type: Type, name: string) => Seen} */
  const field = (address, { parts }, name) => layouts.part(address, parts.filter((part) => part.name === name)[0]);
  /** @type {(address: number, type: Type) => Seen[]} */
  const items = (address, type) => {
    const listed = process.exports.items(address, type.id, LARGEST_LISTED) >>> 0;
    return Array.from({ length: layouts.word(listed) }, (_, i) => layouts.see(layouts.word(listed + 4 + 8 * i), layouts.word(listed + 8 + 8 * i)) ?? UNREAD);
  };

  /** @type {Record<string, Reader>} */
  const readers = {
    byte(address) {
      const byte = layouts.view.getUint8(address);
      return CHARACTERS[byte].length === 1 && byte >= 32 ? `'${CHARACTERS[byte]}'` : byte;
    },
    string: (address) => layouts.text(`${layouts.word(address)} ${layouts.word(address + 8)}`, layouts.word(address), layouts.word(address + 8)),
    slice(address, type) {
      const [start, length] = [layouts.word(address), layouts.word(address + 8)];
      // Two slices are one container if they have the same cells. An empty one has none to share.
      return layouts.row(length ? `${start} ${length} ${type.id}` : identity(address, type), start, length, type.parts[0].type);
    },
    ptr(address, { parts: [{ type }] }) {
      const target = layouts.word(address);
      if (target) return layouts.holds(target, type.size) ? type.read(target, type) : UNREAD;
      return type.kind.includes(".") ? undefined : "nil";
    },
    map(address, type) {
      const table = layouts.word(address);
      // A map starts with its length.
      const length = table && layouts.word(table);
      const isListed = length > 0 && length <= LARGEST_LISTED;
      const entries = (/** @type {number} */ most) => {
        const listed = isListed ? items(address, type) : [];
        const pairs = Array.from({ length: listed.length / 2 }, (_, i) => /** @type {[import("../recording/types.js").Key, Seen]} */ ([keyOf(listed[2 * i]), listed[2 * i + 1]]));
        return pairs.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, most);
      };
      return { kind: type.parts[0].type.size === 0 ? "set" : "map", identity: identity(table || address, type), length, work: isListed ? length * ITEM_WORK : 0, entries };
    },
    "list.List"(address, type) {
      /** @type {Seen[] | undefined} */
      let listed;
      return { kind: "deque", identity: identity(address, type), length: Number(field(address, type, "len")), at: (i) => (listed ??= items(address, type))[i] ?? UNREAD };
    },
    "strings.Builder": (address, type) => field(address, type, "buf"),
    "bufio.Writer": (address, type) => void waiting.set(address, Number(field(address, type, "n"))),
  };
  Object.assign(layouts.readers, readers);

  const printed = () => {
    const bytes = [...waiting.values()].reduce((sum, part) => sum + part, process.streams.length);
    waiting.clear();
    return bytes;
  };
  const { recorder, imports } = createProbes(plan, sites, layouts, printed);
  process.recorder = recorder;
  /** @type {typeof imports} */
  const describing = {
    type: (kind, length, size) => layouts.addType(process.text(kind, length), size, 1),
    part: (owner, name, length, offset, type) => layouts.addPart(owner, process.text(name, length), offset, type),
  };
  return { ...imports, ...describing };
}
