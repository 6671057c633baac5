// The code editor, and the same without editing for the model solutions.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { SOURCES } from "./sources.js";

/** @import { Language } from "./types.js" */

const GRAMMARS = { python, cpp, java, go };

// The figures' colours, which follow the page's theme.
const look = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--algo-purple)" },
      { tag: [tags.string, tags.character], color: "var(--algo-green)" },
      { tag: [tags.number, tags.bool, tags.null], color: "color-mix(in srgb, var(--algo-orange) 85%, var(--algo-ink))" },
      { tag: [tags.typeName, tags.function(tags.definition(tags.variableName))], color: "var(--algo-blue)" },
      { tag: tags.comment, color: "var(--algo-muted)" },
    ]),
  ),
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--algo-ink)" },
    ".cm-gutters": { border: "none", background: "var(--algo-wash)", color: "var(--algo-muted)" },
    ".algo-fault": { background: "var(--algo-red-soft)", boxShadow: "inset 3px 0 var(--algo-red)" },
    ".algo-fault *": { color: "inherit" },
  }),
  lineNumbers(),
  // Code pasted from a web page often holds spaces that a compiler refuses.
  highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
];

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const setFault = StateEffect.define();

/** The line that a result points at, until the code changes. */
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, state }) {
    const effect = effects.find((each) => each.is(setFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    return Decoration.set(effect.value ? Decoration.line({ class: "algo-fault" }).range(state.doc.line(effect.value).from) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {import("@codemirror/view").Command} */
function indent(view) {
  const { state } = view;
  if (!state.selection.main.empty) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), { scrollIntoView: true, userEvent: "input" });
  return true;
}

export class Editor {
  view;
  #extensions;
  /** Tab passes through until the reader works in the editor, and again after Escape. */
  #takesTab = false;

  /**
   * @param {HTMLElement} parent
   * @param {{ onChange: () => void, onRun: () => void }} listeners
   */
  constructor(parent, { onChange, onRun }) {
    this.view = new EditorView({ parent });
    this.#extensions = [
      look,
      fault,
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([
        { key: "Tab", run: (view) => this.#takesTab && indent(view), shift: (view) => this.#takesTab && indentLess(view) },
        { key: "Mod-Enter", run: () => (onRun(), true) },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    const { contentDOM } = this.view;
    contentDOM.addEventListener("pointerdown", () => (this.#takesTab = true));
    contentDOM.addEventListener("blur", () => (this.#takesTab = false));
    contentDOM.addEventListener("keydown", ({ key }) => {
      if (key !== "Tab" && key !== "Shift") this.#takesTab = key !== "Escape";
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Starts on another draft, which undoing does not leave.
   * @param {Language} language
   * @param {string} doc
   */
  open(language, doc) {
    const label = EditorView.contentAttributes.of({ tabindex: "0", "aria-label": `${SOURCES[language].label} 코드` });
    // New lines follow a loaded file's own indentation, which Python insists on.
    const unit = indentUnit.of(/^(\t| {2}(?=\S)| {4})/m.exec(doc)?.[0] ?? (language === "go" ? "\t" : "    "));
    const blank = /^[ \t]+$/m.exec(doc);
    const selection = { anchor: blank ? blank.index + blank[0].length : doc.length };
    this.view.setState(EditorState.create({ doc, selection, extensions: [this.#extensions, GRAMMARS[language](), unit, label] }));
  }

  /** @param {number} [line] from 1; none clears the mark */
  markFault(line) {
    const { state, scrollDOM } = this.view;
    const known = line && line > 0 ? Math.min(line, state.doc.lines) : undefined;
    this.view.dispatch({ effects: setFault.of(known) });
    // Only the editor scrolls, so that the page stays on the result.
    if (known) scrollDOM.scrollTop = this.view.lineBlockAt(state.doc.line(known).from).top - scrollDOM.clientHeight / 2;
  }
}

/**
 * @param {Language} language
 * @param {string} doc
 * @returns {HTMLElement}
 */
export function codeView(language, doc) {
  const label = EditorView.contentAttributes.of({ "aria-label": `${SOURCES[language].label} 모범 풀이`, tabindex: "0" });
  return new EditorView({ doc, extensions: [look, GRAMMARS[language](), EditorState.readOnly.of(true), EditorView.editable.of(false), label] }).dom;
}
