package main

import "strings"

const (
	tilePixelsW, tilePixelsH = 24, 30
	tileMargin               = 1 // around each tile of the sheet, so that smoothing takes in no neighbour
)

// tileFaces are the pictures of kinds 1 to 16, side by side.
var tileFaces = []string{
	// carrot, clover, bell, apple
	`
	...........g..g.  ...ggg....ggg...  ......rrrr......  ........u..ggg..
	..........gg.gg.  ..gllgg..gllgg..  .....rR..Rr.....  .......uu.glgG..
	..........glgg..  .gglggg..glgggg.  ......RyyR......  .......u.gGGG...
	.......ooo.gGggg  gllggggGGggggggg  .....yyyyyY.....  ..rrrr.u.rrrr...
	......oyoooGGgg.  glgggggGGggggggG  ....ywyyyyyY....  .rrrrrRuRrrrrrr.
	.....oyoooooG...  gggggglGGlgggGGG  ...ywyyyyyyYY...  rrwwrrrRrrrrrrrR
	.....yoooOOoo...  .gggGGGllGGGGGG.  ...ywyyyyyyYY...  rwwrrrrrrrrrrrrR
	....oyooooooO...  ...GGGGllGGGG...  ...ywyyyyyyYY...  rwrrrrrrrrrrrrrR
	....OOoooooOO...  .gggggglGlggggg.  ...yyyyyyyyYY...  rprrrrrrrrrrrrRR
	...ooooooooO....  gllggggGGggggggg  ..yyyyyyyyyYYY..  rrrrrrrrrrrrrrRR
	...oyooOOOO.....  glgggggGGggggggG  ..YYYYYYYYYOOO..  rrrrrrrrrrrrrrRR
	..oooooOO.......  gggggggGGgggggGG  .yywyyyyyyyyYYY.  .rrrrrrrrrrrrRR.
	..ooOOOO........  .ggggGGGGggggGG.  yyyyyyyyyyyYYYYY  .rrrrrrrrrrrRRR.
	.ooOOO..........  ..gGGG.GG.GGGG..  .OOOOOOOOOOOOOO.  ..RrrrrrrrRRRR..
	.oOO............  .......GG.......  ......TTTu......  ...RRRRRRRRRR...
	oO..............  ........GGG.....  .......uu.......  ....RRR..RRR....`,
	// bucket, yarn, grapes, sheep
	`
	.....EEEEEE.....  .....ppppp......  ...ggg..u.......  .....ww..ww.....
	...EE......EE...  ...ppwwpPppp....  ..gllgg.u.......  ...wwwwwwwwww...
	..E..........E..  ..pwwppPppPpp...  ..gggGGuu.......  ..wwwwwwwwwwwW..
	.E............E.  .pwpppPppPppPp..  ...GGG.u..vvv...  ..wwwwwwwwwwwW..
	.E.BBBBBBBBBB.E.  .PPppPppPppPpp..  .vvv..vvv.wvvV..  .wwwwWwwwwWwwWW.
	.BBsswwssssssBB.  pppPPppPppPppPP.  vwvvVvwvvVvvvV..  FFwWWfWWWWfWWWFF
	.bBBssssswssBBB.  ppppPPPppPppPpP.  vvvvVvvvvVvvVV..  FpFwffffffffWFpF
	.bbbBBBBBBBBbBB.  PPpppPPpPppPppP.  .vVVVVvVVVVVV...  .FFwffffffffWFF.
	.bsbbbbbbbbbbBB.  ppPPpppPPpPppPP.  ...vwvvVvwvvV...  ..wwfkffffkfWW..
	..sbbbbbbbbbbB..  ppppPPpppPPpPpP.  ...vvvvVvvvvV...  .wwwfkffffkfWWW.
	..eweeeeeeeeEE..  .PPpppPPpppPPP..  ...vvVVVvvVVV...  .wwwppffffppWWW.
	..bsbbbbbbbbBB..  .ppPPpppPPppPP..  ....VVvvvVVV....  ..wwfffPPfffWW..
	..bsbbbbbbbbBB..  ..pppPPpppPPP...  .....vwvvV......  ..wWWffkkffWWx..
	...bbbbbbbbbB...  ...PPPPPPPPPp..p  .....vvvvV......  ...WWWFFFFWWx...
	...bbbbbbbbBB...  .....PPPPP..p..p  .....vvVVV......  ....WWxWWxxx....
	....BBBBBBBB....  .............pp.  ......VVV.......  ................`,
	// stump, fire, shears, corn
	`
	................  .......r........  .e............e.  .......yy.......
	....tttttttt....  .......rr.......  .we..........eE.  ......ywyY......
	..ttffffffffTt..  ......rrr...r...  .ewe........ewE.  .....yYyYyY.....
	.tfffTTTTTTffft.  ...r..rrrr..r...  ..ewe......ewE..  .....ywyyyY.....
	.tffTfffffTTfft.  ...r.rrorr.rr...  ..Eewe....eweE..  ....yYyYyYYY....
	.tfffTTTTTTffft.  ..rrrrooorrrrr..  ...Eewe..eweE...  ....ywyyyyyY....
	.uttffffffffttu.  ..rrroooorrorr..  ....EeweeweE....  g...yYyYyYYY...g
	.TTuttttttttuuu.  .rrroooyooooorr.  .....EeweeE.....  gg..ywyyyyyY..gG
	.TtTTuTTTTuTTuu.  .rroooyyyoooorr.  ......EyYE......  lgg.yYyYyYYY.ggG
	.TtTTuTTTTuTTugl  .rrooyyyyyyoorr.  .....AaYYaA.....  .lggyyyyyyyYggG.
	.TtTTTTuTTTTTugg  .rrooyywwyyoorr.  ..aaaaA..Aaaaa..  .lgggYyYyYYgggG.
	.TTTuTTuTTuTTuG.  ..rroywwwwyorr..  .aa..aA..aa..aA.  .glgggyyyYgggGG.
	.TTTuTTTTTuTTuu.  .TTrrywwwwyrrTT.  aa....A..a....aA  ..glgggyYgggGG..
	TTTTuTTTTTuTTuuu  tTTTTuuyyuuTTTTt  aa...aA..aa...aA  ...gglggGggGG...
	TTuuuTTuuTTuuuuu  .uuTTTTuuTTTTuu.  .aAAAA....aAAAA.  ....GGggGGGG....
	.uu..uuu.uuu..u.  tTTTuu....uuTTTt  ..AAA......AAA..  .......GG.......`,
	// milk, cat, butterfly, mushroom
	`
	.....BBBBBB.....  .n............n.  .....n....n.....  .....oooooo.....
	.....bsbbbB.....  .nn..........nn.  .aaa..n..n..aaa.  ...ooowwooooo...
	......SSSs......  .npn........npn.  aaaaa..nn..aaaaa  ..ooowwwwooooO..
	......SSSs......  .nppn.nnnn.nppn.  awwaaa.nn.aaawwa  .oooowwwwoowwoO.
	.....SwwwWs.....  .nnnnnEnEnnnnnn.  awyaaaannaaaaywa  .wwooowwooowwoO.
	....wwwwwwWW....  .nnnnnnnnnnnnnn.  aaaaaaAnnAaaaaaa  owwwoooooooooOOO
	...wwwwwwwwWW...  nnnnnnnnnnnnnnnn  AaaaaaAnnAaaaaaA  owwoooooowwooOOO
	...wwwwwwwwWW...  nnnyyynnnnyyynnn  .AAaaAAnnAAaaAA.  ooooowwoowwoOOwW
	...bbbbbbbbBB...  nnnykynnnnykynnn  ...AAAAnnAAAA...  OOooowwoooOOOOOO
	...bbbbwbbbBB...  nnnykynnnnykynnn  ..aaaaAnnAaaaa..  .OOOOOOOOOOOOOO.
	...bbbwwwbbBB...  eennnnnppnnnnnee  .aaaaaAnnAaaaaa.  ...FFFFFFFFFF...
	...bbbwwwbbBB...  nnnnnnwwwwnnnnnn  .aayaaAnnAaayaa.  .....ffffFF.....
	...bbbbbbbbBB...  eennnwkwwkwnnnee  .aawaA.nn.Aawaa.  .....fkffkF.....
	...wwwwwwwwWW...  .nnnnwwkkwwnnnn.  .AaaAA....AAaaA.  ....ffffffFF....
	...wwwwwwwWWW...  ...nnnwwwwnnn...  ..AAA......AAA..  ....ffffffFF....
	....WWWWWWxx....  ....rrryyrrr....  ................  .....FFFFFF.....`,
}

