// Gets files in and out of the browser.

/** @typedef {{ path: string, file: File }} Found */

/** Reading files in batches, side by side, is several times faster than one at a time. */
const batchSize = 250;

/** @param {Found[]} found */
function listing(found) {
  return {
    json: JSON.stringify(found.map(({ path, file }) => ({ Path: path, Size: file.size }))),
    /** @param {string} indexes as JSON */
    read(indexes) {
      const files = /** @type {number[]} */ (JSON.parse(indexes)).map((i) => found[i].file);
      const batches = [];
      for (let at = 0; at < files.length; at += batchSize) batches.push(new Blob(files.slice(at, at + batchSize)).arrayBuffer());
      return Promise.all(batches.map(async (batch) => new Uint8Array(await batch)));
    },
  };
}

/** @param {HTMLInputElement} input */
export async function listPicked(input) {
  const found = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  input.value = "";
  return listing(found);
}

/** The size that a system gives for a folder of up to a hundred files or so. */
const smallFolder = 4096;

/**
 * Chromium opens files three times as fast by their handles. Those leave some names out, and for a
 * system folder it shows a refusal, so they are only a shortcut, and only into large folders.
 * @param {DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle> }} item
 * @param {string} path
 * @param {number} most
 */
async function handlesIn(item, path, most) {
  /** @type {[path: string, handle: FileSystemFileHandle][]} */
  const found = [];
  if (!item.getAsFileSystemHandle || !isSecureContext || origin === "null" || self !== top) return found;
  try {
    for await (const handle of (await item.getAsFileSystemHandle()).values()) {
      if (handle instanceof FileSystemFileHandle && found.push([`${path}/${handle.name}`, handle]) > most) break;
    }
  } catch {
    // The files are opened the slow way.
  }
  return found;
}

/**
 * Lists a drop's files and all that is in its folders.
 * @param {DataTransfer} transfer
 * @param {number} most Past so many files the walk stops, and the listing holds only their names.
 */
export async function listDropped(transfer, most) {
  /** @type {Found[]} */
  const loose = [];
  /** @type {FileSystemDirectoryEntry[]} */
  const folders = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(/** @type {FileSystemDirectoryEntry} */ (entry));
    else if (file) loose.push({ path: file.name, file });
  }
  const isOneLargeFolder = transfer.items.length === 1 && folders.length === 1 && transfer.files[0]?.size > smallFolder;
  const shortcut = isOneLargeFolder ? handlesIn(transfer.items[0], folders[0].fullPath, most) : [];
  /** @type {FileSystemFileEntry[]} */
  const entries = [];
  for (const folder of folders) {
    const reader = folder.createReader();
    while (entries.length <= most) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) break;
      for (const entry of batch) {
        if (entry.isDirectory) folders.push(/** @type {FileSystemDirectoryEntry} */ (entry));
        else entries.push(/** @type {FileSystemFileEntry} */ (entry));
      }
    }
  }
  const tooMany = entries.length > most;
  const handles = new Map(await shortcut);
  /** @param {FileSystemFileEntry} entry @returns {Promise<File>} */
  const open = (entry) => handles.get(entry.fullPath)?.getFile() ?? new Promise((resolve, reject) => entry.file(resolve, reject));
  const inside = entries.map(async (entry) => ({ path: entry.fullPath.slice(1), file: tooMany ? new File([], "") : await open(entry) }));
  return listing([...loose, ...(await Promise.all(inside))]);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
export const decode = (bytes, encoding) => new TextDecoder(encoding).decode(bytes);
