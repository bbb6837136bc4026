package luaapi

import (
	"sync"
	"time"
)

// proofreader tries each edit of a served mod on a copy of the rules that has no match, so that a bad one is reported
// once and no table hears of it.
type proofreader struct {
	host  *serverHost
	rules *Rules
	files reloader // only for its watch and its notices

	stop     chan struct{}
	stopOnce sync.Once
	follower sync.WaitGroup
}

func newProofreader(mod *Mod, host *serverHost) *proofreader {
	files := reloader{mod: mod, saveDir: host.options.SaveDir, notify: host.notify, watching: host.options.Watch}
	return &proofreader{host: host, files: files, stop: make(chan struct{})}
}

func (p *proofreader) load() (err error) {
	p.files.watch() // first, so that a save during the load is not missed
	if p.rules, err = p.files.mod.LoadRules(); err == nil {
		p.files.tellWarnings(p.rules.Warnings())
		p.host.adopt(p.rules)
	}
	return err
}

// follow calls reloadTables after each save that leaves the rules sound, until close.
func (p *proofreader) follow(reloadTables func()) {
	p.follower.Go(func() {
		for {
			select {
			case <-p.stop:
				return
			case message := <-p.files.trouble:
				p.files.tellWatchTrouble(message)
			case <-p.files.saves():
				if p.reload() {
					reloadTables()
				}
			}
		}
	})
}

func (p *proofreader) reload() bool {
	started := time.Now()
	done, err := p.rules.Reload()
	p.files.mod = p.rules.mod
	p.files.tellReload(done, err, time.Since(started))
	p.host.adopt(p.rules)
	p.files.watch()
	return err == nil
}

func (p *proofreader) close() {
	p.stopOnce.Do(func() {
		close(p.stop)
		p.follower.Wait()
		p.files.close()
		if p.rules != nil {
			p.rules.Close()
		}
	})
}
