package rsshogi

// #include <rsshogi.h>
import "C"

import "runtime"

// A Notation is a way to write moves.
type Notation int32

// The notations.
const (
	// As in a KIF file: "７六歩(77)".
	NotationKIF Notation = 0 // RSSHOGI_NOTATION_KIF
	// As in Japanese books: "▲７六歩".
	NotationKI2 Notation = 1 // RSSHOGI_NOTATION_KI2
	// "+7776FU", "%TORYO".
	NotationCSA Notation = 2 // RSSHOGI_NOTATION_CSA
	// "7g7f", "resign".
	NotationUSI Notation = 3 // RSSHOGI_NOTATION_USI
	// "P-7f", "Bx2b+", "Resigns".
	NotationWestern Notation = 4 // RSSHOGI_NOTATION_WESTERN
)

// SVGFlags are the options of a picture.
type SVGFlags uint32

// The options.
const (
	// Letters for the pieces and the ranks, and Western notation in the caption.
	SVGWestern SVGFlags = 1 // RSSHOGI_SVG_WESTERN
	// A record's picture has the node's ply and text under it.
	SVGCaption SVGFlags = 2 // RSSHOGI_SVG_CAPTION
)

// Notate writes a node's move, foul, pass or ending. The root's text is empty.
func (r *Record) Notate(id NodeID, notation Notation) (string, error) {
	defer runtime.KeepAlive(r)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_node_to_text(r.c(), id.c(), C.int32_t(notation), out, room)
	})
}

// Notate writes a line of legal moves from the board's position, such as a pv, parted by spaces. The
// last may be MoveResign or MoveWin. Previous is the move before the first, or MoveNone.
func (b *Board) Notate(line []Move, previous Move, notation Notation) (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_line_to_text(b.c(), array[C.rsshogi_move](line), size(line), previous.c(), C.int32_t(notation), out, room)
	})
}

// MoveFromWestern reads a legal move in Western notation, such as "P-7f" or "Bx2b+".
func (b *Board) MoveFromWestern(text string) (Move, error) {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explained[Move](C.rsshogi_board_move_from_western(b.c(), chars(text), length(text), &detail), &detail)
}

// StyledSVG is [Record.SVG] with options.
func (r *Record) StyledSVG(id NodeID, viewer Color, flags SVGFlags) (string, error) {
	defer runtime.KeepAlive(r)
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_to_styled_svg(r.c(), id.c(), C.int32_t(viewer), C.uint32_t(flags), out, room)
	})
}

// StyledSVG is [Position.SVG] with a caption, which may be empty and is cut at 28 characters. It takes SVGWestern.
func (p Position) StyledSVG(lastMove Move, viewer Color, flags SVGFlags, caption string) (string, error) {
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_styled_svg(p.c(), lastMove.c(), C.int32_t(viewer), C.uint32_t(flags),
			chars(caption), length(caption), out, room)
	})
}
