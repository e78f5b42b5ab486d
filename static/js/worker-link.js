/**
 * Starts the worker at once, so that it loads beside the page's own program.
 * @param {string} script
 * @param {Promise<WebAssembly.Module>} module compiled once, so that a restart is quick
 * @returns a function that connects the page to it
 */
export function startWorker(script, module) {
  /** What it says before the page listens. @type {unknown[]} */
  const early = [];
  /** @type {(message: unknown) => void} */
  let onMessage = (message) => void early.push(message);
  /** @type {(why: string) => void} */
  let onDeath = () => {};
  let worker = spawn();

  function spawn() {
    const own = new Worker(script);
    /** @param {unknown} why */
    const die = (why) => {
      if (own === worker) onDeath(String(why));
    };
    own.onmessage = ({ data }) => ("died" in data ? die(data.died) : own === worker && onMessage(data));
    own.onerror = (event) => die(event.message || "its script did not load");
    module.then((compiled) => own.postMessage({ module: compiled }), die);
    return own;
  }

  function restart() {
    worker.terminate();
    worker = spawn();
  }

  /**
   * @param {typeof onMessage} message
   * @param {typeof onDeath} death
   */
  return (message, death) => {
    [onMessage, onDeath] = [message, death];
    queueMicrotask(() => early.splice(0).forEach((said) => message(said))); // once the page's program waits
    module.catch(restart); // a failure from before now went unheard
    return {
      restart,
      postMessage: (/** @type {unknown} */ data, /** @type {Transferable[]} */ transfer) => worker.postMessage(data, transfer),
    };
  };
}
