// Checks the browser, and starts the runtime.

// whatIsLacking returns why the game cannot run here, or "".
function whatIsLacking() {
  if (location.protocol === "file:") {
    return "A browser will not run this game from a file. Upload its folder to a web server, " +
      "or run “python3 -m http.server” in the folder and open http://localhost:8000.";
  }
  if (!globalThis.WebAssembly) return "This game needs WebAssembly, which this browser lacks or has turned off.";
  if (!globalThis.DecompressionStream || !WebAssembly.compileStreaming) return "This browser is too old for this game. Update it, or try another.";
  const graphics = document.createElement("canvas").getContext("webgl2");
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? "" : "This game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another.";
}

const crashed = (detail) => showStop("The game has stopped unexpectedly.", { detail, button: "Start again" });

async function start() {
  const lacking = whatIsLacking();
  if (lacking) return showStop(lacking, { button: "" });
  show("loading");
  let [runtime, archive] = await download(showProgress);

  // What cmd/web calls.
  globalThis.hotdeck = {
    takeArchive() {
      const bytes = new Uint8Array(archive);
      archive = null;
      return bytes;
    },
    isInvited() { // is asked only by a game that has tables
      element("join").hidden = invitation !== null;
      return invitation !== null;
    },
    askToJoin,
    keepToken,
    started() {
      performance.mark("first frame");
      show(null);
    },
    ended: (detail) => showStop(detail ? "The game has stopped with an error." : "Thanks for playing.", { detail, button: "Play again" }),
  };
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) crashed(String(error));
  });
  const go = new Go();
  go.env = mountFiles(warn);
  await go.run(await WebAssembly.instantiate(runtime, go.importObject));
  crashed("The browser's console may say why.");
}

start().catch((error) => {
  if (error instanceof DownloadError) showStop("The game could not be downloaded. Check your connection, and try again.", { detail: error.message });
  else crashed(String(error));
});
