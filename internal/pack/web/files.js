// The part of Node's fs that Go's package os calls, over files in memory. So the runtime saves with the code that a desktop uses.
// Once a shelf has been read, each call answers at once.

const FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
const [FOLDER_MODE, FILE_MODE] = [0o40755, 0o100644];

function refuse(code) {
  throw Object.assign(new Error(code), { code });
}

function cleanPath(path) {
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return "/" + parts.join("/");
}

const parentOf = (path) => path.slice(0, path.lastIndexOf("/")) || "/";

function resize(entry, size) {
  if (size > entry.data.length) {
    const larger = new Uint8Array(Math.max(size, 2 * entry.data.length));
    larger.set(entry.data);
    entry.data = larger;
  }
  entry.data.fill(0, entry.size, size);
  entry.size = size;
}

const describe = ({ data, size, time }) => ({
  mode: data ? FILE_MODE : FOLDER_MODE, size, atimeMs: time, mtimeMs: time, ctimeMs: time, isDirectory: () => !data,
  dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0,
});

// fileCalls returns functions that take clean paths, and return their result or throw.
function fileCalls(entries, store, print) {
  const opened = new Map();
  let lastDescriptor = 2;

  const find = (path) => entries.get(path) ?? refuse(entries.get(parentOf(path))?.data ? "ENOTDIR" : "ENOENT");
  const findFolder = (path) => (find(path).data ? refuse("ENOTDIR") : find(path));
  const findOpen = (descriptor) => opened.get(descriptor) ?? refuse("EBADF");
  const below = (folder) => [...entries.values()].filter(({ path }) => path.startsWith(folder + "/"));
  const touch = (entry) => {
    entry.time = Date.now();
    store.change(entry.path);
  };
  const put = (entry) => {
    entries.set(entry.path, entry);
    store.change(entry.path);
    return entry;
  };
  const create = (path, data) => findFolder(parentOf(path)) && put({ path, data, size: 0, time: Date.now() });
  const remove = ({ path }) => {
    entries.delete(path);
    store.change(path);
  };
  const stat = (path) => describe(find(path));

  return {
    stat,
    lstat: stat,
    fstat: (descriptor) => describe(findOpen(descriptor).entry),
    readdir: (folder) => findFolder(folder) &&
      below(folder).filter(({ path }) => parentOf(path) === folder).map(({ path }) => path.slice(folder.length + 1)),
    mkdir: (path) => void (entries.has(path) ? refuse("EEXIST") : create(path)),
    rmdir: (path) => (findFolder(path) && below(path).length > 0 ? refuse("ENOTEMPTY") : remove(find(path))),
    unlink: (path) => (find(path).data ? remove(find(path)) : refuse("EISDIR")),
    close: (descriptor) => void opened.delete(descriptor),

    rename(from, to) {
      const [moved, replaced] = [find(from), findFolder(parentOf(to)) && entries.get(to)];
      if (from === to) return;
      if (to.startsWith(from + "/")) refuse("EINVAL");
      if (replaced && !(replaced.data && moved.data)) refuse(replaced.data ? "ENOTDIR" : "EEXIST");
      for (const entry of [moved, ...below(from)]) {
        remove(entry);
        put(Object.assign(entry, { path: to + entry.path.slice(from.length) }));
      }
    },
    open(path, flags) {
      if (flags & FLAGS.O_EXCL && entries.has(path)) refuse("EEXIST");
      const entry = flags & FLAGS.O_CREAT && !entries.has(path) ? create(path, new Uint8Array()) : find(path);
      const writes = flags & (FLAGS.O_WRONLY | FLAGS.O_RDWR);
      if (entry.data ? flags & FLAGS.O_DIRECTORY : writes) refuse(entry.data ? "ENOTDIR" : "EISDIR");
      if (flags & FLAGS.O_TRUNC) touch(Object.assign(entry, { size: 0 }));
      opened.set(++lastDescriptor, { entry, flags, writes, at: 0 });
      return lastDescriptor;
    },
    read(descriptor, buffer, offset, length, position) {
      const file = findOpen(descriptor);
      if (file.flags & FLAGS.O_WRONLY) refuse("EBADF");
      const start = position ?? file.at;
      const bytes = (file.entry.data ?? refuse("EISDIR")).subarray(start, Math.min(start + length, file.entry.size));
      buffer.set(bytes, offset);
      file.at = start + bytes.length;
      return bytes.length;
    },
    write(descriptor, buffer, offset, length, position) {
      const bytes = buffer.subarray(offset, offset + length);
      if (descriptor <= 2) return print(descriptor, bytes);
      const file = findOpen(descriptor);
      if (!file.writes) refuse("EBADF");
      const start = file.flags & FLAGS.O_APPEND ? file.entry.size : position ?? file.at;
      resize(file.entry, Math.max(file.entry.size, start + length));
      file.entry.data.set(bytes, start);
      file.at = start + length;
      touch(file.entry);
      return length;
    },
  };
}

// mountFiles fills in the stubs of wasm_exec.js, which go on printing to the console. It returns the runtime's environment.
function mountFiles(tell) {
  const entries = new Map(["/", "/saves", "/saves/love"].map((path) => [path, { path, size: 0, time: 0 }]));
  const store = new Store(entries, tell);
  for (const [name, call] of Object.entries(fileCalls(entries, store, (descriptor, bytes) => fs.writeSync(descriptor, bytes)))) {
    fs[name] = function answer(...given) {
      const args = given.slice(0, -1).map((arg) => (typeof arg === "string" ? cleanPath(arg) : arg));
      const reading = args.map((arg) => typeof arg === "string" && store.reading(arg)).find(Boolean);
      if (reading) return void reading.then(() => answer(...given));
      let [failure, result] = [null, undefined];
      try {
        result = call(...args);
      } catch (error) {
        failure = typeof error.code === "string" ? error : { code: "ENOMEM" };
      }
      given.at(-1)(failure, result);
    };
  }
  fs.constants = FLAGS;
  process.cwd = () => "/";
  return { HOME: "/saves", XDG_DATA_HOME: "/saves" };
}
