// Keeps saved files in IndexedDB. A shelf is one game's save folder, and is read when it is first used.
// What changes together is stored in one transaction, and other tabs are told, so all see whole files as they would on a disk.

const STORE_VERSION = 1;
const RETRY_MS = 3000;

const shelfOf = (path) => path.match(/^\/saves\/love\/([^/]+)/)?.[1];

const settled = (request, event = "onsuccess") => new Promise((resolve, reject) => {
  request[event] = () => resolve(request.result);
  request.onerror = request.onabort = (failure) => reject(failure.target.error);
});

class Store {
  #database = null;
  #shelves = new Map(); // by name: "read", "unreadable", or the promise of one of those
  #changed = new Set();
  #writing = false;
  #failing = false;
  #tabs = new BroadcastChannel("hotdeck");

  // entries maps each path to {data, size, time}, where a folder has no data.
  constructor(entries, tell) {
    Object.assign(this, { entries, tell });
    this.#tabs.onmessage = async ({ data: records }) => {
      for (const [path, record] of records) {
        if (!this.#shelves.has(shelfOf(path))) continue;
        if (this.reading(path)) await this.reading(path);
        if (!this.#changed.has(path)) this.#take(path, record);
      }
    };
    addEventListener("pagehide", () => this.#write());
  }

  // reading returns a promise if the path's shelf has yet to be read.
  reading(path) {
    const shelf = shelfOf(path);
    if (shelf && !this.#shelves.has(shelf)) this.#shelves.set(shelf, this.#read(shelf).then((state) => this.#shelves.set(shelf, state)));
    const state = this.#shelves.get(shelf);
    return state instanceof Promise ? state : null;
  }

  // change has the path stored as soon as the game next waits. A shelf that could not be read is never written over.
  change(path) {
    if (this.#shelves.get(shelfOf(path)) !== "read") return;
    if (this.#changed.size === 0) queueMicrotask(() => this.#writing || this.#write());
    this.#changed.add(path);
  }

  #take(path, record) {
    if (record) this.entries.set(path, { path, data: record.data, size: record.data?.length ?? 0, time: record.time });
    else this.entries.delete(path);
  }

  async #open() {
    const request = indexedDB.open("hotdeck", STORE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const database = await settled(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = null;
    };
    return (this.#database = database);
  }

  async #read(shelf) {
    try {
      const files = (this.#database ?? await this.#open()).transaction("files").objectStore("files");
      for (const record of await settled(files.getAll(IDBKeyRange.bound([shelf], [shelf, []])))) this.#take(record.path, record);
      return "read";
    } catch (error) {
      const why = error?.name === "VersionError" ? "The saves here need a newer version of this game" : "The browser refuses this page its storage";
      this.tell(`${why}, so nothing is saved. You can play until the page closes.`);
      return "unreadable";
    }
  }

  async #write() {
    if (this.#changed.size === 0) return;
    const records = [...this.#changed].map((path) => {
      const entry = this.entries.get(path);
      return [path, entry && { path, data: entry.data?.slice(0, entry.size), time: entry.time }];
    });
    this.#changed.clear();
    this.#writing = true;
    try {
      await this.#commit(records);
      this.#tabs.postMessage(records);
      if (this.#failing) this.tell("");
      this.#failing = false;
    } catch (error) {
      const why = error?.name === "QuotaExceededError" ? "The browser's storage is full" : "The browser's storage has failed";
      if (!this.#failing) this.tell(`${why}. Play goes on, and is saved as soon as it can be.`);
      this.#failing = true;
      for (const [path] of records) this.#changed.add(path);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#writing = false;
    this.#write();
  }

  async #commit(records) {
    const transaction = (this.#database ?? await this.#open()).transaction("files", "readwrite", { durability: "strict" });
    const files = transaction.objectStore("files");
    for (const [path, record] of records) {
      if (record) files.put(record, [shelfOf(path), path]);
      else files.delete([shelfOf(path), path]);
    }
    transaction.commit(); // now, in case the page is closing
    await settled(transaction, "oncomplete");
  }
}
