// The work that each thing counts as. Moving a value between locals and operands is free, as it is once HotSpot has compiled.

export const COSTS = {
  arithmetic: 8,
  division: 96,
  constantDivision: 48,
  branch: 8,
  staticField: 2,
  primitiveField: 4,
  /** Following a reference often waits for memory. */
  referenceField: 24,
  cell: 10,
  cast: 16,
  loop: 4,
  call: 16,
  virtualCall: 32,
  allocation: 160,
  allocatedByte: 4,
  copy: 120,
  copiedByte: 1,
  function: 600,
  word: 1500,
  exception: 40_000,
};

/** HotSpot replaces these with single or vector instructions. */
const INTRINSIC = new RegExp(
  `^java/(?:${[
    "lang/String(?:Latin1|UTF16)\\.(?:equals|compareTo|indexOf|indexOfChar|inflate|compress|getChar|putChar)",
    "lang/StringCoding\\.\\w+",
    "lang/(?:Integer|Long)\\.(?:bitCount|numberOf\\w+|reverseBytes)",
    "lang/Math\\.(?:multiplyHigh|\\w+Exact)",
    "util/Arrays\\.fill",
    "math/BigInteger\\.impl\\w+",
  ].join("|")})$`,
);
const INTRINSIC_SHARE = 1 / 8;

/**
 * How much of its work a method is charged.
 * @param {import("../types.js").Method} method
 */
export function shareOf({ owner, name }) {
  return INTRINSIC.test(`${owner.name}.${name}`) ? INTRINSIC_SHARE : 1;
}
