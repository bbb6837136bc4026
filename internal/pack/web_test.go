package pack

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"hotdeck/internal/testenv"
)

var builtForTheWeb = sync.OnceValue(func() webRuntime { return must(Runtime{}.web(context.Background())) })

func siteOf(dir string, atInvitation bool) tree {
	return must(builtForTheWeb().site(packFolder(dir), atInvitation))
}

// poorServer serves sites from sub-paths, with no lengths and no true type but the page's.
type poorServer struct {
	url   string
	mu    sync.Mutex
	sites map[string]tree
	// halfway, unless nil, is called in the middle of the runtime, which is cut short if it returns false.
	halfway func() bool
}

func newPoorServer(t *testing.T) *poorServer {
	s := &poorServer{sites: map[string]tree{}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

func (s *poorServer) add(site tree, halfway func() bool) (address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	folder := fmt.Sprintf("/games/%d/", len(s.sites))
	s.sites[folder], s.halfway = site, halfway
	return s.url + folder
}

func (s *poorServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	folder, name := path.Split(r.URL.Path)
	if w.Header().Set("Content-Type", "text/plain"); name == "" {
		name = pageFile
		w.Header().Set("Content-Type", "text/html")
	}
	s.mu.Lock()
	file, found := s.sites[folder][name]
	halfway := s.halfway
	s.mu.Unlock()
	if !found {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(file.data[:len(file.data)/2])
	if w.(http.Flusher).Flush(); halfway == nil || path.Ext(name) != path.Ext(runtimeFile) || halfway() {
		_, _ = w.Write(file.data[len(file.data)/2:])
	}
}

const isPlaying = `document.getElementById("cover").hidden`

func says(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }

// isStored is true once IndexedDB has a file with that text in it.
func isStored(name, text string) string {
	return fmt.Sprintf(`settled(indexedDB.open("hotdeck")).then((db) => settled(db.transaction("files").objectStore("files").getAll()))
		.then((all) => all.some(({ path, data }) => path.endsWith(%q) && new TextDecoder().decode(data).includes(%q)))`, name, text)
}

func before(tab *testenv.Tab, script string) {
	tab.Do("Page.addScriptToEvaluateOnNewDocument", testenv.Params{"source": script}, nil)
}

// The browser's tests share one, as it is slow to start.
func TestInABrowser(t *testing.T) {
	browser := testenv.StartBrowser(t, "--js-flags=--liftoff-only") // no page lives long enough to repay the optimising compiler
	for _, test := range []struct {
		name string
		run  func(*testing.T, *testenv.Browser)
	}{
		{"the page says what is wrong", thePageSaysWhatIsWrong},
		{"a plain game", aPlainGamePlays},
		{"without storage", playGoesOnWithoutStorage},
		{"poker", pokerGoesOnAfterAReload},
		{"a table", aTableIsJoined},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, browser) })
	}
}

func thePageSaysWhatIsWrong(t *testing.T, browser *testenv.Browser) {
	server, tab, site := newPoorServer(t), browser.NewTab(t, 400, 300), siteOf("testdata/pad", false)
	dir := writeFiles(t.TempDir(), texts{pageFile: string(site[pageFile].data)})
	tab.Open("file://" + filepath.ToSlash(filepath.Join(dir, pageFile)))
	tab.Await(says("will not run this game from a file"))
	tab.Await(says(`</title><img src=x onerror="document.body.id='run'">鬼牌`) + ` && !document.body.id`)

	tab.Open(server.add(tree{pageFile: site[pageFile]}, nil))
	tab.Await(says("the server answered 404"))
	address := server.add(site, func() bool { return false })
	tab.Open(address)
	tab.Await(says("bytes that were packed"))
	tab.Await(`fetch(document.querySelector("footer a").href).then((r) => r.text()).then((text) => text.includes("gopher-lua"))`)

	for _, lack := range [][2]string{{"HTMLCanvasElement.prototype.getContext = () => null", "WebGL 2"}, {"delete globalThis.WebAssembly", "WebAssembly"}} {
		before(tab, lack[0])
		tab.Reload()
		tab.Await(says("This game needs " + lack[1]))
	}
}

func TestASiteIsNamedByItsContent(t *testing.T) {
	runtime := webRuntime{[]byte("program"), []byte("starter")}
	pack := func(main string) fs.FS {
		return must(runtime.site(packFolder(writeFiles(t.TempDir()+"/game", texts{"main.lua": main})), false)).served()
	}
	first, again, edited := pack("a = 1"), pack("a = 1"), pack("a = 2")
	for _, name := range must(fs.Glob(first, "*")) {
		content := string(must(fs.ReadFile(first, name)))
		if content != string(must(fs.ReadFile(again, name))) {
			t.Errorf("%s differs between two packs", name)
		}
		if other, err := fs.ReadFile(edited, name); err == nil && name != pageFile && string(other) != content {
			t.Errorf("%s has changed under the same name", name)
		}
	}
}

func TestPackingASiteAgainLeavesNoOldDownloads(t *testing.T) {
	release := writeFiles(t.TempDir(), texts{"hotdeck.wasm": wasmMagic + webRuntimeMark, starterFile: "// the starter"})
	out := filepath.Join(t.TempDir(), "site")
	for _, from := range []string{release, release + "/hotdeck.wasm"} {
		must(packFolder(writeFiles(t.TempDir(), texts{"main.lua": "-- " + from})).Write(t.Context(), Web, out, Runtime{Path: from}))
		writeFiles(out, texts{"CNAME": "", "game-notes.love": ""})
	}
	kinds := map[string]int{}
	for _, entry := range must(os.ReadDir(out)) {
		kinds[path.Ext(entry.Name())]++
	}
	if !maps.Equal(kinds, map[string]int{"": 1, ".love": 2, ".bin": 1, ".html": 1, ".txt": 1}) {
		t.Errorf("the site has %v", kinds)
	}
	if !strings.Contains(string(must(os.ReadFile(filepath.Join(out, pageFile)))), "// the starter") {
		t.Error("the page lacks the release's starter")
	}
}

func TestAnUnfitWebRuntimeIsRefused(t *testing.T) {
	for _, c := range []struct {
		files texts
		want  string
	}{
		{texts{"hotdeck.wasm": wasmMagic + webRuntimeMark}, "has no wasm_exec.js"},
		{texts{"hotdeck.wasm": wasmMagic, starterFile: ""}, "is not Hotdeck's runtime for the web"},
		{texts{"other": wasmMagic + webRuntimeMark}, "needs its wasm_exec.js"},
	} {
		first := slices.Min(slices.Collect(maps.Keys(c.files)))
		_, err := Runtime{Path: filepath.Join(writeFiles(t.TempDir(), c.files), first)}.web(t.Context())
		wantError(t, err, c.want)
	}
}
