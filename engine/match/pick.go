package match

import (
	"fmt"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/world"
)

// Pick asks for between Min and Max different objects, of a zone or else of those listed. The rules get them in zone order.
type Pick struct {
	Zone     *world.Zone
	Among    []*world.Object
	Min, Max int
}

// String words the pick, as in "1 to 5 of hand".
func (p *Pick) String() string {
	if p.Min == p.Max {
		return fmt.Sprintf("%d of %s", p.Min, p.source())
	}
	return fmt.Sprintf("%d to %d of %s", p.Min, p.Max, p.source())
}

func (p *Pick) objects() []*world.Object {
	if p.Zone == nil {
		return p.Among
	}
	return p.Zone.Objects()
}

func (p *Pick) source() string {
	if p.Zone == nil {
		return "the selection"
	}
	return p.Zone.Name()
}

func (p *Pick) describe() *plain.Table {
	return withZone(plain.Record("min", float64(p.Min), "max", float64(p.Max)), "zone", "seat", p.Zone)
}

func (p *Pick) sample(stream *random.Stream) *plain.Table {
	objects := p.objects()
	count := p.Min + stream.Below(min(p.Max, len(objects))-p.Min+1)
	picked := make([]plain.Value, 0, count)
	for i, object := range objects {
		if stream.Below(len(objects)-i) < count-len(picked) {
			picked = append(picked, object.ID())
		}
	}
	return plain.List(picked...)
}
