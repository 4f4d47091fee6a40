package rsshogi

// #include <rsshogi.h>
import "C"

// A Color is a side.
type Color uint8

// The sides.
const (
	// Sente, who moves first in an even game, towards rank 1.
	Black Color = 0 // RSSHOGI_BLACK
	// Gote.
	White Color = 1 // RSSHOGI_WHITE
)

// Opponent returns the other side.
func (c Color) Opponent() Color { return c ^ 1 }

// A Square is 9*(file-1) + (rank-1): 1a is 0, 7g is 60 and 9i is 80.
type Square uint8

// NoSquare stands for no square, as for a missing king.
const NoSquare Square = 81 // RSSHOGI_NO_SQUARE

// SquareAt returns the square of a file and a rank from 1 to 9, or NoSquare for any others.
func SquareAt(file, rank int) Square {
	if min(file, rank) < 1 || max(file, rank) > 9 {
		return NoSquare
	}
	return Square(9*(file-1) + rank - 1)
}

// File returns the file, from 1.
func (s Square) File() int { return int(s)/9 + 1 }

// Rank returns the rank, from 1.
func (s Square) Rank() int { return int(s)%9 + 1 }

// SeenBy returns the square as a side sees it: turned half a circle for White.
func (s Square) SeenBy(color Color) Square {
	if color == White {
		return 80 - s
	}
	return s
}

// Mirrored swaps left and right.
func (s Square) Mirrored() Square { return 9*(8-s/9) + s%9 }

// String returns the square as USI writes it, such as "7g", or "none".
func (s Square) String() string {
	if s >= NoSquare {
		return "none"
	}
	return string([]byte{'0' + byte(s.File()), 'a' + byte(s.Rank()-1)})
}

// A Kind is a piece without its colour.
type Kind uint8

// NoKind is the kind of an empty square.
const NoKind Kind = 0 // RSSHOGI_NO_PIECE

// The kinds.
const (
	// P, FU.
	Pawn Kind = 1 // RSSHOGI_PAWN
	// L, KY.
	Lance Kind = 2 // RSSHOGI_LANCE
	// N, KE.
	Knight Kind = 3 // RSSHOGI_KNIGHT
	// S, GI.
	Silver Kind = 4 // RSSHOGI_SILVER
	// B, KA.
	Bishop Kind = 5 // RSSHOGI_BISHOP
	// R, HI.
	Rook Kind = 6 // RSSHOGI_ROOK
	// G, KI. The last of the kinds that a hand can hold.
	Gold Kind = 7 // RSSHOGI_GOLD
	// K, OU.
	King Kind = 8 // RSSHOGI_KING
	// +P, TO. Promotion adds 8 to a kind.
	PromotedPawn Kind = 9 // RSSHOGI_PROMOTED_PAWN
	// +L, NY.
	PromotedLance Kind = 10 // RSSHOGI_PROMOTED_LANCE
	// +N, NK.
	PromotedKnight Kind = 11 // RSSHOGI_PROMOTED_KNIGHT
	// +S, NG.
	PromotedSilver Kind = 12 // RSSHOGI_PROMOTED_SILVER
	// +B, UM.
	Horse Kind = 13 // RSSHOGI_HORSE
	// +R, RY.
	Dragon Kind = 14 // RSSHOGI_DRAGON
)

// IsPromoted reports whether the kind is a promoted one.
func (k Kind) IsPromoted() bool { return k > King }

// Promoted returns the promoted kind, or the same if it cannot promote.
func (k Kind) Promoted() Kind {
	if k >= Pawn && k <= Rook {
		return k + 8
	}
	return k
}

// InHand returns the kind that its captor gets.
func (k Kind) InHand() Kind { return k % 8 }

// A Piece is a kind and a colour.
type Piece uint8

// NoPiece is an empty square.
const NoPiece Piece = 0 // RSSHOGI_NO_PIECE

// Of returns the piece of this kind that belongs to a side.
func (k Kind) Of(color Color) Piece { return Piece(k) + Piece(color)*C.RSSHOGI_WHITE_PIECE }

// Kind returns the piece without its colour.
func (p Piece) Kind() Kind { return Kind(p % C.RSSHOGI_WHITE_PIECE) }

// Color returns the piece's owner.
func (p Piece) Color() Color { return Color(p / C.RSSHOGI_WHITE_PIECE) }

// A Result says who won, whatever a file stores.
type Result int32

// The results.
const (
	// Nobody won.
	Draw Result = 0 // RSSHOGI_DRAW
	// Black won.
	BlackWon Result = 1 // RSSHOGI_BLACK_WON
	// White won.
	WhiteWon Result = 2 // RSSHOGI_WHITE_WON
	// Not over, or not known. PSV and HCPE refuse it.
	Undecided Result = 3 // RSSHOGI_UNDECIDED
)
