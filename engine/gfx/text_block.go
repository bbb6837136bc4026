package gfx

import (
	"iter"
	"slices"
	"strings"
)

// Block is pieces of text in one font, laid out once to be drawn often.
type Block struct {
	font    *Font
	pieces  []piece
	letters []letter // of every piece, in order
}

type piece struct {
	text      Text
	placement Matrix
	size      Point
	end       int // of its letters
}

// NewBlock makes an empty block.
func NewBlock(f *Font) *Block { return &Block{font: f} }

// Font is the font of every piece.
func (b *Block) Font() *Font { return b.font }

// Len counts the pieces.
func (b *Block) Len() int { return len(b.pieces) }

// Bytes is the length of all the text.
func (b *Block) Bytes() (total int) {
	for i := range b.pieces {
		total += len(b.pieces[i].text.String)
	}
	return total
}

// Size measures a piece before its placement. It is zero if there is no such piece.
func (b *Block) Size(index int) Point {
	if index < 0 || index >= len(b.pieces) {
		return Point{}
	}
	return b.pieces[index].size
}

// Pieces yields each text of a block, and its placement.
func (b *Block) Pieces() iter.Seq2[Text, Matrix] {
	return func(yield func(Text, Matrix) bool) {
		for _, p := range b.pieces {
			if !yield(p.text, p.placement) {
				return
			}
		}
	}
}

// Clear removes every piece.
func (b *Block) Clear() { b.pieces, b.letters = b.pieces[:0], b.letters[:0] }

// AddText gives a block a copy of text as its last piece.
func (g *Graphics) AddText(b *Block, text Text, placement Matrix) error {
	letters, size, err := g.typeset(b.letters, b.font, text)
	if err != nil {
		return err
	}
	text.String, text.Tints = strings.Clone(text.String), slices.Clone(text.Tints)
	b.pieces, b.letters = append(b.pieces, piece{text, placement, size, len(letters)}), letters
	return nil
}

// SetBlockFont lays a block out again. After an error it is as it was.
func (g *Graphics) SetBlockFont(b *Block, f *Font) error {
	changed := NewBlock(f)
	for _, p := range b.pieces {
		if err := g.AddText(changed, p.text, p.placement); err != nil {
			return err
		}
	}
	*b = *changed
	return nil
}

// DrawBlock draws every piece, placed by m.
func (g *Graphics) DrawBlock(b *Block, m Matrix) {
	start := 0
	for i := range b.pieces {
		p := &b.pieces[i]
		g.drawLetters(b.font, b.letters[start:p.end], p.text.Tints, m.Times(p.placement))
		start = p.end
	}
}
