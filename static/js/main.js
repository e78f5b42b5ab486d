// Boots the page's Go program, and gives it what Go cannot reach cheaply.
import "wasm_exec.js";
import { createEditor } from "./editor.js";
import { decode, download, listDropped, listPicked } from "./files.js";
import { morph } from "./morph.js";
import * as store from "./store.js";
import { startWorker } from "./worker-link.js";

/**
 * Returns the address of one of the site's files, which index.html lists.
 * @param {string} name
 */
const asset = (name) => /** @type {HTMLLinkElement} */ (document.getElementById(name)).href;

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

async function boot() {
  const go = new Go();
  const page = WebAssembly.instantiateStreaming(fetch(asset("page-wasm")), go.importObject);
  const connectWorker = startWorker(asset("worker-js"), WebAssembly.compileStreaming(fetch(asset("worker-wasm"))));
  Object.assign(globalThis, {
    mrplay: { connectWorker, createEditor, decode, download, listDropped, listPicked, morph, preference, store },
  });
  await go.run((await page).instance);
  throw new Error("the page's program has ended");
}

document.documentElement.dataset.theme = preference("theme") || "light";
boot().catch((/** @type {unknown} */ error) => {
  document.documentElement.dataset.state = "error";
  const message = /** @type {HTMLElement} */ (document.getElementById("broken"));
  message.append(String(error));
  message.hidden = false;
});
