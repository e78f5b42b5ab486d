// The code pane: a pile of sheets, of which one shows. The Go side says which; see ui.Editor.
import { element } from "./dom.js";
import { createEditor } from "./editor.js";
import { createListing } from "./listing.js";

/**
 * @typedef {{ line: number, Column: number, EndLine: number, EndColumn: number, Message: string, Severity?: "warning" | "info" }} Problem
 * @typedef {import("./editor-marks.js").Marks & { File: string, Label: string, Java: boolean, Reveal: number, Problems: Problem[] | null, Values: Record<string, string> | null }} Shown
 * @typedef {{ box: HTMLElement, show(file: Shown, fresh: boolean, text?: string): void }} Sheet
 */

/** @param {() => void} f */
const whenIdle = (f) => (globalThis.requestIdleCallback ?? setTimeout)(f);

/**
 * @param {HTMLElement} parent
 * @param {import("./editor.js").Handlers} handlers
 */
export function createCodePane(parent, handlers) {
  /** The editor's is under "", and each listing under its path after a slash. @type {Map<string, Sheet>} */
  const sheets = new Map();
  /** @type {Sheet | undefined} */
  let top;

  /** Listings to lay out when there is time, the shortest last. @type {[key: string, text: string][]} */
  const waiting = [];

  /** @param {string} key @param {string} text */
  function sheetFor(key, text) {
    const known = sheets.get(key);
    if (known) return known;
    const box = parent.appendChild(element("div", "sheet"));
    /** @type {Sheet} */
    const sheet = { box, show: key ? createListing(box, text) : createEditor(box, handlers) };
    sheets.set(key, sheet);
    return sheet;
  }

  function layOutNext() {
    const next = waiting.pop();
    if (!next) return;
    sheetFor(...next).box.firstElementChild?.getBoundingClientRect();
    whenIdle(layOutNext);
  }

  return {
    /** Readies a listing before any step needs it. @param {string} file @param {string} text */
    prepare(file, text) {
      if (waiting.push([`/${file}`, text]) === 1) whenIdle(layOutNext);
      waiting.sort((a, b) => b[1].length - a[1].length);
    },

    /**
     * @param {string} json
     * @param {string} [text] given when the file or its text is not what was shown last
     */
    show(json, text) {
      const file = /** @type {Shown} */ (JSON.parse(json));
      const [was, sheet] = [top, sheetFor(file.Java ? "" : `/${file.File}`, text ?? "")];
      if (sheet !== was) {
        was?.box.classList.remove("shown");
        (top = sheet).box.classList.add("shown");
      }
      sheet.show(file, sheet !== was, text);
    },
  };
}
