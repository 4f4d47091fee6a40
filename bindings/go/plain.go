package rsshogi

// A PlainBoard has the methods of a [Board] that cannot fail while it is open, without their error.
// They panic with that error if the board is closed, or an argument is out of range.
type PlainBoard struct{ board *Board }

// Plain returns the same board, not a copy, as in board.Plain().Turn().
func (b *Board) Plain() PlainBoard { return PlainBoard{b} }

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Reset is [Board.Reset].
func (p PlainBoard) Reset() { sure(0, p.board.Reset()) }

// IsLegal reports whether [Board.Push] would play the move.
func (p PlainBoard) IsLegal(move Move) bool {
	_, err := p.board.CheckMove(move)
	if err == ErrClosed {
		panic(err)
	}
	return err == nil
}

// SFEN is [Board.SFEN].
func (p PlainBoard) SFEN() string { return sure(p.board.SFEN()) }

// USIPosition is [Board.USIPosition].
func (p PlainBoard) USIPosition() string { return sure(p.board.USIPosition()) }

// FEEN is [Board.FEEN].
func (p PlainBoard) FEEN() string { return sure(p.board.FEEN()) }

// Position is [Board.Position].
func (p PlainBoard) Position() Position { return sure(p.board.Position()) }

// PieceAt is [Board.PieceAt].
func (p PlainBoard) PieceAt(square Square) Piece { return sure(p.board.PieceAt(square)) }

// HandCount is [Board.HandCount].
func (p PlainBoard) HandCount(color Color, kind Kind) int {
	return sure(p.board.HandCount(color, kind))
}

// Hand is [Board.Hand].
func (p PlainBoard) Hand(color Color) Hand { return sure(p.board.Hand(color)) }

// Turn is [Board.Turn].
func (p PlainBoard) Turn() Color { return sure(p.board.Turn()) }

// MoveNumber is [Board.MoveNumber].
func (p PlainBoard) MoveNumber() int { return sure(p.board.MoveNumber()) }

// KingSquare is [Board.KingSquare].
func (p PlainBoard) KingSquare(color Color) Square { return sure(p.board.KingSquare(color)) }

// InCheck is [Board.InCheck].
func (p PlainBoard) InCheck() bool { return sure(p.board.InCheck()) }

// IsMated is [Board.IsMated].
func (p PlainBoard) IsMated() bool { return sure(p.board.IsMated()) }

// Hash is [Board.Hash].
func (p PlainBoard) Hash() uint64 { return sure(p.board.Hash()) }

// Keys is [Board.Keys].
func (p PlainBoard) Keys() Keys { return sure(p.board.Keys()) }

// PartialKeys is [Board.PartialKeys].
func (p PlainBoard) PartialKeys() PartialKeys { return sure(p.board.PartialKeys()) }

// AperyKey is [Board.AperyKey].
func (p PlainBoard) AperyKey() uint64 { return sure(p.board.AperyKey()) }

// CheckInfo is [Board.CheckInfo].
func (p PlainBoard) CheckInfo() CheckInfo { return sure(p.board.CheckInfo()) }

// LastMove is [Board.LastMove].
func (p PlainBoard) LastMove() Move32 { return sure(p.board.LastMove()) }

// HistoryLen is [Board.HistoryLen].
func (p PlainBoard) HistoryLen() int { return sure(p.board.HistoryLen()) }

// AppendHistory is [Board.AppendHistory].
func (p PlainBoard) AppendHistory(dst []Move32) []Move32 { return sure(p.board.AppendHistory(dst)) }

// AppendLegalMoves is [Board.AppendLegalMoves].
func (p PlainBoard) AppendLegalMoves(dst []Move) []Move { return sure(p.board.AppendLegalMoves(dst)) }

// AppendLegalMoves32 is [Board.AppendLegalMoves32].
func (p PlainBoard) AppendLegalMoves32(dst []Move32) []Move32 {
	return sure(p.board.AppendLegalMoves32(dst))
}

// AppendLegalAperyMoves is [Board.AppendLegalAperyMoves].
func (p PlainBoard) AppendLegalAperyMoves(dst []AperyMove) []AperyMove {
	return sure(p.board.AppendLegalAperyMoves(dst))
}

