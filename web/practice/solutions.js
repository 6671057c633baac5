// Shows the model solution in the reader's language, once its fold is opened.
import { element } from "../figure/dom.js";
import { codeView } from "./editor.js";
import { LANGUAGES, SOURCES } from "./sources.js";

/** @import { Language } from "./types.js" */

/**
 * @param {HTMLDetailsElement} fold holds a link to each solution
 * @param {() => Language} readersLanguage
 */
export function showSolutions(fold, readersLanguage) {
  const links = [...fold.querySelectorAll("a")];
  const addresses = new Map(LANGUAGES.map((language) => [language, links.find((link) => link.href.endsWith(SOURCES[language].file))?.href]));
  const menu = element("select", {}, ...LANGUAGES.filter((language) => addresses.get(language)).map((language) => new Option(SOURCES[language].label, language)));
  const box = element("div", { class: "algo-editor" });
  fold.querySelector("p")?.replaceWith(element("div", { class: "algo-bar" }, element("label", {}, "풀이의 언어 ", menu)), box);

  const show = async () => {
    const language = /** @type {Language} */ (menu.value);
    const response = await fetch(addresses.get(language) ?? "").catch(() => undefined);
    const text = response?.ok && (await response.text());
    if (language === menu.value) box.replaceChildren(text ? codeView(language, text.trimEnd()) : "풀이를 받지 못했습니다. 연결을 확인하고 다시 열어 보세요.");
  };
  const follow = () => {
    if (!fold.open) return;
    if (addresses.get(readersLanguage())) menu.value = readersLanguage();
    void show();
  };
  menu.addEventListener("change", show);
  fold.addEventListener("toggle", follow);
  follow();
}
