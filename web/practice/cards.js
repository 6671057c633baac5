// Inlined in a lesson: marks the cards of the problems that the reader has solved or begun.
import { keyPrefix } from "./keys.js";

const prefix = keyPrefix(new URL(".", location.href));

addEventListener("pageshow", () => {
  const stored = Object.entries(localStorage).flatMap(([key, value]) => (value === "null" ? [] : [key]));
  for (const card of document.querySelectorAll(".algo-card")) {
    /** @param {string} kind */
    const has = (kind) => stored.some((key) => key.startsWith(`${prefix}${kind} ${card.getAttribute("data-name")} `));
    const mark = /** @type {HTMLElement} */ (card.querySelector(".algo-solved"));
    mark.textContent = has("solved") ? "✓ 해결" : has("draft") ? "✎ 작성 중" : "";
  }
});
