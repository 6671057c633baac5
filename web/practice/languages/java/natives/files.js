// Standard input and output, as files. The program's folder is empty, as it is in the terminal.
import { SYSTEM_CALL } from "../../worker/rates.js";
import { lacking } from "../machine/refusals.js";
import { textOf } from "../machine/strings.js";
import { no, table } from "./table.js";

/** @import { Machine } from "../machine/machine.js" */
/** @import { Value } from "../types.js" */
/** @import { System } from "./system.js" */

const [INPUT, OUTPUT, ERROR, CLOSED] = [0, 1, 2, -1];

/**
 * @param {Machine} machine
 * @param {System} system
 */
export function fileNatives({ exceptions }, system) {
  /** @type {(stream: Value, allowed: number[]) => number} */
  const numberOf = ({ $fd: { $fd: number } }, allowed) => {
    if (number === CLOSED) exceptions.raise("java/io/IOException", "Stream Closed");
    if (!allowed.includes(number)) throw lacking("java/io/FileDescriptor");
    return number;
  };
  /** @type {(bytes: Value, start: number, length: number) => void} */
  const checkRange = (bytes, start, length) => {
    if (start + length > bytes.length || start < 0 || length < 0) exceptions.raise("java/lang/IndexOutOfBoundsException");
  };
  /** @type {(stream: Value, most: number) => Uint8Array} */
  const read = (stream, most) => {
    numberOf(stream, [INPUT]);
    system.host.spend(SYSTEM_CALL.read);
    const part = system.host.input.subarray(system.position, system.position + most);
    system.position += part.length;
    return part;
  };
  /** @type {(stream: Value, bytes: Value, start: number, length: number) => void} */
  const write = (stream, bytes, start, length) => {
    checkRange(bytes, start, length);
    if (length === 0) return;
    const isOutput = numberOf(stream, [OUTPUT, ERROR]) === OUTPUT;
    system.host.spend(SYSTEM_CALL.write);
    if (!isOutput) return system.host.streams.writeError(bytes.slice(start, start + length));
    system.host.streams.write(bytes, start, length);
    system.written += length;
  };
  /** @param {Value} path */
  const missing = (path) => {
    const name = textOf(path);
    if (/^(?:\/|\.*$|\.\.)|\.(?:java|class)$/.test(name)) throw lacking(`파일 ${name}`);
    return name;
  };

  return table({
    "java/io/FileDescriptor": { getHandle: () => -1n, getAppend: no, close0: (descriptor) => void (descriptor.$fd = CLOSED) },
    "java/io/FileInputStream": {
      open0: (_, path) => exceptions.raise("java/io/FileNotFoundException", `${missing(path)} (No such file or directory)`),
      read0: (stream) => read(stream, 1)[0] ?? -1,
      readBytes(stream, bytes, start, length) {
        checkRange(bytes, start, length);
        if (length === 0) return 0;
        const part = read(stream, length);
        bytes.set(part, start);
        return part.length || -1;
      },
      skip0: (stream, count) => BigInt(read(stream, Number(count)).length),
      available0: (stream) => (read(stream, 0), system.host.input.length - system.position),
      length0: () => BigInt(system.host.input.length),
      position0: () => BigInt(system.position),
    },
    "java/io/FileOutputStream": { writeBytes: write, "write(IZ)V": (stream, byte) => write(stream, Int8Array.of(byte), 0, 1) },
    "java/io/UnixFileSystem": { getBooleanAttributes0: (_, file) => (missing(file.$path), 0) },
  });
}
