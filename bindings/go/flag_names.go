package rsshogi

var faultsNames = flagNames[Faults]{
	FaultTooManyPieces: "too-many-pieces", FaultTwoKings: "two-kings", FaultTwoPawns: "two-pawns",
	FaultDeadPiece: "dead-piece", FaultWaitingSideInCheck: "waiting-side-in-check",
}

// String returns the names, as in "too-many-pieces|two-kings", or "none".
func (f Faults) String() string { return faultsNames.text(f) }

func (Faults) parse(text string) (Faults, error) { return faultsNames.parse(text) }

var moveFlagsNames = flagNames[MoveFlags]{
	SkipNonPromotions: "skip-non-promotions",
}

// String returns the names, as in "skip-non-promotions", or "none".
func (m MoveFlags) String() string { return moveFlagsNames.text(m) }

func (MoveFlags) parse(text string) (MoveFlags, error) { return moveFlagsNames.parse(text) }

var unmetNames = flagNames[Unmet]{
	UnmetKingInZone: "king-in-zone", UnmetNoCheck: "no-check", UnmetPieces: "pieces", UnmetPoints: "points",
	UnmetTry: "try", UnmetRule: "rule",
}

// String returns the names, as in "king-in-zone|no-check", or "none".
func (u Unmet) String() string { return unmetNames.text(u) }

func (Unmet) parse(text string) (Unmet, error) { return unmetNames.parse(text) }

var mateFlagsNames = flagNames[MateFlags]{
	MateShortest: "shortest", MateHistory: "history", MateDefenderToMove: "defender-to-move",
	MateUnusedToDefender: "unused-to-defender", MateAlternatives: "alternatives",
	MateComposersLine: "composers-line",
}

// String returns the names, as in "shortest|history", or "none".
func (m MateFlags) String() string { return mateFlagsNames.text(m) }

func (MateFlags) parse(text string) (MateFlags, error) { return mateFlagsNames.parse(text) }

var writeFlagsNames = flagNames[WriteFlags]{
	WriteShiftJIS: "shift-jis", WriteCSAV22: "csa-v2.2", WriteLaterGame: "later-game",
}

// String returns the names, as in "shift-jis|csa-v2.2", or "none".
func (w WriteFlags) String() string { return writeFlagsNames.text(w) }

func (WriteFlags) parse(text string) (WriteFlags, error) { return writeFlagsNames.parse(text) }

var lossesNames = flagNames[Losses]{
	LossVariations: "variations", LossComments: "comments", LossBookmarks: "bookmarks",
	LossEvaluations: "evaluations", LossTimes: "times", LossHeaders: "headers", LossEnding: "ending",
	LossMoveNumber: "move-number", LossCharacters: "characters",
}

// String returns the names, as in "variations|comments", or "none".
func (l Losses) String() string { return lossesNames.text(l) }

func (Losses) parse(text string) (Losses, error) { return lossesNames.parse(text) }

var svgFlagsNames = flagNames[SVGFlags]{
	SVGWestern: "western", SVGCaption: "caption",
}

// String returns the names, as in "western|caption", or "none".
func (s SVGFlags) String() string { return svgFlagsNames.text(s) }

func (SVGFlags) parse(text string) (SVGFlags, error) { return svgFlagsNames.parse(text) }

var flagsNames = flagNames[Flags]{
	CheckRules: "check-rules", CompactLabels: "compact-labels", EnteringKing: "entering-king",
	MoverFirst: "mover-first", InOrder: "in-order", Flip: "flip", Mirror: "mirror",
	RepairResults: "repair-results", DlshogiFilter: "dlshogi-filter", IgnoreMoveField: "ignore-move-field",
	DropTorn: "drop-torn", SkipBad: "skip-bad", SkipInCheck: "skip-in-check", SkipCaptures: "skip-captures",
	SkipDraws: "skip-draws", SkipUnscored: "skip-unscored", SkipUnscoredPlies: "skip-unscored-plies",
	BothScored: "both-scored", UniqueGames: "unique-games", StopAtMate: "stop-at-mate",
	Balanced: "balanced",
}

// String returns the names, as in "check-rules|compact-labels", or "none".
func (f Flags) String() string { return flagsNames.text(f) }

func (Flags) parse(text string) (Flags, error) { return flagsNames.parse(text) }

var endingsNames = flagNames[Endings]{
	EndedResignation: "resignation", EndedMate: "mate", EndedDeclaration: "declaration",
	EndedRepetition: "repetition", EndedPerpetualCheck: "perpetual-check", EndedMoveLimit: "move-limit",
	EndedTime: "time", EndedIllegalMove: "illegal-move", EndedOther: "other",
}

// String returns the names, as in "resignation|mate", or "none".
func (e Endings) String() string { return endingsNames.text(e) }

func (Endings) parse(text string) (Endings, error) { return endingsNames.parse(text) }

var bookFlagsNames = flagNames[BookFlags]{
	BookIndex: "index", BookLoad: "load",
}

// String returns the names, as in "index|load", or "none".
func (b BookFlags) String() string { return bookFlagsNames.text(b) }

func (BookFlags) parse(text string) (BookFlags, error) { return bookFlagsNames.parse(text) }

var probeFlagsNames = flagNames[ProbeFlags]{
	ProbeFlip: "flip", ProbeIgnoreMoveNumber: "ignore-move-number",
}

// String returns the names, as in "flip|ignore-move-number", or "none".
func (p ProbeFlags) String() string { return probeFlagsNames.text(p) }

func (ProbeFlags) parse(text string) (ProbeFlags, error) { return probeFlagsNames.parse(text) }

var bookLossesNames = flagNames[BookLosses]{
	BookLossReplies: "replies", BookLossCounts: "counts", BookLossComments: "comments",
	BookLossMoveNumbers: "move-numbers", BookLossScoreKinds: "score-kinds", BookLossRange: "range",
	BookLossAbsence: "absence", BookLossSpecialMoves: "special-moves", BookLossMetadata: "metadata",
	BookLossRepeats: "repeats", BookLossScores: "scores", BookLossDepths: "depths",
	BookLossAnnotations: "annotations",
}

// String returns the names, as in "replies|counts", or "none".
func (b BookLosses) String() string { return bookLossesNames.text(b) }

func (BookLosses) parse(text string) (BookLosses, error) { return bookLossesNames.parse(text) }
