// How much slower a program runs here than on a judge, so that time limits can be stretched.

/** How much slower than its native form each language is in WebAssembly, in tight loops and input. */
const LANGUAGE_SLOWDOWN = { python: 3, cpp: 3, go: 6 };

/** Rounds of `spin` in a millisecond on a judge's ageing server: half those of a current one. */
const JUDGE_PACE = 40;
const SAMPLES = 5;
const SAMPLE_TIME = 20;

const cells = new Int32Array(4096);

/** @param {import("./types.js").LanguageName} language */
export function slowdown(language) {
  // The median passes over a hiccup, and over the time that the loop takes to be optimised.
  const paces = Array.from({ length: SAMPLES }, pace).sort((a, b) => a - b);
  return LANGUAGE_SLOWDOWN[language] * Math.max(1, JUDGE_PACE / paces[SAMPLES >> 1]);
}

function pace() {
  const start = performance.now();
  let rounds = 0;
  for (; performance.now() - start < SAMPLE_TIME; rounds++) spin();
  return Math.max(rounds, 1) / SAMPLE_TIME;
}

function spin() {
  let state = cells[0];
  for (let i = 0; i < 10_000; i++) {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    cells[state >>> 20] += i;
  }
}
