// Compiles and runs a reader's program in the browser, from the files that build.js wrote.
import { Language } from "./language.js";
import { Store } from "./store.js";

/** @import { LanguageName, Manifest } from "./types.js" */

/**
 * The languages that the site offers. Nothing but their list is fetched yet.
 * @param {string | URL} folder
 * @returns {Promise<Map<LanguageName, Language>>}
 */
export async function openLanguages(folder) {
  const base = new URL(String(folder).replace(/\/?$/, "/"), location.href);
  const response = await fetch(new URL("manifest.json", base), { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Error("언어 목록을 받지 못했습니다. 연결을 확인하고 다시 시도해 주세요.");
  /** @type {Manifest} */
  const { languages } = await response.json();
  const store = new Store(base, Object.values(languages).flatMap((entry) => Object.values(entry.assets)));
  const names = /** @type {LanguageName[]} */ (Object.keys(languages));
  return new Map(Object.values(languages).map((entry, i) => [names[i], new Language(names[i], entry, store)]));
}
