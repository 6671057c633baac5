// The days of a plan of four or eight weeks. The front page's own table gives those of one week.

/** @import { Listed } from "./types.js" */
/** @typedef {{ lessons: { title: string, address: string }[], problems: string[] }} Day */

/** In four weeks there is time for a lesson's first problems only. */
const PROBLEMS_A_DAY = 3;

/**
 * @param {Listed[]} listed
 * @param {number} weeks
 * @returns {Day[]} a lesson a day in four weeks, and two days for each in eight
 */
export function daysOf(listed, weeks) {
  const addresses = [...new Set(listed.map(({ lessonAddress }) => lessonAddress))].filter(Boolean);
  return addresses.flatMap((address) => {
    const own = listed.filter(({ lessonAddress }) => lessonAddress === address);
    const names = own.map(({ name }) => name);
    const half = Math.ceil(names.length / 2);
    const shares = weeks === 4 ? [names.slice(0, PROBLEMS_A_DAY)] : [names.slice(0, half), names.slice(half)];
    return shares.filter((problems) => problems.length).map((problems) => ({ lessons: [{ title: own[0].lesson, address }], problems }));
  });
}
