// A lesson's example of a mistake, which its link opens in the workspace to be debugged.
import { onSite } from "./site.js";
import { SOURCES } from "./sources.js";

/** @import { Language } from "./types.js" */

/** Returns the mistake that the address names, and takes it out, so that a reload keeps the reader's edits. */
export function takeMistake() {
  const name = /^#mistake=([a-z\d-]+)$/.exec(location.hash)?.[1];
  if (name) history.replaceState(null, "", location.pathname + location.search);
  return name;
}

/**
 * @param {string} problem
 * @param {string} name
 * @param {Language} language
 */
export async function mistakenProgram(problem, name, language) {
  const response = await fetch(onSite(`practice/solutions/${problem}/mistakes/${name}/${SOURCES[language].file}`)).catch(() => undefined);
  if (!response?.ok) throw new Error("본문의 틀린 프로그램을 받지 못했습니다. 연결을 확인하고 본문의 링크를 다시 눌러 보세요.");
  return response.text();
}
