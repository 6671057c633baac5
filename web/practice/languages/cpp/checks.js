// The imports that a checked build calls. The first fault that matters ends the run.
import { Stop } from "../worker/endings.js";

/** @import { Process } from "../worker/process.js" */

/** Clang's record of a place is a file name, a line, a column and a type; a type has flags and a name. */
const [LINE, TYPE] = [4, 12];
const [TYPE_FLAGS, TYPE_NAME] = [2, 4];

/** @param {Process} process */
export function checkImports(process) {
  /** @param {number} address */
  const word = (address) => process.view.getUint32(address, true);
  /** @type {(place: number, cause: string, unjudged?: boolean) => void} */
  const report = (place, cause, unjudged = false) => {
    const line = process.text(word(place)) === "main.cpp" ? word(place + LINE) : undefined;
    throw new Stop({ status: "finished", explanation: { cause, line, unjudged } });
  };
  /** @type {Set<number>} */
  const harmless = new Set();

  return {
    /** @param {number} place */
    overflow(place) {
      if (harmless.has(place)) return;
      const type = word(place + TYPE);
      const flags = process.view.getUint16(type + TYPE_FLAGS, true);
      const isInProgram = process.text(word(place)) === "main.cpp";
      if (isInProgram && /'(unsigned )?long'/.test(process.text(type + TYPE_NAME))) {
        report(place, "size_t 계산이 32비트를 넘었습니다. 채점 서버는 64비트라서 결과가 다를 수 있으므로 여기서는 채점할 수 없습니다.", true);
      }
      if (flags & 1) report(place, `${1 << (flags >> 1)}비트 정수의 범위를 넘는 오버플로가 일어났습니다.`);
      harmless.add(place);
    },
    division: (/** @type {number} */ place) => report(place, "0으로 나누었습니다."),
    index: (/** @type {number} */ place) => report(place, "인덱스가 범위를 벗어났습니다."),
    noReturn: (/** @type {number} */ place) => report(place, "값을 반환해야 하는 함수가 return 없이 끝났습니다."),
  };
}
