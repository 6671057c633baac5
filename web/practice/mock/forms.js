// The forms of a mock test, and the choice of its problems.

/** @import { Listed } from "../types.js" */
/**
 * @typedef {object} Slot one problem of a test
 * @property {number} difficulty
 * @property {RegExp} [topic] fits the address of a problem's lesson, or its name
 */
/** @typedef {{ title: string, minutes: number, isHidden: boolean, form?: "function", slots: Slot[] }} Form */

// The problems from 900001 on are the book's long ones, which no lesson has.
const SIMULATION = /simulat|^90000[12]$/;
const STORY = /strings|hashing|^90000[34]$/;
const COMMANDS = /^90000[56]$|heaps|stacks/;

/** @type {Form[]} */
export const FORMS = [
  { title: "긴 문제 두 개", minutes: 240, isHidden: false, slots: [{ difficulty: 5, topic: SIMULATION }, { difficulty: 5, topic: COMMANDS }] },
  {
    title: "차차 어려워지는 일곱 문제",
    minutes: 300,
    isHidden: false,
    form: "function",
    slots: [{ difficulty: 2, topic: STORY }, { difficulty: 2 }, { difficulty: 3, topic: STORY }, { difficulty: 3 }, { difficulty: 4 }, { difficulty: 4 }, { difficulty: 5 }],
  },
  { title: "결과를 숨기는 세 문제", minutes: 120, isHidden: true, slots: [{ difficulty: 2 }, { difficulty: 3, topic: STORY }, { difficulty: 4, topic: SIMULATION }] },
];

/**
 * @param {number} count
 * @returns {Slot[]} rising from easy to hard
 */
export function risingSlots(count) {
  return Array.from({ length: count }, (_, i) => ({ difficulty: count === 1 ? 3 : Math.round(2 + (2 * i) / (count - 1)) }));
}

/**
 * For each slot, the topic counts most. Then come the difficulty, a lesson not yet used, and being in no lesson.
 * @param {Slot[]} slots
 * @param {Listed[]} unsolved
 * @param {() => number} random
 * @returns {string[]} fewer than the slots if the problems run out
 */
export function pickProblems(slots, unsolved, random) {
  /** @type {Listed[]} */
  const picked = [];
  for (const { difficulty, topic } of slots) {
    const costs = unsolved.filter((problem) => !picked.includes(problem)).map((problem) => {
      const { name, lessonAddress } = problem;
      const isOffTopic = topic && !topic.test(lessonAddress) && !topic.test(name);
      const repeats = lessonAddress && picked.some((other) => other.lessonAddress === lessonAddress);
      return { problem, cost: (isOffTopic ? 10 : 0) + Math.abs(problem.difficulty - difficulty) + (repeats ? 2 : 0) - (topic && !lessonAddress ? 2 : 0) + random() };
    });
    picked.push(...costs.sort((a, b) => a.cost - b.cost).slice(0, 1).map(({ problem }) => problem));
  }
  return picked.map(({ name }) => name);
}
