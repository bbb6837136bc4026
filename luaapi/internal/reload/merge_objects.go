package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

func valuesOf(settings []Setting, name string) []lua.LValue {
	if i := slices.IndexFunc(settings, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return settings[i].Values
	}
	return nil
}

// sameSetting is unedited, but goes by the contents of a setting's own tables.
func sameSetting(old, next lua.LValue) bool {
	was, _ := old.(*lua.LTable)
	now, _ := next.(*lua.LTable)
	if was == nil || now == nil {
		return unedited(old, next)
	}
	same := true
	was.ForEach(func(key, value lua.LValue) { same = same && sameSetting(value, now.RawGet(key)) })
	now.ForEach(func(key, _ lua.LValue) { same = same && was.RawGet(key) != lua.LNil })
	return same
}

// mergeObjects passes the edit's changes to the host: first the objects, then the settings, which may mention them.
func (m *merger) mergeObjects(twins map[*node]*lua.LUserData) {
	host := m.live.host
	for _, old := range m.old.nodes {
		if live, ok := old.live.(*lua.LUserData); ok && old.partner == nil {
			host.Retire(live, old.settings)
		}
	}
	for _, next := range m.next.nodes {
		if twin := twins[next]; twin != nil {
			host.Renew(next.live.(*lua.LUserData), twin)
		}
	}
	for _, next := range m.next.nodes {
		for _, setting := range next.settings {
			edited := next.partner != nil && !slices.EqualFunc(valuesOf(next.partner.settings, setting.Name), setting.Values, sameSetting)
			// Content from a rehearsal still leads to the rehearsal's objects.
			astray := (next.partner == nil || twins[next] != nil) && slices.ContainsFunc(setting.Values, isNode)
			if !edited && !astray {
				continue
			}
			if err := host.Set(next.live, Setting{setting.Name, allAlive(setting.Values)}); err != nil {
				m.warn("", 0, "%v", err)
			}
		}
	}
}

// renewals finds the paired objects whose content is edited, each with the rehearsal's userdata.
func renewals(next snapshot) map[*node]*lua.LUserData {
	twins := map[*node]*lua.LUserData{}
	for _, n := range next.nodes {
		if twin, ok := n.live.(*lua.LUserData); ok && n.partner != nil && n.content != n.partner.content {
			twins[n] = twin
		}
	}
	return twins
}
