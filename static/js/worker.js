// Boots the worker's Go program. Messages wait until it listens.
import "wasm_exec.js";

/** @type {unknown[]} */
const early = [];
/** @type {(message: unknown) => void} */
let deliver = (message) => void early.push(message);
const turns = new MessageChannel();

Object.assign(globalThis, {
  /** @param {typeof deliver} listener */
  mrplayListen(listener) {
    deliver = listener;
    early.splice(0).forEach((message) => listener(message));
  },
  /** Resolves after one turn of the event loop, without a timer's delay. */
  mrplayYield: () =>
    new Promise((resolve) => {
      turns.port1.onmessage = resolve;
      turns.port2.postMessage(null);
    }),
});

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("it ran out of memory, or met a fault");
}

/** @param {unknown} why */
const die = (why) => postMessage({ died: why instanceof Error ? why.message : String(why) });

onmessage = ({ data }) => ("module" in data ? run(data.module).catch(die) : deliver(data));
onunhandledrejection = ({ reason }) => die(reason);
