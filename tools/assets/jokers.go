package main

// jokers are the everyday ones, by theme. The legends have a backdrop of their own.
var jokers = []map[string]poster{creatures, curios, desk, house, larder, marvels, outdoors, theatre, tools, toys, travel}

func (g gallery) addJokers() {
	for _, theme := range jokers {
		g.addPosters("jokers", sunburst, theme)
	}
	g.addPosters("jokers", radiance, legends)
}
