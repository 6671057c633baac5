// The row of keys that a phone's keyboard lacks or buries.
import { insertBracket } from "@codemirror/autocomplete";
import { indentLess, indentMore, undo } from "@codemirror/commands";
import { button } from "../figure/dom.js";

/** @import { EditorView } from "@codemirror/view" */

const SIGNS = `()[]{}:;=<>+-*/%"'_#&|!`;

/**
 * @param {EditorView} view
 * @returns {HTMLButtonElement[]}
 */
export function typingKeys(view) {
  /** @type {(label: string, name: string | undefined, command: (view: EditorView) => void) => HTMLButtonElement} */
  const key = (label, name, command) => {
    const press = () => {
      command(view);
      view.focus();
    };
    // A keyboard has these keys already, so Tab skips them.
    const node = button(label, press, { "aria-label": name, tabindex: -1 });
    // Taking the focus would close the phone's keyboard.
    node.addEventListener("mousedown", (event) => event.preventDefault());
    return node;
  };
  /** @param {string} sign */
  const type = (sign) => view.dispatch(insertBracket(view.state, sign) ?? view.state.update(view.state.replaceSelection(sign), { scrollIntoView: true, userEvent: "input.type" }));
  return [
    key("⇥", "들여쓰기", indentMore),
    key("⇤", "내어쓰기", indentLess),
    ...[...SIGNS].map((sign) => key(sign, undefined, () => type(sign))),
    key("↶", "실행 취소", undo),
  ];
}