// AppendLegalAperyMoves32 is [Board.AppendLegalAperyMoves32].
func (p PlainBoard) AppendLegalAperyMoves32(dst []AperyMove32) []AperyMove32 {
	return sure(p.board.AppendLegalAperyMoves32(dst))
}

// AppendPseudoLegalMoves is [Board.AppendPseudoLegalMoves].
func (p PlainBoard) AppendPseudoLegalMoves(dst []Move) []Move {
	return sure(p.board.AppendPseudoLegalMoves(dst))
}

// AppendMoves is [Board.AppendMoves].
func (p PlainBoard) AppendMoves(dst []Move, class MoveClass, flags MoveFlags) []Move {
	return sure(p.board.AppendMoves(dst, class, flags))
}

// AppendMoves32 is [Board.AppendMoves32].
func (p PlainBoard) AppendMoves32(dst []Move32, class MoveClass, flags MoveFlags) []Move32 {
	return sure(p.board.AppendMoves32(dst, class, flags))
}

// AppendRecaptures is [Board.AppendRecaptures].
func (p PlainBoard) AppendRecaptures(dst []Move, square Square, flags MoveFlags) []Move {
	return sure(p.board.AppendRecaptures(dst, square, flags))
}

// AppendRecaptures32 is [Board.AppendRecaptures32].
func (p PlainBoard) AppendRecaptures32(dst []Move32, square Square, flags MoveFlags) []Move32 {
	return sure(p.board.AppendRecaptures32(dst, square, flags))
}

// Occupied is [Board.Occupied].
func (p PlainBoard) Occupied() Bitboard { return sure(p.board.Occupied()) }

// Pieces is [Board.Pieces].
func (p PlainBoard) Pieces(color Color, kind Kind) Bitboard { return sure(p.board.Pieces(color, kind)) }

// Checkers is [Board.Checkers].
func (p PlainBoard) Checkers() Bitboard { return sure(p.board.Checkers()) }

// Pinned is [Board.Pinned].
func (p PlainBoard) Pinned(color Color) Bitboard { return sure(p.board.Pinned(color)) }

// Attackers is [Board.Attackers].
func (p PlainBoard) Attackers(color Color, square Square) Bitboard {
	return sure(p.board.Attackers(color, square))
}

// AttackersWithin is [Board.AttackersWithin].
func (p PlainBoard) AttackersWithin(color Color, square Square, occupied Bitboard) Bitboard {
	return sure(p.board.AttackersWithin(color, square, occupied))
}

// Repetition is [Board.Repetition].
func (p PlainBoard) Repetition(maxPlies uint32) Repetition { return sure(p.board.Repetition(maxPlies)) }

// RepetitionDistance is [Board.RepetitionDistance].
func (p PlainBoard) RepetitionDistance(maxPlies uint32) int {
	return sure(p.board.RepetitionDistance(maxPlies))
}

// FourfoldRepetition is [Board.FourfoldRepetition].
func (p PlainBoard) FourfoldRepetition() Repetition { return sure(p.board.FourfoldRepetition()) }

// Occurrences is [Board.Occurrences].
func (p PlainBoard) Occurrences() int { return sure(p.board.Occurrences()) }

// Declaration is [Board.Declaration].
func (p PlainBoard) Declaration(rule Rule) Declaration { return sure(p.board.Declaration(rule)) }

// Outcome is [Board.Outcome].
func (p PlainBoard) Outcome(rule Rule, moveLimit uint32) Outcome {
	return sure(p.board.Outcome(rule, moveLimit))
}

// Judge is [Board.Judge].
func (p PlainBoard) Judge(rule Rule, moveLimit uint32) Outcome {
	return sure(p.board.Judge(rule, moveLimit))
}

// JudgeDeclaration is [Board.JudgeDeclaration].
func (p PlainBoard) JudgeDeclaration(rule Rule, moveLimit uint32) Outcome {
	return sure(p.board.JudgeDeclaration(rule, moveLimit))
}

// MateInOne is [Board.MateInOne].
func (p PlainBoard) MateInOne() Move { return sure(p.board.MateInOne()) }
