package love

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/sound"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload"
)

// merging is a Host as reload.Host.
type merging struct{ *Host }

// Merging gives a reload its way to the game's objects and settings. It needs Options.Follow.
func (h *Host) Merging() reload.Host { return merging{h} }

// Describe implements reload.Host.
func (m merging) Describe(owner lua.LValue) reload.Description {
	data, isData := owner.(*lua.LUserData)
	if !isData {
		m.reloading.pictures.endBoot()
		return reload.Description{Settings: m.settingsOf(owner)}
	}
	value, ours := data.Value.(object)
	if !ours {
		return reload.Description{Origin: fmt.Sprintf("%T", data.Value)}
	}
	o := m.reloading.origins.of(data)
	return reload.Description{
		Origin: value.types()[0] + " " + m.nameOf(value, o), Content: m.contentSum(value, o), Settings: m.settingsOf(owner),
	}
}

// nameOf is what tells an object from others of its type, whatever the edit.
func (h *Host) nameOf(value object, o *origin) string {
	switch value := value.(type) {
	case *gameFile:
		return value.name
	case *thread:
		return value.name
	case *channel:
		return h.threading.crew.nameOf(value)
	case *joystick:
		return fmt.Sprint(value.number)
	case *cursor:
		if value.picture == nil {
			return cursorTypes.names[value.shape]
		}
	}
	if o != nil && len(o.files) > 0 {
		return o.files[0]
	}
	return ""
}

// contentSum goes by an object's origin, which may be nil, where the game cannot change what it made.
func (h *Host) contentSum(value any, o *origin) uint64 {
	var made uint64
	if o != nil {
		made = o.sum
	}
	switch v := value.(type) {
	case picture:
		return joinSums(made, h.gfx.Changes(v.Texture))
	case canvas:
		return joinSums(sumOf([...]any{v.Bounds(0), v.LevelSize(0), v.Kind, v.Mipmaps, v.Unreadable}), h.gfx.Changes(v.Texture))
	case imageData:
		return joinSums(sumOf(v.Format), sumOf(v.Width), sumOfAll(v.Pix))
	case *soundData:
		return joinSums(sumOf(v.Format), sumOfAll(v.Samples))
	case *soundDecoder:
		return joinSums(made, sumOf(v.Remaining()))
	case blob, glyphData:
		return sumOf(v)
	case *transform:
		return sumOfAll(v[:])
	case *curve:
		return sumOfAll(v.points)
	case *generator:
		return v.seed
	case *thread:
		return sumOf(v.code)
	case *spriteBatch:
		return joinSums(sumOf(len(v.buffer)), sumOfAll(v.buffer[:v.count]), v.attached.sum())
	case *mesh:
		return joinSums(sumOfAll(v.bytes), sumOfAll(v.order), v.attached.sum())
	case textObject:
		for text, placement := range v.Pieces() {
			made = joinSums(made, sumOf([...]any{text.String, text.Wrapped, text.Limit, text.Align, placement}), sumOfAll(text.Tints))
		}
	}
	return made
}

func (all attachments) sum() (sum uint64) {
	for _, a := range all {
		a.source = nil // which is a setting
		sum = joinSums(sum, sumOf(a))
	}
	return sum
}

// originOf also knows the objects of the rehearsals that are open.
func (m merging) originOf(data *lua.LUserData) *origin {
	o := m.reloading.origins.of(data)
	for _, rehearsal := range m.reloading.rehearsals {
		if o == nil {
			o = rehearsal.reloading.origins.of(data)
		}
	}
	return o
}

