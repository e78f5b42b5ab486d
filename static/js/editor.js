// Binds CodeMirror, for the user's Java.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import { element, scrollToLine } from "./dom.js";
import { breakpointsOf, marks, setMarks } from "./editor-marks.js";

/**
 * @typedef {import("./code-pane.js").Problem} Problem
 * @typedef {import("./code-pane.js").Shown} Shown
 * @typedef {{ edit(file: string, text: string, breakpoints: string): void, toggle(file: string, line: number): void, condition(): void }} Handlers
 */

// The content security policy allows no style element, so CodeMirror's rules go into a constructed sheet.
const sheet = new CSSStyleSheet();
/** @type {Set<StyleModule>} */
const mounted = new Set();
document.adoptedStyleSheets = [sheet];
StyleModule.mount = (_, modules) => {
  const before = mounted.size;
  [modules].flat().forEach((module) => mounted.add(module));
  if (mounted.size > before) sheet.replaceSync([...mounted].map((module) => module.getRules()).join("\n"));
};

/**
 * @param {HTMLElement} parent
 * @param {Handlers} handlers
 * @returns a function that shows a file
 */
export function createEditor(parent, handlers) {
  const view = new EditorView({ parent });
  /** Each file keeps its undo history and its place while another is shown. @type {Map<string, { state: EditorState, place: import("@codemirror/state").StateEffect<unknown> }>} */
  const states = new Map();
  /** @type {Shown | undefined} */
  let shown;

  /** @param {Shown} file @param {string} doc */
  const newState = (file, doc) => EditorState.create({ doc, extensions: [looks(file), valueTips(() => shown), editing(file, handlers)] });

  /**
   * @param {Shown} next
   * @param {boolean} fresh whether a listing was shown last
   * @param {string} [text] given unless it is what was shown last
   */
  return (next, fresh, text) => {
    const [was, scroll] = [shown, /** @type {import("@codemirror/state").StateEffect<unknown>[]} */ ([])];
    const turned = text !== undefined && (next.File !== was?.File || view.state.doc.toString() !== text);
    if (turned) {
      if (was) states.set(was.File, { state: view.state, place: view.scrollSnapshot() });
      const kept = states.get(next.File);
      const isKept = kept?.state.doc.toString() === text;
      view.setState(isKept ? kept.state : newState(next, text));
      scroll[0] = isKept ? kept.place : pastImports(text);
    }
    shown = next;
    const line = next.Reveal || next.Line;
    const moved = turned || fresh || line !== (was?.Reveal || was?.Line);
    if (moved && line > 0 && line <= view.state.doc.lines) scroll[0] = reveal(view, line, turned || fresh);
    const problemsChanged = turned || JSON.stringify(next.Problems) !== JSON.stringify(was?.Problems);
    view.dispatch({ effects: [setMarks.of(next), ...scroll] }, problemsChanged ? diagnose(view.state, next.Problems ?? []) : {});
  };
}

/** @param {Shown} file */
const looks = (file) => [
  marks,
  EditorView.lineWrapping,
  EditorView.scrollHandler.of(scrollAlone),
  syntaxHighlighting(classHighlighter),
  EditorState.tabSize.of(4),
  EditorView.contentAttributes.of({ "aria-label": file.Label, tabindex: "0" }),
];

/** @param {Shown} file @param {Handlers} handlers */
function editing(file, handlers) {
  /** @param {EditorView} view @param {number} at */
  const toggle = (view, at) => (handlers.toggle(file.File, view.state.doc.lineAt(at).number), true);
  return [
    lineNumbers({
      domEventHandlers: {
        mousedown: (view, line, event) => /** @type {MouseEvent} */ (event).button === 0 && toggle(view, line.from),
        contextmenu: () => (handlers.condition(), true),
      },
    }),
    java(),
    history(),
    bracketMatching(),
    indentOnInput(),
    keymap.of([
      ...searchKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
      { key: "F9", run: (view) => toggle(view, view.state.selection.main.head) },
      { key: "Escape", run: (view) => (view.contentDOM.blur(), true) },
    ]),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) handlers.edit(file.File, state.doc.toString(), JSON.stringify(breakpointsOf(state)));
    }),
  ];
}

/**
 * Scrolls a line into view with some lines around it, or to the middle of a file that has just been turned to.
 * @param {EditorView} view @param {number} line @param {boolean} fresh
 */
const reveal = (view, line, fresh) =>
  EditorView.scrollIntoView(view.state.doc.line(line).from, { y: fresh ? "center" : "nearest", yMargin: 2 * view.defaultLineHeight });

/**
 * Scrolls the editor alone, except that typing scrolls the page too.
 * @param {EditorView} view @param {{ head: number }} range @param {{ y: string, yMargin: number }} options
 */
function scrollAlone(view, { head }, { y, yMargin }) {
  if (view.hasFocus) return false;
  const { top, bottom } = view.lineBlockAt(head);
  scrollToLine(view.scrollDOM, top, bottom, y, yMargin);
  return true;
}

/** @param {string} text */
const pastImports = (text) => EditorView.scrollIntoView(/^[^]*^import .*\n+/m.exec(text.replaceAll("\r", ""))?.[0].length ?? 0, { y: "start" });

/** Shows the value of the variable under the pointer. @param {() => Shown | undefined} current */
const valueTips = (current) =>
  hoverTooltip(({ state }, pos) => {
    const word = state.wordAt(pos);
    const value = word && new Map(Object.entries(current()?.Values ?? {})).get(state.sliceDoc(word.from, word.to));
    if (!word || !value) return null;
    const dom = element("div", "value-tip", value);
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  });

/** @param {EditorState} state @param {Problem[]} problems */
function diagnose(state, problems) {
  /** @param {number} number @param {number} column */
  const offset = (number, column) => {
    const line = state.doc.line(Math.max(1, Math.min(number || 1, state.doc.lines)));
    return Math.min(line.from + Math.max(0, column - 1), line.to);
  };
  /** A problem with no column marks its line's code. @param {Problem} p */
  const range = (p) => {
    const from = offset(p.line, p.Column);
    const line = state.doc.lineAt(from);
    return p.Column ? { from, to: Math.max(from, offset(p.EndLine, p.EndColumn)) } : { from: line.to - line.text.trimStart().length, to: line.to };
  };
  return setDiagnostics(
    state,
    problems.map((p) => ({ ...range(p), severity: p.Severity ?? "error", message: p.Message })),
  );
}
