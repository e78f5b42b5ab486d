// Times the page from inside, so that the DevTools protocol's delays do not count.
// A time ends once the change is laid out; the wait for the screen's next refresh is not in it.
const stopwatch = {
  /** Resolves with the time at which a selector matches. */
  until: (selector) =>
    new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        document.documentElement.getBoundingClientRect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    }),

  ready: () => stopwatch.until("html:is([data-state=ready], [data-state=error])"),

  press: (key, ctrlKey = false) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true })),

  seek(share) {
    const slider = document.querySelector("[data-testid=timeline]");
    slider.value = Math.round(share * slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  },

  /** Times an action, from a page that has painted what came before. */
  async time(action) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    action();
    return (await stopwatch.ready()) - start;
  },

  /** Times the next drop: until the first step, and until the output can be downloaded. */
  async drop() {
    const start = await new Promise((resolve) => addEventListener("drop", (event) => resolve(event.timeStamp), { capture: true, once: true }));
    await stopwatch.until("html[data-state=running]");
    const first = await stopwatch.ready();
    stopwatch.press("End");
    return [first - start, (await stopwatch.ready()) - start];
  },

  /** Times the worker's answer to the page's next request. */
  request: () =>
    new Promise((resolve) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...args) {
        const start = performance.now();
        Worker.prototype.postMessage = post;
        this.addEventListener("message", (event) => resolve(event.timeStamp - start), { once: true });
        post.apply(this, args);
      };
    }),
};
globalThis.stopwatch = stopwatch;
stopwatch.loaded = stopwatch.until("html[data-state=ready] [data-testid=timeline]");
