package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"hotdeck/engine/server"
	"hotdeck/internal/testenv"
	"hotdeck/luaapi"
)

// listenIn puts a meter on whatever the page connects to its speaker.
const listenIn = `const connect = AudioNode.prototype.connect, samples = new Float32Array(32768);
let meter;
globalThis.loudness = () => (meter?.getFloatTimeDomainData(samples), Math.max(...samples));
AudioNode.prototype.connect = function (to) {
	connect.call(this, (meter ??= new AnalyserNode(this.context, { fftSize: samples.length })));
	return connect.call(this, to);
};`

// The middles of testdata/pad's columns, on a page of 400 by 300 where it is doubled.
const keepColumn, spinColumn, hangColumn, quitColumn, padRow = 50, 150, 250, 350, 150

func aPlainGamePlays(t *testing.T, browser *testenv.Browser) {
	host, tab := newPoorServer(t), browser.NewTab(t, 400, 300)
	address := host.add(siteOf("testdata/pad", false), nil)
	before(tab, listenIn)
	tab.Open(address)
	tab.Await(isPlaying + " && loudness() === 0")
	tab.Tap(keepColumn, 70)
	tab.AwaitLog("mouse 25,10 1 true\ntouch 25,10 of 200x100\nkept x")
	tab.Await("loudness() > 0.2")

	// A second tab has the first's files, and adds to them.
	second := browser.NewTab(t, 400, 300)
	tab.Await(isStored("/pad/slots/taps", "x"))
	second.Open(address)
	second.AwaitLog("found [x] in [nil]")
	second.Await(isPlaying)
	second.Tap(keepColumn, padRow)
	second.Await(isStored("/pad/slots/taps", "xx"))
	second.Tap(quitColumn, padRow)
	second.Await(says("Play again"))

	tab.Resize(100, 250, 2)
	tab.Await(`document.querySelector("canvas").width === 200`)
	tab.Tap(10, 110)
	tab.AwaitLog("touch 20,20 of 200x100\nkept xxx")

	tab.Resize(400, 300, 1)
	tab.Await(`document.querySelector("canvas").width === 400`)
	tab.Tap(spinColumn, padRow)
	tab.AwaitLog("spinning")
	tab.Tap(hangColumn, padRow)
	tab.AwaitLog("hanging")
	tab.Eval("{ const now = performance.now.bind(performance); performance.now = () => now() + 60000; }") // a page that hung would not answer
	tab.AwaitLog("is there an endless loop?")
}

func playGoesOnWithoutStorage(t *testing.T, browser *testenv.Browser) {
	host, tab := newPoorServer(t), browser.NewTab(t, 400, 300)
	tab.Open(host.add(siteOf("testdata/pad", false), nil))
	tab.Await(isPlaying)
	tab.Eval(`globalThis.put = IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`)
	tab.Tap(keepColumn, padRow)
	tab.Await(says("storage is full"))
	tab.Eval("IDBObjectStore.prototype.put = put")
	tab.Await(isStored("/taps", "x"))
	tab.Await("!" + says("storage is full"))

	before(tab, `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }`)
	tab.Reload()
	tab.Await(isPlaying + " && " + says("nothing is saved"))
	tab.Tap(keepColumn, padRow)
	tab.AwaitLog("kept x")
}

// pokerTab is the poker game with testdata/poker_probe.lua.
type pokerTab struct{ *testenv.Tab }

// await returns the value of a key in the game's latest report, once that is wanted.
func (p pokerTab) await(key string, wanted func(string) bool) (value string) {
	p.Until("the poker game's "+key, func() bool {
		log := p.Log()
		for word := range strings.FieldsSeq(log[max(0, strings.LastIndex(log, "top=")):]) {
			if found, ok := strings.CutPrefix(word, key+"="); ok {
				value = found
				return wanted(value)
			}
		}
		return false
	})
	return value
}

func (p pokerTab) get(key string) string { return p.await(key, func(string) bool { return true }) }
func (p pokerTab) expect(key, want string) {
	p.await(key, func(got string) bool { return got == want })
}

func (p pokerTab) tap(targets ...string) {
	for _, target := range targets {
		var x, y int
		must(fmt.Sscanf(p.get(target), "%d,%d", &x, &y))
		p.Tap(x, y)
	}
}

func pokerGoesOnAfterAReload(t *testing.T, browser *testenv.Browser) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("../../mods/balatro-like")))
	writeFiles(dir, texts{"main.lua": string(must(os.ReadFile(filepath.Join(dir, "main.lua")))) + string(must(os.ReadFile("testdata/poker_probe.lua")))})

	host, p, seen := newPoorServer(t), pokerTab{browser.NewTab(t, 640, 360)}, make(chan struct{})
	letIn := sync.OnceFunc(func() { close(seen) })
	defer letIn()
	p.Open(host.add(siteOf(dir, false), func() bool { <-seen; return true }))
	p.Await(says("Midnight Ante") + ` && progress.position > 0.4 && progress.position < 0.9 && /^[\d.]+ of [\d.]+ MB$/.test(amount.innerText)`)
	letIn()

	p.Await(isPlaying)
	p.tap("no", "new_run", "start", "select_blind", "hand_1")
	p.expect("picked", "1")
	p.tap("play")
	score := p.await("score", func(score string) bool { return score != "0" })
	cards := p.get("cards")

	p.Reload()
	p.Await(isPlaying)
	p.tap("continue")
	p.expect("score", score)
	p.expect("cards", cards)
}

func aTableIsJoined(t *testing.T, browser *testenv.Browser) {
	table := must(must(luaapi.Open("testdata/tally", luaapi.Options{})).Serve(luaapi.ServeOptions{
		SaveDir: t.TempDir(), Config: server.Config{Address: "127.0.0.1:0", Site: siteOf("testdata/tally", true).served()},
	}))
	defer table.Close()
	sit := func(tab *testenv.Tab, fill string) {
		tab.Await(says("Take a seat"))
		tab.Eval(fill + "; joining.requestSubmit()")
	}

	ann := browser.NewTab(t, 400, 300)
	ann.Open(table.Invitation())
	sit(ann, `player.value = "Ann"`)
	ann.AwaitLog("seat 1 total 0")

	bob := browser.NewTab(t, 400, 300) // on a site that is hosted elsewhere
	bob.Open(newPoorServer(t).add(siteOf("testdata/tally", false), nil) + "#join=" + table.Invitation() + "X")
	sit(bob, `player.value = "Bob"`)
	bob.Await(says("check that it is being served"))
	sit(bob, fmt.Sprintf(`element("invitation").value = %q`, table.Invitation()))
	bob.AwaitLog("seat 2 total 0 playing")
	bob.Await(isPlaying)
	bob.Tap(200, 280)
	ann.AwaitLog("seat 1 total 2 playing")

	bob.Reload()
	bob.AwaitLog("seat 2 total 2 playing")
	ann.Tap(200, 280)
	bob.AwaitLog("seat 2 total 3 playing")
}
