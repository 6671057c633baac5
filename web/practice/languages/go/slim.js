// Takes the code for other processors out of Go's compiler and linker, which here only ever make WebAssembly.
import { Binary, leb, Reader } from "../worker/binary.js";

const OTHERS = "(386|x86|amd64|arm|arm64|loong64|mips|mips64|ppc64|riscv|riscv64|s390x)";
const REWRITE_RULES = new RegExp(`^cmd_compile_internal_ssa\\.rewrite(Value|Block)${OTHERS}`, "i");
const BACK_END = new RegExp(`^cmd_(compile_internal|link_internal|internal_obj)_${OTHERS}\\.(?!init|map\\.init)`);
/** A body with no locals that traps. */
const UNREACHABLE = Uint8Array.of(0, 0x00, 0x0b);
const [CUSTOM_SECTION, CODE_SECTION, HEADER_BYTES] = [0, 10, 8];

/** @param {Uint8Array} content */
const sized = (content) => [Uint8Array.from(leb(content.length)), content];

/**
 * @param {Uint8Array} tool linked with the names of its functions, which the result is without
 * @returns {Uint8Array}
 */
export function slim(tool) {
  const isUnused = new Binary(tool).functions().map(({ name }) => REWRITE_RULES.test(name) || BACK_END.test(name));
  const sections = new Reader(tool.subarray(HEADER_BYTES)).sections().filter(({ id }) => id !== CUSTOM_SECTION);
  const parts = sections.flatMap(({ id, content }) => {
    if (id !== CODE_SECTION) return [Uint8Array.of(id), ...sized(content)];
    const bodies = new Reader(content).list((entry) => entry.sized()).flatMap((body, i) => sized(isUnused[i] ? UNREACHABLE : body));
    return [Uint8Array.of(id), ...sized(Buffer.concat([Uint8Array.from(leb(isUnused.length)), ...bodies]))];
  });
  return Buffer.concat([tool.subarray(0, HEADER_BYTES), ...parts]);
}
