// Times `make lab` in a checkout that is set up, until the server answers with the page.
import { startLab } from "../tests/browser/harness/lab.js";

const ROUNDS = 5;

/** @returns {Promise<number>} */
async function secondsToStart() {
  const started = performance.now();
  const lab = await startLab();
  await (await fetch(lab.url)).text();
  const seconds = (performance.now() - started) / 1000;
  await lab.stop();
  return seconds;
}

await secondsToStart();
const times = [];
for (let round = 0; round < ROUNDS; round++) times.push(await secondsToStart());
const median = times.sort((a, b) => a - b)[ROUNDS >> 1];
console.log(`second make lab: ${median.toFixed(1)} s, the median of ${ROUNDS} (target 5 s)`);
