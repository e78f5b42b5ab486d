// Boots the page's Go program, and gives it what Go cannot reach cheaply.
import "wasm_exec.js";
import { createCodePane } from "./code-pane.js";
import { decode, download, listDropped, listPicked } from "./files.js";
import { morph } from "./morph.js";
import { keepOffline, request } from "./network.js";
import * as store from "./store.js";

/**
 * Reads a preference, after setting it if a value is given. Without storage it is empty.
 * @param {string} name
 * @param {string} [value]
 */
function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`mrplay.${name}`, value);
    return localStorage.getItem(`mrplay.${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {() => void} f called once the page has left its state "loading" */
function afterLoading(f) {
  const observer = new MutationObserver(() => {
    if (document.documentElement.dataset.state === "loading") return;
    observer.disconnect();
    f();
  });
  observer.observe(document.documentElement, { attributeFilter: ["data-state"] });
}

async function boot() {
  const go = new Go();
  const early = /** @type {import("./early.js").Early} */ (Reflect.get(globalThis, "mrplayEarly"));
  const [page, connectWorker] = await Promise.all([early.page, early.connectWorker]);
  afterLoading(keepOffline); // sooner it would slow the first run, and later the user's first steps
  Object.assign(globalThis, {
    mrplay: { connectWorker, createCodePane, decode, download, listDropped, listPicked, morph, preference, request, store },
  });
  await go.run(await WebAssembly.instantiate(page, go.importObject));
  throw new Error("the page's program has ended");
}

document.documentElement.dataset.theme = preference("theme") || "light";
document.documentElement.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));
boot().catch((/** @type {unknown} */ error) => {
  document.documentElement.dataset.state = "error";
  const message = /** @type {HTMLElement} */ (document.getElementById("broken"));
  message.append(String(error));
  message.hidden = false;
});
