// Finds the invitation, asks the player's name, and keeps the seat's token.

// A browser may refuse its storage. Then a reload takes a new seat.
function remembered(kind) {
  const attempt = (act) => {
    try {
      return act(globalThis[kind]) ?? "";
    } catch {
      return "";
    }
  };
  return {
    get: (key) => attempt((storage) => storage.getItem("hotdeck 1 " + key)),
    set: (key, value) => attempt((storage) => (value ? storage.setItem("hotdeck 1 " + key, value) : storage.removeItem("hotdeck 1 " + key))),
  };
}

const [inTab, inBrowser] = [remembered("sessionStorage"), remembered("localStorage")];

// findInvitation returns null if the page is for playing alone, and "" if the player has yet to give one.
function findInvitation() {
  const [asked, given = ""] = location.hash.match(/^#join(?:=(.*))?$/) ?? [];
  if (!asked) return site.atInvitation && location.hash !== "#alone" ? location.origin + location.pathname.replace(/\/[^/]*$/, "") : null;
  return given.includes("://") ? given : new URLSearchParams(location.hash.slice(1)).get("join");
}

let invitation = findInvitation();

// A token is the tab's own, so that two tabs are two players. A tab that closes leaves it for the next to open.
const tokenKey = () => "seat " + invitation;
const keepToken = (token) => inTab.set(tokenKey(), token);

function claimToken() {
  const token = inTab.get(tokenKey()) || inBrowser.get(tokenKey());
  if (token === inBrowser.get(tokenKey())) inBrowser.set(tokenKey(), "");
  keepToken(token);
  return token;
}

addEventListener("pagehide", () => {
  if (inTab.get(tokenKey())) inBrowser.set(tokenKey(), inTab.get(tokenKey()));
});

function isMixedContent(link) {
  return location.protocol === "https:" && /^(http|ws):\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/i.test(link);
}

function fillForm(refusal) {
  element("invitation").value = invitation;
  element("invitation-row").hidden = invitation !== "" && (!refusal || !location.hash);
  element("player").value = inTab.get("name") || inBrowser.get("name");
  element("refusal").textContent = refusal.charAt(0).toUpperCase() + refusal.slice(1);
  show("joining");
  return new Promise((resolve) => {
    element("joining").onsubmit = (event) => {
      event.preventDefault();
      invitation = element("invitation").value.trim();
      for (const place of [inTab, inBrowser]) place.set("name", element("player").value.trim());
      if (location.hash) history.replaceState(null, "", "#join=" + invitation);
      resolve();
    };
  });
}

// askToJoin skips the form for a player who is coming back to a seat.
async function askToJoin(refusal) {
  if (refusal || !claimToken()) await fillForm(refusal);
  if (isMixedContent(invitation)) {
    return askToJoin("This page is on HTTPS, so the browser will not let it reach a table on plain HTTP. " +
      "Ask the host to serve with --web, and open the invitation itself; or to serve with --cert and --key.");
  }
  element("amount").textContent = "Taking a seat…";
  show("loading");
  return { invitation, name: element("player").value.trim() || inTab.get("name"), token: claimToken() };
}

element("join").onclick = () => { location.hash = site.atInvitation ? "" : "join"; };
element("alone").onclick = () => { location.hash = "alone"; };
addEventListener("hashchange", () => location.reload());
