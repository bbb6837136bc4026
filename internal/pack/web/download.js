// Fetches the runtime and the game. Their sizes come from the packer, so the progress owes nothing to the server's headers.

class DownloadError extends Error {}

// openDownload returns the stream of a file, and tells count of each piece.
async function openDownload({ name, size }, count, fail) {
  const failure = (why) => {
    const error = new DownloadError(`${name}: ${why}`);
    fail(error); // as whatever reads the stream may put an error of its own in its place
    return error;
  };
  const response = await fetch(name).catch(() => { throw failure("the server did not answer"); });
  if (!response.ok) throw failure(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await reader.read().catch(() => { throw failure("the connection broke"); });
      received += value?.length ?? 0;
      if (done ? received !== size : received > size) throw failure(`the server's copy is not the ${size} bytes that were packed`);
      if (done) return stream.close();
      count(value.length);
      stream.enqueue(value);
    },
  });
}

// download compiles the runtime as it arrives. It names the type itself, as many servers do not know it.
function download(onProgress) {
  const total = site.runtime.size + site.game.size;
  let bytes = 0;
  const count = (more) => onProgress((bytes += more), total);
  count(0);
  return new Promise((resolve, reject) => {
    const runtime = openDownload(site.runtime, count, reject).then((stream) => WebAssembly.compileStreaming(
      new Response(stream.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } })));
    const archive = openDownload(site.game, count, reject).then((stream) => new Response(stream).arrayBuffer());
    Promise.all([runtime, archive]).then(resolve, reject);
  });
}
