// Starts the downloads and the worker, without waiting for the page's much larger script.
// A preload link would start them as soon, but the browser then copies each program once more.
import { asset } from "./network.js";
import { startWorker } from "./worker-link.js";

const module = WebAssembly.compileStreaming(asset("worker-wasm", "application/wasm"));
const page = WebAssembly.compileStreaming(asset("page-wasm", "application/wasm"));

/** Held in memory, the script can restart the worker after the server has gone or been updated. */
const script = asset("worker-js", "text/javascript").then((response) => response.blob());

const early = { module, page, connectWorker: script.then((blob) => startWorker(URL.createObjectURL(blob), module)) };
Promise.allSettled(Object.values(early)); // main.js reports what fails
Object.assign(globalThis, { mrplayEarly: early });

/** @typedef {typeof early} Early */
