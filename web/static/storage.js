// The progress file, as one record in IndexedDB that all tabs, languages and releases share.

const NOTHING = { revision: 0, bytes: new Uint8Array() };
const LONGEST_OPENING = 3000; // milliseconds; a browser that refuses may never say so
const BOOKMARK = `robin-hound ${location.pathname}`;

function openDatabase() {
  return new Promise((done, fail) => {
    const request = indexedDB.open("robin-hound", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

export class DeviceStorage {
  /** It is waited for only once. One that opens late, as on a slow tablet, is used from then on. */
  async open() {
    if (!this.opening) {
      this.opening = openDatabase();
      this.patience = new Promise((_, fail) => setTimeout(fail, LONGEST_OPENING));
    }
    return Promise.race([this.opening, this.patience]);
  }

  /** Resolves to the record as it was. `change` may return another, which is written in the same transaction. */
  async use(mode, change) {
    let database;
    try {
      database = await this.open();
      return await new Promise((done, fail) => {
        const transaction = database.transaction("files", mode);
        const files = transaction.objectStore("files");
        const found = files.get("progress");
        found.onsuccess = () => {
          const fresh = change?.(found.result ?? NOTHING);
          if (fresh) files.put(fresh, "progress");
        };
        transaction.oncomplete = () => done(found.result ?? NOTHING);
        transaction.onabort = () => fail(transaction.error);
      });
    } catch {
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

  /** Where this tab is, for after a reload. */
  get bookmark() {
    try {
      return JSON.stringify(JSON.parse(sessionStorage.getItem(BOOKMARK)));
    } catch {
      return "null";
    }
  }

  set bookmark(written) {
    try {
      sessionStorage.setItem(BOOKMARK, written);
    } catch {
      // All works but coming back after a reload.
    }
  }
}