// Renew implements reload.Host.
func (m merging) Renew(live, edited *lua.LUserData) {
	if live.Value == nil || edited.Value == nil { // released
		return
	}
	m.reloading.origins.set(live, m.originOf(edited))
	switch v := live.Value.(type) {
	case textured:
		t, other := v.texture(), edited.Value.(textured).texture()
		m.gfx.Adopt(t, other)
		t.Kind, t.Unreadable = other.Kind, other.Unreadable
		dialect.Hold(m.state, t.Texels, t.Bytes())
	case font:
		m.gfx.RenewFont(v.Font, edited.Value.(font).Font)
		m.layOutTexts(v.Font)
	case textObject:
		f := v.Font()
		*v.Block = *edited.Value.(textObject).Block
		m.layOut(v.Block, f)
	case shader:
		m.gfx.RenewShader(v.Shader, edited.Value.(shader).Shader)
	case *source:
		v.TakeSound(edited.Value.(*source).Voice)
	case *spriteBatch:
		other := edited.Value.(*spriteBatch)
		v.buffer, v.count, v.attached = other.buffer, other.count, other.attached
	case *mesh:
		v.renew(edited.Value.(*mesh))
	case *cursor:
		other := edited.Value.(*cursor)
		if v.picture, v.hotSpot = other.picture, other.hotSpot; m.mouse.cursor == v {
			m.showPointer(m.mouse.pointer)
		}
	case *thread:
		v.renew(edited.Value.(*thread))
	default: // nothing but the userdata holds the rest
		live.Value = edited.Value
	}
	if m.window.icon == live {
		_, _ = m.call("love.window", "setIcon", live) // the old icon stays if it fails
	}
}

func (m *mesh) renew(other *mesh) {
	m.format, m.bytes, m.order, m.attached = other.format, other.bytes, other.order, slices.Clone(other.attached)
	for i, a := range m.attached {
		if a.source == other {
			m.attached[i].source = m
		}
	}
}

func (h *Host) layOutTexts(changed *gfx.Font) {
	for block := range h.reloading.texts.All() {
		if block.Font().Uses(changed) {
			h.layOut(block, block.Font())
		}
	}
}

// layOut leaves a text as it was if the font has a damaged glyph, which the game hears of when it next prints one.
func (h *Host) layOut(block *gfx.Block, f *gfx.Font) { _ = h.gfx.SetBlockFont(block, f) }

// Adopt implements reload.Host.
func (m merging) Adopt(made *lua.LUserData) {
	m.reloading.origins.set(made, m.originOf(made))
	switch v := made.Value.(type) {
	case textured:
		m.gfx.Welcome(v.texture())
		dialect.Hold(m.state, v.texture().Texels, v.texture().Bytes())
	case font:
		m.gfx.WelcomeFont(v.Font)
	case textObject:
		m.reloading.texts.Add(v.Block)
	case *source:
		playing := v.Playing()
		v.Pause()
		if v.MoveTo(m.options.Mixer); playing {
			m.setPlaying(v.Voice, true)
		}
	case *gameFile:
		if v.mode >= fileWriting {
			_ = m.writeFile(v.name, nil, true) // or else the game's next write says why not
		}
	case *joystick:
		if i := slices.IndexFunc(m.connectedJoysticks(), func(j *joystick) bool { return j.is(v.state) }); i >= 0 {
			made.Value = m.connectedJoysticks()[i]
		}
	case *channel:
		m.adoptChannel(made, v)
	case *thread:
		m.adoptThread(made, v)
	}
}

// Retire implements reload.Host.
func (m merging) Retire(live *lua.LUserData, settings []reload.Setting) {
	started := slices.ContainsFunc(settings, func(s reload.Setting) bool { return s.Name == playingSetting && s.Values[0] == lua.LTrue })
	if s, ok := live.Value.(*source); ok && started {
		m.setPlaying(s.Voice, false)
	}
}

// setPlaying starts a sound only once the error screen has gone.
func (h *Host) setPlaying(voice *sound.Voice, playing bool) {
	switch held := h.reloading.suspension; {
	case !playing:
		voice.Stop()
		if held != nil {
			delete(held.sounds, voice)
		}
	case held != nil:
		held.sounds[voice] = heldSound{voice.Position(), true}
	default:
		voice.Play()
	}
}
