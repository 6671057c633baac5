// The reader's language: one setting for the whole site.

/** @import { Language } from "./types.js" */

const KEY = "algonote.language";

/** Fired on the window when the setting changes. */
export const LANGUAGE_EVENT = "algonote-language";

/** @type {Language | undefined} it holds for this page even where storage is blocked */
let unsaved;

/** @returns {Language} */
export function chosenLanguage() {
  try {
    const saved = localStorage.getItem(KEY);
    return unsaved ?? (saved === "cpp" || saved === "java" || saved === "go" ? saved : "python");
  } catch {
    return unsaved ?? "python";
  }
}

/** @param {Language} language */
export function chooseLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
    unsaved = undefined;
  } catch {
    unsaved = language;
  }
  dispatchEvent(new Event(LANGUAGE_EVENT));
}
