// The progress file, as one record in IndexedDB that all tabs, languages and releases share.

const NOTHING = { revision: 0, erasedAt: 0, bytes: new Uint8Array() };
const LONGEST_OPENING = 3000; // milliseconds; a browser that refuses may never say so

function openDatabase() {
  return new Promise((done, fail) => {
    const request = indexedDB.open("robin-hound", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/** Asks the browser not to clear the stars by itself. */
export function askToKeep() {
  navigator.storage?.persist?.().catch(console.warn);
}

export class DeviceStorage {
  trouble = null; // why the browser last refused, in Python's word

  /** It is waited for only once. One that opens late, as on a slow tablet, is used from then on. */
  async open() {
    if (!this.opening) {
      this.opening = openDatabase();
      this.patience = new Promise((_, fail) => setTimeout(fail, LONGEST_OPENING));
    }
    return Promise.race([this.opening, this.patience]);
  }

  /** Resolves to the record as it was. `change` may return new fields, which are written in the same transaction. */
  async use(mode, change, durability = "default") {
    let database;
    try {
      database = await this.open();
      return await new Promise((done, fail) => {
        const transaction = database.transaction("files", mode, { durability });
        const files = transaction.objectStore("files");
        const found = files.get("progress");
        const record = () => ({ ...NOTHING, ...found.result });
        found.onsuccess = () => {
          const changed = change?.(record());
          if (changed) files.put({ ...record(), ...changed }, "progress");
        };
        transaction.oncomplete = () => done(record());
        transaction.onabort = () => fail(transaction.error);
      });
    } catch (error) {
      this.trouble = error?.name === "QuotaExceededError" ? "full" : "device_refused";
      // Safari drops the connection of a page that has slept.
      if (database) this.opening = null;
      return null;
    }
  }

  /** Null if the browser refuses. */
  read() {
    return this.use("readonly");
  }

  /** True if stored, false if another tab came first, null if the browser refuses. */
  async write(bytes, after) {
    const was = await this.use("readwrite", ({ revision }) => revision === after && { revision: after + 1, bytes });
    return was && was.revision === after;
  }

  /** True once it is on the disk. Every tab learns of it by `erasedAt`, however long it has slept. */
  async erase(bytes) {
    const erased = ({ revision, erasedAt }) => ({ revision: revision + 1, erasedAt: Math.max(Date.now(), erasedAt + 1), bytes });
    return Boolean(await this.use("readwrite", erased, "strict"));
  }
}
