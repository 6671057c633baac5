// Inlined in a page with problems. It fetches the panel only when the reader reaches for one, or has work in one.
import { chosenLanguage, LANGUAGE_EVENT } from "./choice.js";
import { keyPrefix } from "./keys.js";

const address = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.panel ?? "";
const loaded = new AbortController();
const options = { signal: loaded.signal, capture: true };
/** @type {(() => void)[]} what the reader did before the panel came */
const missed = [];
/** @type {HTMLScriptElement | undefined} */
let script;

/** @param {string} text */
function warn(text) {
  for (const alert of document.querySelectorAll(".algo-solve .algo-alert")) alert.textContent = text;
}

function load() {
  if (script) return;
  warn("");
  script = Object.assign(document.createElement("script"), { src: address });
  script.onload = () => {
    loaded.abort();
    for (const repeat of missed) repeat();
  };
  script.onerror = () => {
    script = undefined;
    for (const panel of document.querySelectorAll(".algo-practice")) panel.setAttribute("data-state", "idle");
    warn("편집기를 불러오지 못했습니다. 연결을 확인하고 다시 눌러 보세요.");
  };
  document.head.append(script);
}

function hasWorkHere() {
  const prefix = keyPrefix(new URL("..", new URL(address, location.href)));
  const names = [...document.querySelectorAll(".algo-practice")].map((panel) => panel.getAttribute("data-name"));
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(prefix) && names.includes(key.slice(prefix.length).split(" ")[1]));
  } catch {
    return false;
  }
}

/** @param {Event} event */
function hold(event) {
  const { target, type } = event;
  if (type === "click" && !(target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (target instanceof HTMLButtonElement && target.type === "submit") target.closest(".algo-practice")?.setAttribute("data-state", "busy");
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  missed.push(() => {
    if (!(target instanceof HTMLButtonElement)) target?.dispatchEvent(new Event(type));
    else if (target.isConnected) target.click();
    else /** @type {HTMLElement | null} */ (form.querySelector(".cm-content"))?.focus();
  });
  load();
}

for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll(".algo-solve"))) {
  const follow = () => (form.language.value = chosenLanguage());
  follow();
  addEventListener(LANGUAGE_EVENT, follow, options);
  form.hidden = false;
  for (const type of ["pointermove", "focusin"]) form.addEventListener(type, load, options);
  for (const type of ["click", "change"]) form.addEventListener(type, hold, options);
  form.parentElement?.querySelector(".algo-solutions")?.addEventListener("toggle", load, options);
}
if (document.querySelector(".algo-whole-page") || hasWorkHere()) load();
