package love

import "testing"

func TestTheSeedAloneDecidesParticles(t *testing.T) {
	survivors := func(seed, first string) string {
		h, _ := boot(t)
		h.options.Seed = seed
		counts, err := h.do(first + `
			local p, counts = g.newParticleSystem(g.newCanvas(1, 1)), {}
			p:setParticleLifetime(0, 1)
			p:emit(1000)
			for i = 1, 9 do p:update(0.1) counts[i] = p:getCount() end
			return table.concat(counts, " ")`)
		if err != nil {
			t.Fatal(err)
		}
		return counts.String()
	}
	want := survivors("7", "")
	if got := survivors("7", "love.math.setRandomSeed(1) love.math.random()"); got != want {
		t.Errorf("one seed gave %s, then %s", want, got)
	}
	if survivors("8", "") == want {
		t.Errorf("two seeds both gave %s", want)
	}
}
