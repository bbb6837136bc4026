package luaapi

import (
	"cmp"
	"crypto/rand"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/engine/server"
	"hotdeck/engine/wire"
)

// serverFolder is the part of a save folder that a server keeps.
const serverFolder = "server"

// ServeOptions says how to host a mod's matches for players on a network.
type ServeOptions struct {
	// Match sets up each table. With no Seed, each gets a random one of 130 bits.
	Match MatchOptions
	// Bot names the bot of the seats that no person plays, as for Rules.Bot.
	Bot string
	// SaveDir is where the tables are kept, in a folder of their own. Mod.SaveDir gives the usual one.
	SaveDir string
	// Watch reloads every table when a file of the rules is saved.
	Watch bool
	// Notify, if set, hears what whoever runs the server should be told, from any goroutine but one call at a time.
	Notify func(key string, notice *Notice)
	// Config has the rest. Its Folder is not used, and a People of zero is every seat.
	server.Config
}

// Server hosts a mod's matches.
type Server struct {
	*server.Server
	proofreader *proofreader
}

// Serve resumes the tables in the save folder and starts to listen.
// The rules run on many goroutines, so the mod's Options.Stdout and Expose must be safe for that.
func (m *Mod) Serve(options ServeOptions) (_ *Server, err error) {
	host := &serverHost{options: options}
	proofreader := newProofreader(m, host)
	defer func() {
		if err != nil {
			proofreader.close()
		}
	}()
	if err := proofreader.load(); err != nil {
		return nil, err
	}
	if err := host.settle(proofreader.rules); err != nil {
		return nil, err
	}
	config := host.options.Config
	config.Folder = filepath.Join(options.SaveDir, serverFolder)
	started, err := server.Start(host, config)
	if err != nil {
		return nil, err
	}
	proofreader.follow(started.Reload)
	return &Server{started, proofreader}, nil
}

// Close stops watching and serving. The tables stay in the save folder.
func (s *Server) Close() {
	s.proofreader.close()
	s.Server.Close()
}

// serverHost implements server.Host.
type serverHost struct {
	options ServeOptions
	current atomic.Pointer[servedMod]
	telling sync.Mutex
}

// servedMod is the mod as it last loaded.
type servedMod struct {
	mod     *Mod
	welcome wire.Welcome
}

// settle fills in the numbers of seats and people, and proves the options by setting up a match.
func (h *serverHost) settle(rules *Rules) error {
	o, spec := &h.options, rules.loaded.Spec()
	if err := rules.checkRoom(o.People, o.Match.Seats); err != nil {
		return err
	}
	o.Match.Seats = cmp.Or(o.Match.Seats, max(o.People, spec.MinSeats))
	o.People = cmp.Or(o.People, o.Match.Seats)
	_, err := rules.Bot(o.Bot)
	if err == nil {
		_, err = rules.NewMatch(o.Match)
	}
	return err
}

func (h *serverHost) adopt(rules *Rules) {
	h.current.Store(&servedMod{rules.mod, wire.Welcome{Game: rules.mod.set.RootMod().Manifest.ID, Mods: rules.loaded.Spec().Mods}})
}

func (h *serverHost) Welcome() wire.Welcome { return h.current.Load().welcome }

func (h *serverHost) Log(text string) { h.notify(otherNotice, &Notice{Title: text}) }

// Keep writes the fault's replay among the tables, as it has their hidden cards.
func (h *serverHost) Keep(fault error) {
	folder := modfs.NewSaveFolder(filepath.Join(h.options.SaveDir, serverFolder))
	for _, line := range h.current.Load().mod.keepFault(folder, fault) {
		h.Log(line.Text)
	}
}

func (h *serverHost) notify(key string, notice *Notice) {
	h.telling.Lock()
	defer h.telling.Unlock()
	if h.options.Notify != nil {
		h.options.Notify(key, notice)
	}
}

func (h *serverHost) Load() (server.Game, error) {
	rules, err := h.current.Load().mod.LoadRules()
	if err != nil {
		return nil, err
	}
	bot, err := rules.Bot(h.options.Bot)
	if err != nil {
		rules.Close()
		return nil, err
	}
	return servedGame{rules, bot, h.options.Match}, nil
}

// servedGame implements server.Game.
type servedGame struct {
	rules   *Rules
	bot     match.Bot
	options MatchOptions
}

func (g servedGame) NewMatch(audience []int) (*match.Match, error) {
	options := g.options
	// The short seed of local play could be found by dealing each until one gives the player's own hand.
	options.Seed, options.Audience, options.History = cmp.Or(options.Seed, rand.Text()), audience, true
	return g.rules.NewMatch(options)
}

func (g servedGame) Resume(encoded []byte, audience []int) (*match.Match, []report.Problem, error) {
	return match.Decode(g.rules.loaded, encoded, match.Config{Audience: audience, History: true})
}

func (g servedGame) Bot() match.Bot { return g.bot }

func (g servedGame) Reload(m *match.Match) (bool, []report.Problem, error) {
	done, err := g.rules.Reload(m)
	known := g.rules.Warnings() // which the proofreader has told once for all tables
	return len(done.Files) > 0, slices.DeleteFunc(done.Warnings, func(p report.Problem) bool { return slices.Contains(known, p) }), err
}

func (g servedGame) Close() { g.rules.Close() }
