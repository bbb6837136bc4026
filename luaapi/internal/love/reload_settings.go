package love

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/reload"
)

// property is a getter, whose results its setter takes. Both are bindings of the owner: a type or a module.
type property struct{ owner, get, set string }

// propertiesOf reads getters' names. The setter of getX, isX or hasX is setX.
func propertiesOf(owner, getters string) (all []property) {
	for get := range strings.FieldsSeq(getters) {
		all = append(all, property{owner, get, "set" + strings.TrimLeftFunc(get, func(r rune) bool { return r >= 'a' })})
	}
	return all
}

var (
	hostProperties = slices.Concat(
		propertiesOf("love.window", "getTitle"),
		propertiesOf("love.graphics", `getBackgroundColor getColor getDefaultFilter getDefaultMipmapFilter getLineWidth getLineStyle getLineJoin
			getPointSize getBlendMode getShader getColorMask getScissor isWireframe getMeshCullMode getFrontFaceWinding`),
		propertiesOf("love.keyboard", "hasKeyRepeat hasTextInput"),
		propertiesOf("love.mouse", "getCursor isVisible isGrabbed getRelativeMode"),
		propertiesOf("love.audio", "getVolume getDistanceModel getDopplerScale getPosition getVelocity getOrientation"),
		propertiesOf("love.filesystem", "getRequirePath"),
	)
	objectProperties = map[string][]property{
		"Canvas":      propertiesOf("Canvas", "getFilter getMipmapFilter getWrap"),
		"Font":        propertiesOf("Font", "getFilter getLineHeight"),
		"Image":       propertiesOf("Image", "getFilter getMipmapFilter getWrap"),
		"Mesh":        propertiesOf("Mesh", "getTexture getDrawMode getDrawRange"),
		"Source":      propertiesOf("Source", "getVolume getVolumeLimits getPitch getFilter"),
		"SpriteBatch": propertiesOf("SpriteBatch", "getTexture getColor getDrawRange"),
		"Text":        propertiesOf("Text", "getFont"),
		"ParticleSystem": propertiesOf("ParticleSystem", `getBufferSize getTexture getOffset getPosition getEmissionRate getEmitterLifetime
			getInsertMode hasRelativeRotation getParticleLifetime getLinearAcceleration getEmissionArea getDirection getSpread
			getSpinVariation getSpeed getRadialAcceleration getTangentialAcceleration getLinearDamping getRotation getSpin
			getSizes getSizeVariation getColors`),
	}
	monoProperties = append(propertiesOf("Source", `getPosition getVelocity getDirection isRelative getRolloff getAirAbsorption
		getAttenuationDistances getCone`), objectProperties["Source"]...)
)

// propertiesFor also returns the arguments that come before a property's own.
func propertiesFor(owner lua.LValue) (_ []property, self []lua.LValue) {
	data, isData := owner.(*lua.LUserData)
	if !isData {
		return hostProperties, nil
	}
	if s, ok := data.Value.(*source); ok && s.Format().Channels == 1 {
		return monoProperties, []lua.LValue{owner}
	}
	return objectProperties[data.Value.(object).types()[0]], []lua.LValue{owner}
}

func (p property) name() string { return p.owner + "." + p.set }

func (h *Host) settingsOf(owner lua.LValue) (settings []reload.Setting) {
	properties, self := propertiesFor(owner)
	for _, p := range properties {
		if h.reloading.bindings[binding{p.owner, p.get}] == nil { // its module is off
			continue
		}
		if values, err := h.call(p.owner, p.get, self...); err == nil {
			settings = append(settings, reload.Setting{Name: p.name(), Values: values})
		}
	}
	return append(settings, h.specialSettings(owner)...)
}

// Set implements reload.Host.
func (m merging) Set(owner lua.LValue, setting reload.Setting) error {
	data, isData := owner.(*lua.LUserData)
	released := func(value lua.LValue) bool { data, ok := value.(*lua.LUserData); return ok && data.Value == nil }
	if released(owner) || slices.ContainsFunc(setting.Values, released) {
		return nil
	}
	if err := m.set(owner, setting); err != nil {
		return fmt.Errorf("%s could not be applied: %s", setting.Name, report.ProblemsOf(err)[0].Message)
	}
	switch held := m.reloading.suspension; {
	case isData:
		if f, ok := data.Value.(font); ok {
			m.layOutTexts(f.Font)
		}
	case held != nil:
		held.note(setting)
	default:
		m.noteFrame()
	}
	return nil
}

func (h *Host) set(owner lua.LValue, setting reload.Setting) error {
	properties, self := propertiesFor(owner)
	if i := slices.IndexFunc(properties, func(p property) bool { return p.name() == setting.Name }); i >= 0 {
		_, err := h.call(properties[i].owner, properties[i].set, append(self, setting.Values...)...)
		return err
	}
	_, err := h.state.Call(h.state.L.NewFunction(func(L *lua.LState) int {
		h.setSpecial(L, owner, setting.Name)
		return 0
	}), append(self, setting.Values...)...)
	return err
}
