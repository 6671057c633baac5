// How much slower a program runs here than on a judge, so that time limits can be stretched.

/** How much slower than its native form each language is in WebAssembly, with a margin. */
const LANGUAGE_SLOWDOWN = { python: 2.5, cpp: 3, go: 3 };

/** Rounds of `spin` in a millisecond on an idle server core. */
const JUDGE_PACE = 40;
const MEASURING_TIME = 60;

const cells = new Int32Array(4096);

/** @param {import("./types.js").LanguageName} language */
export function slowdown(language) {
  // The first measurement only lets the browser optimise the loop.
  pace(MEASURING_TIME / 3);
  return LANGUAGE_SLOWDOWN[language] * Math.max(1, JUDGE_PACE / pace(MEASURING_TIME));
}

/** @param {number} duration */
function pace(duration) {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < duration; rounds++) spin();
  return Math.max(rounds, 1) / duration;
}

function spin() {
  let state = cells[0];
  for (let i = 0; i < 10_000; i++) {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    cells[state >>> 20] += i;
  }
}
