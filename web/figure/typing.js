// One-line boxes. What is typed counts on Enter, on leaving the box, and before any other action.
import { element, textWidth } from "./dom.js";

/** @typedef {{node: HTMLInputElement, show: (value: string) => void}} Box */

const TYPING = "data-typing";

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {(value: string) => void} send
 * @returns {Box}
 */
export function lineBox(attributes, send) {
  const node = element("input", { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
  const commit = () => {
    if (!node.hasAttribute(TYPING)) return;
    node.removeAttribute(TYPING);
    send(node.value.normalize("NFC"));
  };
  node.addEventListener("input", () => node.setAttribute(TYPING, ""));
  node.addEventListener("change", commit);
  node.addEventListener("blur", commit);
  node.addEventListener("keydown", (event) => event.key === "Enter" && commit());
  return {
    node,
    show(value) {
      if (node.hasAttribute(TYPING)) return;
      node.value = value;
      // In ems, as a phone sets it larger.
      node.style.width = `calc(max(3ch, ${textWidth(value, "100px system-ui") / 100}em) + 3ch)`;
    },
  };
}

/**
 * A box for a whole number. Its type is text, since a number input rounds past 2^53.
 * @param {import("./dom.js").Attributes} attributes
 * @param {(value: string) => void} send
 * @returns {Box}
 */
export function numberBox(attributes, send) {
  return lineBox({ inputmode: "numeric", ...attributes }, (value) => send(value.normalize("NFKC").replace("−", "-")));
}

/** @param {HTMLElement} root */
export function commitTyping(root) {
  for (const box of root.querySelectorAll(`[${TYPING}]`)) box.dispatchEvent(new Event("change"));
}

/**
 * Makes a click on a button send what was typed, and then the button's own action.
 * @param {HTMLElement} root
 */
export function commitBeforeButtons(root) {
  /** @param {Event} event */
  const pressedWhileTyping = ({ target }) => (target instanceof HTMLButtonElement && root.querySelector(`[${TYPING}]`) ? target : undefined);
  // Leaving the box this early would redraw the figure, and could move the button from under the pointer.
  root.addEventListener("mousedown", (event) => pressedWhileTyping(event) && event.preventDefault());
  root.addEventListener("click", (event) => pressedWhileTyping(event)?.focus(), { capture: true });
}
