package main

// duelSounds are all that the duel needs, since it paints its own pictures.
var duelSounds = map[string][]voice{
	"draw":   {{0, 0.12, 22, 0.45, nil}},
	"summon": {{0, 0.22, -24, 0.6, wood}, {0, 0.06, 14, 0.4, nil}, {0.04, 0.3, -5, 0.15, vibes}},
	"cast":   append(arpeggio(bell, 0.04, 0.35, 5, 12, 17, 24), voice{0, 0.3, 34, 0.15, nil}),
	"hit":    {{0, 0.16, 8, 0.9, nil}, {0, 0.18, -31, 0.6, wood}},
	"heal":   arpeggio(vibes, 0.07, 0.35, 5, 9, 12),
	"fall":   arpeggio(wood, 0.07, 0.22, -14, -19, -26),
	"turn":   arpeggio(bell, 0.11, 0.5, -7, 0),
	"win":    arpeggio(reed, 0.13, 0.7, -7, -3, 0, 5, 9),
	"lose":   arpeggio(reed, 0.26, 0.7, -12, -16, -19, -24),
}
