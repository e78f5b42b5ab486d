// Runs before the page's own scripts, and lets a test see its workers and their memory.

/** Makes memoryBytes() give the size of the WebAssembly memory of the scope that this runs in. */
function watchMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await real(...args);
      globalThis.memoryBytes = () => (made.instance ?? made).exports.mem.buffer.byteLength;
      return made;
    };
  }
}

function answerProbes() {
  addEventListener("message", (event) => {
    if (!event.data.probe) return;
    event.stopImmediatePropagation();
    event.ports[0].postMessage(globalThis.memoryBytes());
  });
}

watchMemory();
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) =>
  createObjectURL(blob.type.includes("javascript") ? new Blob([`(${watchMemory})();(${answerProbes})();`, blob], blob) : blob);

const probe = (globalThis.probe = {
  started: 0,
  living: new Set(),
  /** What the worker said of the latest whole run. */
  summary: null,
  workerBytes: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      [...probe.living][0].postMessage({ probe: true }, [port2]);
    }),
  /** Sends a request that is not JSON, on which the worker's program panics and exits. */
  crashWorker: () => [...probe.living][0].postMessage({ json: "{", sizes: "[]", bytes: new Uint8Array() }),
});

globalThis.Worker = class extends Worker {
  constructor(script) {
    super(script);
    probe.started++;
    probe.living.add(this);
    this.addEventListener("message", ({ data }) => (probe.summary = JSON.parse(data.json ?? "{}").Summary ?? probe.summary));
  }

  terminate() {
    probe.living.delete(this);
    super.terminate();
  }
};
