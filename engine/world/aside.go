package world

import "slices"

// Recall is Restore with the objects that were aside back in play. Any in one of the spare zones, which the layout
// may lack, lie in a stand-in for it until SetAside.
func Recall(layout Layout, s Snapshot, spare []string) (*World, error) {
	if len(s.Aside) > 0 {
		s.Objects, s.Aside = slices.Concat(s.Objects, s.Aside), nil
	}
	layout.Zones = slices.Clip(layout.Zones)
	for _, placed := range s.Objects {
		if slices.Contains(spare, placed.Zone) && layout.zoneOf(placed) == nil {
			layout.Zones = append(layout.Zones, ZoneSpec{Name: placed.Zone, PerSeat: placed.Seat != 0, Visible: VisibleToNone, standIn: true})
		}
	}
	return Restore(layout, s)
}

// SetAside takes Recall's stand-ins out of play with their objects, and returns their names. It cannot be rolled back.
func (w *World) SetAside() (names []string) {
	first := slices.IndexFunc(w.zones, func(zone *Zone) bool { return zone.spec.standIn })
	if first < 0 {
		return nil
	}
	isAside := func(object *Object) bool { return object.zone != nil && object.zone.spec.standIn }
	for _, object := range w.objects {
		if host := w.objects[object.pose.Host]; host != nil && isAside(host) != isAside(object) {
			object.pose.Host = 0
		}
	}
	for _, zone := range w.zones[first:] {
		for _, object := range slices.Clone(zone.objects) {
			w.aside = append(w.aside, PlacedObject{object.id, zone.Name(), zone.seat, object.body, object.pose})
			w.drop(object)
		}
		names = append(names, zone.Name())
	}
	names = slices.Compact(names)
	w.zones, w.layout.Zones = w.zones[:first], w.layout.Zones[:len(w.layout.Zones)-len(names)]
	return names
}
