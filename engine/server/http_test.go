package server_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/client"
)

func (s *site) browse(address string) (*http.Response, string) {
	s.Helper()
	request, err := http.NewRequest(http.MethodGet, address, nil)
	s.must(err)
	request.Header.Set("Accept", "text/html")
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	body, err := io.ReadAll(response.Body)
	s.must(err)
	s.must(response.Body.Close())
	return response, string(body)
}

func TestWithNoSiteABrowserIsToldHowToJoin(t *testing.T) {
	t.Parallel()
	s := serve(t)
	response, page := s.browse(s.Invitation())
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") || !strings.Contains(page, "runner join "+s.Invitation()) {
		t.Errorf("a browser gets %q", page)
	}
}

func TestTheSiteIsOnlyForTheInvited(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *site) {
		s.options.Site = fstest.MapFS{"index.html": {Data: []byte("page")}, "game-1.love": {Data: []byte("game")}}
	})
	link := s.Invitation()
	if response, page := s.browse(link); page != "page" || response.Request.URL.String() != link+"/" || response.Header.Get("Cache-Control") != "no-cache" {
		t.Errorf("the invitation gives %q at %s, with %v", page, response.Request.URL, response.Header)
	}
	if _, game := s.browse(link + "/game-1.love"); game != "game" {
		t.Errorf("the game is %q", game)
	}
	for _, wrong := range []string{link + "A/game-1.love", "http://" + s.address() + "/game-1.love", link + "/invitation.json"} {
		if response, _ := s.browse(wrong); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s: %s", wrong, response.Status)
		}
	}
	_, err := s.dial(link+"/", client.Options{})
	s.must(err)
}
