// Keeps workspaces in IndexedDB: a record each, and their data files under [key, file ID].
import { openDB } from "idb";

/** @typedef {{ key: string, title: string, revision: number, manifest: string }} Stored */

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

const database = () =>
  (opened ??= openDB("mrplay", 1, {
    upgrade(db) {
      db.createObjectStore("workspaces", { keyPath: "key" });
      db.createObjectStore("files");
    },
  }));

/** @param {string} key */
const filesOf = (key) => IDBKeyRange.bound([key], [key, []]);

/** @param {IDBValidKey[]} keys */
const idsOf = (keys) => keys.map((key) => /** @type {string[]} */ (key)[1]);

export const list = async () => (await database()).getAll("workspaces");

/** @param {string} key */
export async function load(key) {
  const tx = (await database()).transaction(["workspaces", "files"]);
  const files = tx.objectStore("files");
  const [record, keys, contents] = await Promise.all([
    tx.objectStore("workspaces").get(key),
    files.getAllKeys(filesOf(key)),
    files.getAll(filesOf(key)),
  ]);
  return record && { record, ids: idsOf(keys), contents };
}

/**
 * Stores the next revision, all or nothing. It returns false if the stored revision is not this one.
 * @param {Stored} record
 * @param {string} idList the IDs of its files, as JSON
 * @param {(index: number) => Uint8Array} bytesOf asked only for the files that are not stored yet
 */
export async function put(record, idList, bytesOf) {
  const tx = (await database()).transaction(["workspaces", "files"], "readwrite");
  const write = async () => {
    const [workspaces, files] = [tx.objectStore("workspaces"), tx.objectStore("files")];
    /** @type {Stored | undefined} */
    const old = await workspaces.get(record.key);
    if (old && old.revision !== record.revision) return false;
    const stale = new Set(idsOf(await files.getAllKeys(filesOf(record.key))));
    const ids = /** @type {string[]} */ (JSON.parse(idList));
    await Promise.all([
      ...ids.map((id, i) => stale.delete(id) || files.put(bytesOf(i), [record.key, id])),
      ...[...stale].map((id) => files.delete([record.key, id])),
      workspaces.put({ ...record, revision: record.revision + 1 }),
    ]);
    return true;
  };
  return (await Promise.all([write(), tx.done]))[0];
}

/** @param {string} key */
export async function remove(key) {
  const tx = (await database()).transaction(["workspaces", "files"], "readwrite");
  await Promise.all([tx.objectStore("workspaces").delete(key), tx.objectStore("files").delete(filesOf(key)), tx.done]);
}
