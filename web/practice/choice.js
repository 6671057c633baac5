// The reader's language: one setting for the whole site.

/** @import { Language } from "./types.js" */

const KEY = "algonote.language";

/** Fired on the window when the setting changes. */
export const LANGUAGE_EVENT = "algonote-language";

// Where storage is blocked the choice holds for this page, in a place that its several scripts share.
const page = /** @type {{algoLanguage?: Language}} */ (document.documentElement.dataset);

// Another tab has chosen, or this page is back from the history.
addEventListener("storage", ({ key }) => key === KEY && dispatchEvent(new Event(LANGUAGE_EVENT)));
addEventListener("pageshow", ({ persisted }) => persisted && dispatchEvent(new Event(LANGUAGE_EVENT)));

/** @returns {Language} */
export function chosenLanguage() {
  try {
    const saved = localStorage.getItem(KEY);
    return page.algoLanguage ?? (saved === "cpp" || saved === "java" || saved === "go" ? saved : "python");
  } catch {
    return page.algoLanguage ?? "python";
  }
}

/** @param {Language} language */
export function chooseLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
    delete page.algoLanguage;
  } catch {
    page.algoLanguage = language;
  }
  dispatchEvent(new Event(LANGUAGE_EVENT));
}
