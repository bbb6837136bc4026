// What the page shows in front of the game. All words go in as text.

const element = (id) => document.getElementById(id);

// show puts up one part of the cover, or with null takes the cover down.
function show(part) {
  for (const id of ["loading", "joining", "menu", "stopped"]) element(id).hidden = id !== part;
  element("cover").hidden = part === null;
  element("more").hidden = part !== null;
  const first = part ? element(part).querySelector("label:not([hidden]) input, button") : document.querySelector("canvas");
  first?.focus();
}

function showProgress(bytes, total) {
  const megabytes = (n) => (n / 1e6).toFixed(1);
  Object.assign(element("progress"), { max: total, value: bytes });
  element("amount").textContent = bytes < total ? `${megabytes(bytes)} of ${megabytes(total)} MB` : "Starting…";
}

// showStop ends the page's life. The first reason is the true one.
function showStop(why, { detail = "", button = "Try again" } = {}) {
  if (!element("stopped").hidden) return;
  element("why").textContent = why;
  element("detail").textContent = detail;
  Object.assign(element("again"), { textContent: button, hidden: !button });
  show("stopped");
}

// warn puts up a line over the game, or with "" takes it down.
function warn(text) {
  Object.assign(element("warning"), { textContent: text, hidden: !text });
}

element("warning").onclick = () => {
  warn("");
  document.querySelector("canvas")?.focus();
};
element("again").onclick = () => location.reload();
element("more").onclick = () => show("menu");
element("back").onclick = () => show(null);
element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").onclick = () => {
  show(null);
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
};

// The canvas takes every key for the game. These stay the browser's, and a paste is for both.
addEventListener("keydown", (event) => {
  const command = (event.ctrlKey || event.metaKey) && !event.altKey && event.key?.toLowerCase();
  if (["F5", "F11", "F12"].includes(event.key) || ["r", "l", "+", "=", "-", "0"].includes(command)) event.stopPropagation();
  if (command === "v" || (event.shiftKey && event.key === "Insert")) event.preventDefault = () => {};
}, { capture: true });
