// All that the page asks of its server.

/**
 * Fetches one of the site's files, which index.html lists. In mrplay.html it is a gzipped data: URL.
 * @param {string} id
 * @param {string} type given here, because not every host knows WebAssembly's
 */
export async function asset(id, type) {
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById(id));
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${href} could not be fetched (${response.status})`);
  if (response.headers.get("Content-Type") === type) return response; // the browser may have it compiled already
  const body = href.startsWith("data:") ? response.body?.pipeThrough(new DecompressionStream("gzip")) : response.body;
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * Asks the short-link service. See ui.Web.
 * @param {string} path
 * @param {string} token
 * @param {Uint8Array<ArrayBuffer>} body
 */
export async function request(path, token, body) {
  const post = body.length > 0 ? { method: "POST", headers: { Authorization: `Bearer ${token}` }, body } : {};
  const response = await fetch(path, { ...post, signal: AbortSignal.timeout(60_000) });
  return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
}

/** Keeps a copy of the site for use with no network, where the browser allows: over HTTPS, and on loopback. */
export async function keepOffline() {
  try {
    if (location.protocol !== "file:") await navigator.serviceWorker?.register("service-worker.js");
  } catch {
    // A private window or a sandboxed frame refuses, and the page works there all the same.
  }
}
