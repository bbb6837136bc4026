package luaapi

import (
	"context"
	"errors"
	"io"
	"slices"

	"hotdeck/engine/client"
	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/wire"
)

// maxUnreadEvents bounds a Remote's events, for a view that never takes them.
const maxUnreadEvents = 20_000

// errSpectating refuses a spectator's action.
const errSpectating match.Refusal = "you are only watching"

// RemoteOptions says how to take a place at a server's table.
type RemoteOptions struct {
	// Client says who is joining. Join sets its Accept.
	Client client.Options
	// SaveDir is where the profile is kept. With none, it lasts only as long as the Remote.
	SaveDir string
	// Watch reloads the view's files when they are saved.
	Watch bool
	// Notify is as in SessionOptions.
	Notify func(key string, notice *Notice)
	// KeepToken, if set, hears the token that takes the seat again, and "" once its match is over.
	KeepToken func(token string)
}

// Remote is a place at a server's table, which a view plays as it would a Session. No rules run here.
// It belongs to one goroutine.
type Remote struct {
	invitation string
	options    RemoteOptions
	reloader   *reloader
	disk       *disk
	herald     herald

	client   *client.Client
	state    client.State // as of the last Poll
	events   []*plain.Table
	revision int
	token    string // as KeepToken last heard it

	window *remoteVenue    // nil without one
	life   context.Context // ends with Close
	end    func()
}

// Wanted asks the server of an invitation which mods it plays with, for Assemble. It takes no seat.
func Wanted(ctx context.Context, invitation string, options client.Options) (mods []match.Mod, _ error) {
	errTold := errors.New("the server has named its mods")
	options.Accept = func(welcome wire.Welcome) error {
		mods = welcome.Mods
		return errTold
	}
	if _, err := client.Dial(ctx, invitation, options); !errors.Is(err, errTold) {
		return nil, err
	}
	return mods, nil
}

// Join takes a place by an invitation, if the server plays with no mod that m lacks. The context bounds only the joining.
func (m *Mod) Join(ctx context.Context, invitation string, options RemoteOptions) (*Remote, error) {
	loaded := m.set.Mods
	options.Client.Accept = func(welcome wire.Welcome) error {
		if _, lacked := pickMods(welcome.Mods, loaded); len(lacked) > 0 {
			return lacked
		}
		return nil
	}
	joined, err := client.Dial(ctx, invitation, options.Client)
	if err != nil {
		return nil, err
	}
	r := &Remote{invitation: invitation, options: options, token: options.Client.Token}
	r.reloader = &reloader{mod: m, saveDir: options.SaveDir, notify: options.Notify, watching: options.Watch}
	r.disk, r.herald = newDisk(options.SaveDir, r.reloader), herald{teller: r.reloader, start: r.pressStart}
	r.life, r.end = context.WithCancel(context.Background())
	r.sitAt(joined)
	return r, nil
}

func (r *Remote) sitAt(joined *client.Client) {
	r.client, r.events = joined, nil
	r.takeState()
}

// Close leaves the table, and finishes saving the profile. The seat's token takes it again.
func (r *Remote) Close() {
	r.client.Close()
	r.end()
	r.disk.close()
	r.reloader.close()
}

// Changed delivers a signal when it is time to call Poll.
func (r *Remote) Changed() <-chan struct{} { return r.client.Changed() }

// Poll takes in what the server has sent, without waiting, and gives any notices.
func (r *Remote) Poll() {
	notices := r.client.Notices() // first, so that the state is no older than they are
	r.takeState()
	r.herald.tell(r.state, notices)
}

func (r *Remote) takeState() {
	state, events := r.client.Take()
	if state.View != r.state.View || len(events) > 0 {
		r.revision++
	}
	r.state, r.events = state, append(r.events, events...)
	r.events = slices.Delete(r.events, 0, max(0, len(r.events)-maxUnreadEvents))

	token := state.Token
	if state.View.Result != nil {
		token = ""
	}
	if token != r.token && r.options.KeepToken != nil {
		r.options.KeepToken(token)
	}
	r.token = token
}

// State returns the table as Poll last found it.
func (r *Remote) State() client.State { return r.state }

// Revision grows whenever the view changes or there are new events, even across a restart of the server.
func (r *Remote) Revision() int { return r.revision }

// Events returns what Poll has heard of since the last call.
func (r *Remote) Events() []*plain.Table {
	events := r.events
	r.events = nil
	return events
}

// Send carries out an action that was chosen from State, as client.Client.Send does. It polls until the server has replied.
func (r *Remote) Send(ctx context.Context, action match.Action) error {
	revision := r.state.Revision
	return r.await(func() error { return r.client.Send(ctx, revision, action) })
}

// Auto is Send for the action that the server's bot chooses.
func (r *Remote) Auto(ctx context.Context) error {
	return r.await(func() error { return r.client.Auto(ctx) })
}

// Start ends the wait for players, and bots fill the empty seats.
func (r *Remote) Start(ctx context.Context) error {
	return r.await(func() error { return r.client.Start(ctx) })
}

func (r *Remote) await(request func() error) error {
	if r.state.Seat == 0 {
		return errSpectating
	}
	replied := make(chan error, 1)
	go func() { replied <- request() }()
	for {
		select {
		case <-r.Changed():
			r.Poll()
		case err := <-replied:
			r.Poll()
			return err
		}
	}
}

// NewGame is Mod.NewGame for a view that plays at this table. The Remote's own Watch and Notify serve for both,
// and its notices show in the window. With Frames or a Script, frames pass no faster than real time, as the server's do.
func (r *Remote) NewGame(options GameOptions) (*Game, error) {
	r.window = newRemoteVenue(r, options.Frames > 0 || options.Script != nil)
	r.reloader.venue = r.window
	return r.reloader.newGame(options)
}

// pressStart is the button that starts with bots, which only a window can press.
func (r *Remote) pressStart() { r.window.start() }

// WindowServesSpectators reports whether the view can be expected to draw what a spectator is sent.
// It cannot if the rules work out an info for each seat, and no public_info.
func (m *Mod) WindowServesSpectators() bool {
	loaded, err := m.loadRules(io.Discard)
	if err != nil {
		return true // only the server has to run them
	}
	defer loaded.Close()
	return !loaded.loaded.LacksPublicInfo()
}
