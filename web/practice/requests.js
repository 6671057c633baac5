// What a link asks the workspace to open: a lesson's mistake, a kept attempt, or a clean start for a review.
import { onSite } from "./site.js";
import { SOURCES } from "./sources.js";

/** @import { Language } from "./types.js" */

/** Takes it out of the address, so that a reload keeps the reader's edits. */
export function takeRequest() {
  const [, kind, name] = /^#(mistake|attempt|review)(?:=([a-z\d-]+))?$/.exec(location.hash) ?? [];
  if (kind) history.replaceState(null, "", location.pathname + location.search);
  return { kind, name };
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
