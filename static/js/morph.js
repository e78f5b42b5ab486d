import morphdom from "morphdom";

/** @type {WeakMap<Element, string | null>} */
const followed = new WeakMap();
/** @type {Set<HTMLElement>} */
const changed = new Set();

/**
 * Makes an element's content match some markup, keeping focus, scrolling and half-typed fields.
 * @param {HTMLElement} element
 * @param {string} markup
 */
export function morph(element, markup) {
  const wanted = /** @type {HTMLElement} */ (element.cloneNode(false));
  wanted.innerHTML = markup;
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: needsUpdate });
  if (changed.size === 0) requestAnimationFrame(follow);
  changed.add(element);
}

/**
 * An element is left alone if its markup is unchanged, whatever the user has typed into it.
 * @param {Element} from
 * @param {Element} to
 */
function needsUpdate(from, to) {
  return !from.isEqualNode(to);
}

/** Scrolls to each element that has newly been marked data-follow. It waits for the frame's own layout. */
function follow() {
  for (const element of changed) {
    const target = element.querySelector("[data-follow]");
    const mark = target && `${target.getAttribute("data-follow")} ${target.textContent}`;
    if (target && mark !== followed.get(element)) reveal(target);
    followed.set(element, mark);
  }
  changed.clear();
}

/** On a phone the page must not jump at each step, so there only a row of tabs scrolls. @param {Element} target */
function reveal(target) {
  const tabs = target.closest(".tabs");
  if (innerWidth > 900) target.scrollIntoView({ block: "nearest" });
  else if (tabs) tabs.scrollLeft += target.getBoundingClientRect().left - tabs.getBoundingClientRect().left;
}
