package pack

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"
)

//go:embed web
var pageFiles embed.FS

// pageScripts share one scope, in this order.
var pageScripts = []string{"cover.js", "download.js", "store.js", "files.js", "join.js", "start.js"}

const (
	pageFile = "index.html"
	// runtimeFile is gzipped. Under a name that said so, some servers would have the browser unpack it, and some would not.
	runtimeFile = "runtime.bin"
	// The icon is in the page itself, which must show at once.
	maxIconBytes = 128 << 10
)

// download is a file that the page fetches.
type download struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// siteFacts is what the page's script knows of the site.
type siteFacts struct {
	Runtime      download `json:"runtime"`
	Game         download `json:"game"`
	AtInvitation bool     `json:"atInvitation"`
}

// InvitationSite returns the web target for a server to hand out at its invitation, where the page takes a seat.
func (g *Game) InvitationSite(ctx context.Context, from Runtime) (fs.FS, error) {
	files, err := g.site(ctx, from, true)
	return files.served(), err
}

func (t tree) served() fs.FS {
	site := fstest.MapFS{}
	for name, file := range t {
		site[name] = &fstest.MapFile{Data: file.data}
	}
	return site
}

func (g *Game) site(ctx context.Context, from Runtime, atInvitation bool) (tree, error) {
	runtime, err := from.web(ctx)
	if err != nil {
		return nil, err
	}
	return runtime.site(g, atInvitation)
}

func (r webRuntime) site(g *Game, atInvitation bool) (tree, error) {
	files := tree{noticesFile: {data: g.notices}}
	page, err := g.page(r.starter, siteFacts{files.addDownload(runtimeFile, r.gzipped), files.addDownload(archiveFile, g.Archive), atInvitation})
	files[pageFile] = file{data: page}
	return files, err
}

// addDownload names a file by its content, so that no cache can pair a new page with an old game.
func (t tree) addDownload(name string, data []byte) download {
	digest, extension := sha256.Sum256(data), path.Ext(name)
	name = fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), digest[:8], extension)
	t[name] = file{data: data}
	return download{name, len(data)}
}

var downloadName = regexp.MustCompile(`^(game-[0-9a-f]{16}\.love|runtime-[0-9a-f]{16}\.bin)$`)

// sweepDownloads removes those that an earlier pack left in a folder.
func sweepDownloads(dir string, written tree) (err error) {
	entries, _ := os.ReadDir(dir) // it may be a file
	for _, entry := range entries {
		if _, current := written[entry.Name()]; !current && downloadName.MatchString(entry.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func (g *Game) page(starter []byte, facts siteFacts) ([]byte, error) {
	layout, err := template.ParseFS(pageFiles, "web/"+pageFile)
	if err != nil {
		return nil, err
	}
	icon := "data:," // or the browser asks the server for one
	kind := http.DetectContentType(g.icon)
	hasIcon := strings.HasPrefix(kind, "image/") && len(g.icon) <= maxIconBytes
	if hasIcon {
		icon = "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(g.icon)
	}
	var page bytes.Buffer
	err = layout.Execute(&page, map[string]any{
		"Title": strings.ToValidUTF8(g.Title, "\uFFFD"), "Version": g.Version, "Icon": template.URL(icon), "HasIcon": hasIcon,
		"Notices": noticesFile, "Site": facts,
		"Style": template.CSS(pageText("style.css")), "Starter": template.JS(starter), "Script": template.JS(pageText(pageScripts...)),
	})
	return page.Bytes(), err
}

func pageText(names ...string) string {
	var texts []string
	for _, name := range names {
		text, _ := pageFiles.ReadFile("web/" + name) // it is embedded
		texts = append(texts, string(text))
	}
	return strings.Join(texts, "\n")
}
