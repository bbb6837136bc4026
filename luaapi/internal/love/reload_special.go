package love

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
	"hotdeck/luaapi/internal/reload"
)

// The settings for which LÖVE has no pair of getter and setter. Those that end in a space are followed by a name.
const (
	playingSetting   = "playing"
	loopingSetting   = "looping"
	viewportSetting  = "viewport"
	fallbacksSetting = "fallbacks"
	quadsSetting     = "quads"
	fontSetting      = "font"
	iconSetting      = "icon"
	sizeSetting      = "window size"
	flagSetting      = "flag "
	uniformSetting   = "uniform "
	samplerSetting   = "sampler "
	attributeSetting = "attribute "
)

type settingList []reload.Setting

func (s *settingList) add(name string, values ...lua.LValue) {
	*s = append(*s, reload.Setting{Name: name, Values: values})
}

func numbersOf(all ...float64) (values []lua.LValue) {
	for _, n := range all {
		values = append(values, lua.LNumber(n))
	}
	return values
}

func (h *Host) specialSettings(owner lua.LValue) (s settingList) {
	data, isData := owner.(*lua.LUserData)
	if !isData {
		return h.hostSettings()
	}
	switch v := data.Value.(type) {
	case *source:
		s.add(loopingSetting, lua.LBool(v.Settings().Looping))
		s.add(playingSetting, lua.LBool(v.Playing() || v.Finished())) // how long loading takes must not count
	case *quad:
		s.add(viewportSetting, numbersOf(append(v.viewport[:], v.reference[:]...)...)...)
	case font:
		var fallbacks []lua.LValue
		for _, f := range v.Fallbacks() {
			fallbacks = append(fallbacks, h.rewrap(&f.Handle, font{f}))
		}
		s.add(fallbacksSetting, fallbacks...)
	case *particleSystem:
		var quads []lua.LValue
		for _, q := range v.quads {
			quads = append(quads, h.rewrap(&q.handle, q))
		}
		s.add(quadsSetting, quads...)
		s.add(playingSetting, lua.LBool(v.Active()))
	case shader:
		return h.shaderSettings(v.Shader)
	case *mesh:
		return h.attributeSettings(v.attached, v)
	case *spriteBatch:
		return h.attributeSettings(v.attached, nil)
	case *thread:
		if args, started := h.reloading.starts[v]; started {
			s.add(playingSetting, append([]lua.LValue{owner}, args...)...) // with itself, so that it is set on a new thread
		}
	}
	return s
}

func (h *Host) hostSettings() (s settingList) {
	if f := h.gfx.Font; f != nil {
		s.add(fontSetting, h.rewrap(&f.Handle, font{f}))
	} else {
		s.add(fontSetting)
	}
	if mode := h.window.mode; h.window.open {
		s.add(sizeSetting, lua.LNumber(mode.Width), lua.LNumber(mode.Height))
		flags := flagsOf(h.state.L, mode)
		for _, name := range windowFlags {
			if value := flags.RawGetString(name); value != lua.LNil {
				s.add(flagSetting+name, value)
			}
		}
	}
	if h.window.icon != nil {
		s.add(iconSetting, h.window.icon)
	}
	return s
}

func (h *Host) shaderSettings(of *gfx.Shader) (s settingList) {
	for i, u := range of.Program.Uniforms {
		s.add(uniformSetting+u.Name, numbersOf(of.Values(i)...)...)
	}
	for i, name := range of.Program.Images {
		switch t := of.Image(i); {
		case t == nil:
			s.add(samplerSetting + name)
		case t.Kind == gfx.ImageKind:
			s.add(samplerSetting+name, h.rewrap(&t.Handle, picture{t}))
		default:
			s.add(samplerSetting+name, h.wrapCanvas(t))
		}
	}
	return s
}

func (h *Host) attributeSettings(all attachments, own *mesh) (s settingList) {
	for _, a := range all {
		if a.source != own {
			s.add(attributeSetting+a.name, h.rewrap(&a.source.handle, a.source))
		}
	}
	return s
}

// setSpecial has the arguments that a setter would: the owner, unless that is the host, and then the values.
func (h *Host) setSpecial(L *lua.LState, owner lua.LValue, name string) {
	if owner == lua.LNil {
		h.setOnHost(L, name)
		return
	}
	switch v := objectAt(L, 1).(type) {
	case *source:
		if settings := v.Settings(); name == loopingSetting { // setLooping refuses a queue, even to leave it as it is
			settings.Looping = L.ToBool(2)
			v.Set(settings)
		} else if name == playingSetting {
			h.setPlaying(v.Voice, L.ToBool(2))
		}
	case *quad:
		quadSetViewport(L)
	case font:
		fontSetFallbacks(L)
	case *particleSystem:
		switch {
		case name == quadsSetting:
			h.particlesSetQuads(L)
		case L.ToBool(2):
			v.Start()
		default:
			v.Stop()
		}
	case shader:
		h.setOnShader(L, v.Shader, name)
	case *mesh:
		v.attached.redirect(L, name)
	case *spriteBatch:
		v.attached.redirect(L, name)
	case *thread:
		h.startAdopted(L, v)
	}
}

func (h *Host) setOnHost(L *lua.LState, name string) {
	width, height := h.screenSize()
	switch flag, isFlag := strings.CutPrefix(name, flagSetting); {
	case name == fontSetting:
		if h.gfx.Font = nil; !absent(L, 1) {
			h.gfx.Font = checkFont(L, 1)
		}
	case name == iconSetting:
		h.windowSetIcon(L)
	case name == sizeSetting:
		h.setMode(L, readMode(L, h.currentMode(), checkInt(L, 1), checkInt(L, 2), L.NewTable()))
	case isFlag:
		mode := h.currentMode()
		mode = readMode(L, mode, mode.Width, mode.Height, record(L, fields{flag: L.Get(1)}))
		if h.applyMode(mode); flag == "display" {
			h.place(mode, false)
		}
	}
	h.noticeResize(width, height)
}

// noticeResize tells the game if its window no longer has that size.
func (h *Host) noticeResize(width, height int) {
	if wide, tall := h.screenSize(); wide != width || tall != height {
		h.post("resize", lua.LNumber(wide), lua.LNumber(tall))
	}
}

func (h *Host) setOnShader(L *lua.LState, s *gfx.Shader, name string) {
	if i := slices.IndexFunc(s.Program.Uniforms, func(u glsl.Uniform) bool { return uniformSetting+u.Name == name }); i >= 0 {
		var values []float64
		for n := 2; n <= L.GetTop(); n++ {
			values = append(values, checkNumber(L, n))
		}
		h.gfx.Send(s, i, values)
	} else if i := slices.Index(s.Program.Images, strings.TrimPrefix(name, samplerSetting)); i >= 0 {
		var t *gfx.Texture
		if !absent(L, 2) {
			t = checkTexture(L, 2)
		}
		h.gfx.SendTexture(s, i, t)
	}
}

// redirect takes an attribute from another Mesh, if play has not detached it.
func (all attachments) redirect(L *lua.LState, setting string) {
	if i := all.index(strings.TrimPrefix(setting, attributeSetting)); i >= 0 {
		source := checkObject[*mesh](L, 2, "Mesh")
		all[i].source, all[i].attribute = source, source.format.checkName(L, all[i].attribute.name)
	}
}
