// What the editor and the listings share.

/** @param {string} tag @param {string} className */
export const element = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

/**
 * Scrolls one element and not the page, which on a phone would jump at each step.
 * @param {HTMLElement} scroller
 * @param {number} top of the line
 * @param {number} bottom
 * @param {string} place "start", "center" or "nearest"
 * @param {number} margin to keep in view around it
 */
export function scrollToLine(scroller, top, bottom, place, margin) {
  const { scrollTop, clientHeight } = scroller;
  const nearest = Math.min(Math.max(scrollTop, bottom + margin - clientHeight), top - margin / 2);
  scroller.scrollTop = place === "start" ? top : place === "center" ? (top + bottom - clientHeight) / 2 : nearest;
}