// sideBySidePixmaps reads drawings that stand next to each other, with spaces between them.
func sideBySidePixmaps(strips ...string) (all []pixmap) {
	for _, strip := range strips {
		lines := strings.Split(strings.TrimSpace(strip), "\n")
		for column := range strings.Fields(lines[0]) {
			var rows []string
			for _, line := range lines {
				rows = append(rows, strings.Fields(line)[column])
			}
			all = append(all, pixmapOf(strings.Join(rows, " ")))
		}
	}
	return all
}

func blankTile() pixmap {
	p := newPixmap(tilePixelsW, tilePixelsH)
	p.box('k', 0, 0, p.w, p.h, 2)
	p.box('G', 1, 1, p.w-2, p.h-2, 1)
	p.box('g', 1, 1, p.w-2, p.h-3, 1)
	p.box('C', 1, 1, p.w-2, p.h-5, 1)
	p.box('c', 1, 1, p.w-2, p.h-6, 1)
	p.box('w', 2, 1, p.w-4, 1, 0)
	return p
}

// tileSheet is a row of a blank tile and the 16 kinds. It is at the size on screen, which lets a tile shrink smoothly.
func tileSheet() pixmap {
	const step = tilePixelsW + 2*tileMargin
	faces := sideBySidePixmaps(tileFaces...)
	p := newPixmap(step*(len(faces)+1), tilePixelsH+2*tileMargin)
	for i := range len(faces) + 1 {
		p.stamp(blankTile(), i*step+tileMargin, tileMargin)
	}
	for i, picture := range faces {
		p.stamp(picture.outlined(), (i+1)*step+tileMargin+3, tileMargin+4)
	}
	return p.enlarged(2)
}
