package rsshogi

// The parts of a move, in plain Go. Nothing here checks: of a special or malformed value, a part
// means nothing.

const (
	fieldMask      = 0x7f
	originShift    = 7
	dropBit        = 1 << 14
	promotionBit   = 1 << 15
	aperyPromotion = 1 << 14
	aperyDrop      = 80 << originShift // Added to the kind in the origin field.
)

// IsSpecial reports whether the move is none, null, resign, win or end.
func (m Move) IsSpecial() bool { return m>>originShift == m&fieldMask }

// IsDrop reports whether the move is a drop. It does not check that the move is well-formed.
func (m Move) IsDrop() bool { return m&dropBit != 0 }

// Promotes is [Move.IsPromotion] with no check.
func (m Move) Promotes() bool { return m&promotionBit != 0 }

// Destination is [Move.To] with no check.
func (m Move) Destination() Square { return Square(m & fieldMask) }

// Origin is [Move.From] with no check.
func (m Move) Origin() Square {
	if m.IsDrop() {
		return NoSquare
	}
	return Square(m >> originShift & fieldMask)
}

// DroppedKind is [Move.Dropped] with no check.
func (m Move) DroppedKind() Kind {
	if m.IsDrop() {
		return Kind(m >> originShift & 7)
	}
	return NoKind
}

// AsAperyMove is [Move.AperyMove] with no check.
func (m Move) AsAperyMove() AperyMove {
	fields := m&(dropBit-1) | m&promotionBit>>1
	if m.IsDrop() {
		fields += aperyDrop
	}
	return AperyMove(fields)
}

// AsMove is [Move32.Move] with no check.
func (m Move32) AsMove() Move { return Move(m) }

// After is [Move32.Piece] with no check.
func (m Move32) After() Piece { return Piece(m >> 16 & 31) }

// Before returns the piece as it stood or was held before the move.
func (m Move32) Before() Piece { return m.After() &^ Piece(m&promotionBit>>12) }

// Origin is [Move.Origin].
func (m Move32) Origin() Square { return m.AsMove().Origin() }

// Destination is [Move.Destination].
func (m Move32) Destination() Square { return m.AsMove().Destination() }

// DroppedKind is [Move.DroppedKind].
func (m Move32) DroppedKind() Kind { return m.AsMove().DroppedKind() }

// IsDrop is [Move.IsDrop].
func (m Move32) IsDrop() bool { return m.AsMove().IsDrop() }

// Promotes is [Move.Promotes].
func (m Move32) Promotes() bool { return m.AsMove().Promotes() }

// AsMove is [AperyMove.Move] with no check.
func (m AperyMove) AsMove() Move {
	fields := m & (aperyPromotion - 1)
	if fields > aperyDrop+fieldMask {
		fields += dropBit - aperyDrop
	}
	return Move(fields | m&aperyPromotion<<1)
}

// Origin is [Move.Origin].
func (m AperyMove) Origin() Square { return m.AsMove().Origin() }

// Destination is [Move.Destination].
func (m AperyMove) Destination() Square { return m.AsMove().Destination() }

// DroppedKind is [Move.DroppedKind].
func (m AperyMove) DroppedKind() Kind { return m.AsMove().DroppedKind() }

// IsDrop is [Move.IsDrop].
func (m AperyMove) IsDrop() bool { return m.AsMove().IsDrop() }

// Promotes is [Move.Promotes].
func (m AperyMove) Promotes() bool { return m.AsMove().Promotes() }

// AsMove is [AperyMove32.Move] with no check.
func (m AperyMove32) AsMove() Move { return AperyMove(m).AsMove() }

// MovedKind is [AperyMove32.Moved] with no check.
func (m AperyMove32) MovedKind() Kind { return Kind(m >> 16 & 15) }

// CapturedKind is [AperyMove32.Captured] with no check.
func (m AperyMove32) CapturedKind() Kind { return Kind(m >> 20 & 15) }

// Origin is [Move.Origin].
func (m AperyMove32) Origin() Square { return m.AsMove().Origin() }

// Destination is [Move.Destination].
func (m AperyMove32) Destination() Square { return m.AsMove().Destination() }

// DroppedKind is [Move.DroppedKind].
func (m AperyMove32) DroppedKind() Kind { return m.AsMove().DroppedKind() }

// IsDrop is [Move.IsDrop].
func (m AperyMove32) IsDrop() bool { return m.AsMove().IsDrop() }

// Promotes is [Move.Promotes].
func (m AperyMove32) Promotes() bool { return m.AsMove().Promotes() }
