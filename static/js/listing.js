// Shows the engine's Go source. Most steps turn to another file, so each is laid out once and kept.
import { goLanguage } from "@codemirror/lang-go";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { element, scrollToLine } from "./dom.js";

/** @typedef {import("./code-pane.js").Shown} Shown */

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @returns a function that marks a line
 */
export function createListing(parent, text) {
  const listing = parent.appendChild(element("div", "listing"));
  function addLine() {
    const added = listing.appendChild(element("div", "line"));
    added.dataset.number = String(listing.childElementCount);
    return added;
  }
  let line = addLine();
  /** @type {Shown | undefined} */
  let shown;
  const source = text.trimEnd();
  highlightCode(
    source,
    goLanguage.parser.parse(source),
    classHighlighter,
    (token, classes) => line.append(/^$|punctuation|operator/.test(classes) ? token : element("span", classes, token)),
    () => (line = addLine()),
  );
  Object.assign(listing, { tabIndex: 0, role: "group" });
  listing.addEventListener("pointerover", ({ target }) => {
    if (target instanceof HTMLSpanElement) target.title = new Map(Object.entries(shown?.Values ?? {})).get(target.textContent) ?? "";
  });

  /** @param {Shown} next @param {boolean} fresh whether the file has just been turned to */
  return (next, fresh) => {
    const [was, marked] = [shown?.Line ?? 0, /** @type {HTMLElement | undefined} */ (listing.children[next.Line - 1])];
    shown = next;
    listing.ariaLabel = next.Label;
    listing.children[was - 1]?.classList.remove("running", "waiting");
    marked?.classList.add(next.Innermost ? "running" : "waiting");
    if (!marked || (!fresh && next.Line === was)) return;
    requestAnimationFrame(() => {
      const { offsetTop: top, offsetHeight: height } = marked;
      scrollToLine(listing, top, top + height, fresh ? "center" : "nearest", 2 * line.offsetHeight);
    });
  };
}
