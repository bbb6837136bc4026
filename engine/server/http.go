package server

import (
	"crypto/subtle"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// downloadTime is how long a browser may take over one file of the site.
const downloadTime = 10 * time.Minute

// anyOrigin lets a page that is hosted elsewhere join. A check of the origin guards what a browser adds by itself, such as
// a cookie; here the only key is the invitation's code, which the page must know.
var anyOrigin = &websocket.AcceptOptions{InsecureSkipVerify: true}

var howToJoin = template.Must(template.New("").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<link rel="icon" href="data:,">
<title>An invitation to {{.Game}}</title>
<style>
body { max-width: 38rem; margin: 12vh auto; padding: 0 20px; font: 16px/1.5 system-ui, sans-serif; }
pre { padding: 12px; border-radius: 8px; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
</style>
<h1>An invitation to {{.Game}}</h1>
<p>With Hotdeck installed, take a seat by running:</p>
<pre>runner join {{.Link}}</pre>
<p>If the game has a web page, choose <b>Join a table</b> in its ⋮ menu, and paste this page's address.</p>
<p>Or ask the host to add <code>--web</code> to <code>runner serve</code>. This link then opens the game itself.</p>
`))

// handle answers only those who have the invitation's code.
func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	code, file, inFolder := strings.Cut(strings.TrimPrefix(r.URL.Path, invitationPath), "/")
	switch {
	case subtle.ConstantTimeCompare([]byte(strings.ToUpper(code)), []byte(s.code)) != 1:
		http.NotFound(w, r)
	case file == "" && r.Header.Get("Upgrade") != "":
		s.connect(w, r)
	case s.config.Site != nil && !inFolder: // the page's links are relative
		w.Header().Set("Location", code+"/")
		w.WriteHeader(http.StatusFound)
	case s.config.Site != nil:
		s.serveSite(w, r, file)
	case file != "":
		http.NotFound(w, r)
	case strings.Contains(r.Header.Get("Accept"), "text/html"):
		_ = howToJoin.Execute(w, map[string]string{"Game": s.host.Welcome().Game, "Link": s.url}) // it fails only if the browser has gone
	default:
		fmt.Fprintf(w, "This is an invitation to %s. To play, run:\n\n    runner join %s\n", s.host.Welcome().Game, s.url)
	}
}

func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	if !s.admit() {
		http.Error(w, "there are too many connections", http.StatusServiceUnavailable)
		return
	}
	defer s.release()
	if socket, err := websocket.Accept(w, r, anyOrigin); err == nil { // Accept has answered any error
		s.converse(socket)
	}
}

func (s *Server) serveSite(w http.ResponseWriter, r *http.Request, file string) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime)) // this server's connections all have one
	caching := "private, max-age=31536000, immutable"
	if file == "" || strings.HasSuffix(file, ".txt") {
		caching = "no-cache"
	}
	w.Header().Set("Cache-Control", caching)
	http.ServeFileFS(w, r, s.config.Site, "/"+file)
}
