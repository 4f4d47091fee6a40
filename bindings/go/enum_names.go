package rsshogi

var colorNames = enumNames[Color]{
	Black: "black", White: "white",
}

// String returns the name, such as "white".
func (c Color) String() string { return colorNames.text(c) }

func (Color) parse(text string) (Color, error) { return colorNames.parse(text) }

var kindNames = enumNames[Kind]{
	NoKind: "none", Pawn: "pawn", Lance: "lance", Knight: "knight", Silver: "silver", Bishop: "bishop",
	Rook: "rook", Gold: "gold", King: "king", PromotedPawn: "promoted-pawn",
	PromotedLance: "promoted-lance", PromotedKnight: "promoted-knight", PromotedSilver: "promoted-silver",
	Horse: "horse", Dragon: "dragon",
}

// String returns the name, such as "pawn".
func (k Kind) String() string { return kindNames.text(k) }

func (Kind) parse(text string) (Kind, error) { return kindNames.parse(text) }

var resultNames = enumNames[Result]{
	Draw: "draw", BlackWon: "black-won", WhiteWon: "white-won", Undecided: "undecided",
}

// String returns the name, such as "black-won".
func (r Result) String() string { return resultNames.text(r) }

func (Result) parse(text string) (Result, error) { return resultNames.parse(text) }

var handicapNames = enumNames[Handicap]{
	HandicapNone: "none", HandicapLance: "lance", HandicapRightLance: "right-lance",
	HandicapBishop: "bishop", HandicapRook: "rook", HandicapRookLance: "rook-lance",
	HandicapTwoPieces: "two-pieces", HandicapThreePieces: "three-pieces", HandicapFourPieces: "four-pieces",
	HandicapFivePieces: "five-pieces", HandicapLeftFivePieces: "left-five-pieces",
	HandicapSixPieces: "six-pieces", HandicapLeftSevenPieces: "left-seven-pieces",
	HandicapRightSevenPieces: "right-seven-pieces", HandicapEightPieces: "eight-pieces",
	HandicapTenPieces: "ten-pieces",
}

// String returns the name, such as "lance".
func (h Handicap) String() string { return handicapNames.text(h) }

func (Handicap) parse(text string) (Handicap, error) { return handicapNames.parse(text) }

var moveClassNames = enumNames[MoveClass]{
	MovesAll: "all", MovesCaptures: "captures", MovesQuiets: "quiets", MovesChecks: "checks",
	MovesEvasions: "evasions",
}

// String returns the name, such as "captures".
func (m MoveClass) String() string { return moveClassNames.text(m) }

func (MoveClass) parse(text string) (MoveClass, error) { return moveClassNames.parse(text) }

var repetitionNames = enumNames[Repetition]{
	RepetitionNone: "none", RepetitionDraw: "draw", RepetitionWin: "win", RepetitionLoss: "loss",
	RepetitionSuperior: "superior", RepetitionInferior: "inferior",
}

// String returns the name, such as "draw".
func (r Repetition) String() string { return repetitionNames.text(r) }

func (Repetition) parse(text string) (Repetition, error) { return repetitionNames.parse(text) }

var ruleNames = enumNames[Rule]{
	RuleNone: "none", Rule24Points: "24-points", Rule24PointsHandicap: "24-points-handicap",
	Rule27Points: "27-points", Rule27PointsHandicap: "27-points-handicap", RuleTry: "try",
}

// String returns the name, such as "24-points".
func (r Rule) String() string { return ruleNames.text(r) }

func (Rule) parse(text string) (Rule, error) { return ruleNames.parse(text) }

var overNames = enumNames[Over]{
	OverNone: "none", OverCheckmate: "checkmate", OverNoLegalMove: "no-legal-move",
	OverRepetition: "repetition", OverPerpetualCheck: "perpetual-check", OverDeclaration: "declaration",
	OverTry: "try", OverMoveLimit: "move-limit",
}

// String returns the name, such as "checkmate".
func (o Over) String() string { return overNames.text(o) }

func (Over) parse(text string) (Over, error) { return overNames.parse(text) }

var verdictNames = enumNames[Verdict]{
	VerdictUnknown: "unknown", VerdictMate: "mate", VerdictNoMate: "no-mate",
}

// String returns the name, such as "mate".
func (v Verdict) String() string { return verdictNames.text(v) }

func (Verdict) parse(text string) (Verdict, error) { return verdictNames.parse(text) }

var recordFormatNames = enumNames[RecordFormat]{
	RecordKIF: "kif", RecordKI2: "ki2", RecordCSA: "csa", RecordJKF: "jkf", RecordUSI: "usi",
}

// String returns the name, such as "ki2".
func (r RecordFormat) String() string { return recordFormatNames.text(r) }

func (RecordFormat) parse(text string) (RecordFormat, error) { return recordFormatNames.parse(text) }

var encodingNames = enumNames[Encoding]{
	EncodingUnknown: "unknown", EncodingUTF8: "utf-8", EncodingShiftJIS: "shift-jis",
	EncodingEUCJP: "euc-jp", EncodingUTF16LE: "utf-16le", EncodingUTF16BE: "utf-16be",
}

// String returns the name, such as "utf-8".
func (e Encoding) String() string { return encodingNames.text(e) }

func (Encoding) parse(text string) (Encoding, error) { return encodingNames.parse(text) }

var endingNames = enumNames[Ending]{
	EndingNone: "none", EndingResign: "resign", EndingMate: "mate", EndingTimeout: "timeout",
	EndingIllegalLoss: "illegal-loss", EndingIllegalWin: "illegal-win", EndingDeclaration: "declaration",
	EndingRepetition: "repetition", EndingImpasse: "impasse", EndingDraw: "draw",
	EndingMaxMoves: "max-moves", EndingInterrupt: "interrupt", EndingNoMate: "no-mate",
	EndingDefaultWin: "default-win", EndingDefaultLoss: "default-loss", EndingOther: "other",
}

// String returns the name, such as "resign".
func (e Ending) String() string { return endingNames.text(e) }

func (Ending) parse(text string) (Ending, error) { return endingNames.parse(text) }

var nodeTextNames = enumNames[NodeText]{
	TextComment: "comment", TextBookmarks: "bookmarks", TextEvaluation: "evaluation", TextEnding: "ending",
}

// String returns the name, such as "bookmarks".
func (n NodeText) String() string { return nodeTextNames.text(n) }

func (NodeText) parse(text string) (NodeText, error) { return nodeTextNames.parse(text) }

var notationNames = enumNames[Notation]{
	NotationKIF: "kif", NotationKI2: "ki2", NotationCSA: "csa", NotationUSI: "usi",
	NotationWestern: "western",
}

// String returns the name, such as "ki2".
func (n Notation) String() string { return notationNames.text(n) }

func (Notation) parse(text string) (Notation, error) { return notationNames.parse(text) }

var usiCommandNames = enumNames[USICommand]{
	CommandUnknown: "unknown", CommandUSI: "usi", CommandIsReady: "isready", CommandSetOption: "setoption",
	CommandUSINewGame: "usinewgame", CommandPosition: "position", CommandGo: "go", CommandStop: "stop",
	CommandPonderHit: "ponderhit", CommandGameOver: "gameover", CommandQuit: "quit", CommandID: "id",
	CommandOption: "option", CommandUSIOK: "usiok", CommandReadyOK: "readyok", CommandInfo: "info",
	CommandBestMove: "bestmove", CommandCheckmate: "checkmate",
}

// String returns the name, such as "usi".
func (u USICommand) String() string { return usiCommandNames.text(u) }

func (USICommand) parse(text string) (USICommand, error) { return usiCommandNames.parse(text) }

var usiFieldNames = enumNames[USIField]{
	FieldName: "name", FieldAuthor: "author", FieldValue: "value", FieldType: "type",
	FieldDefault: "default", FieldDefaultText: "default-text", FieldMin: "min", FieldMax: "max",
	FieldChoices: "choices", FieldSFEN: "sfen", FieldMoves: "moves", FieldResult: "result",
	FieldBTime: "btime", FieldWTime: "wtime", FieldByoyomi: "byoyomi", FieldBInc: "binc", FieldWInc: "winc",
	FieldMovesToGo: "movestogo", FieldMoveTime: "movetime", FieldRTime: "rtime", FieldPerft: "perft",
	FieldPonder: "ponder", FieldInfinite: "infinite", FieldMate: "mate", FieldSearchMoves: "searchmoves",
	FieldDepth: "depth", FieldNodes: "nodes", FieldSelDepth: "seldepth", FieldMultiPV: "multipv",
	FieldScoreCP: "score-cp", FieldScoreMate: "score-mate", FieldMateSign: "mate-sign",
	FieldLowerBound: "lowerbound", FieldUpperBound: "upperbound", FieldNPS: "nps",
	FieldHashFull: "hashfull", FieldCPULoad: "cpuload", FieldTBHits: "tbhits", FieldTime: "time",
	FieldCurrMove: "currmove", FieldCurrMoveNumber: "currmovenumber", FieldRefutation: "refutation",
	FieldCurrLineCPU: "currline-cpu", FieldCurrLine: "currline", FieldPV: "pv", FieldPVTail: "pv-tail",
	FieldString: "string", FieldBestMove: "bestmove", FieldPonderMove: "ponder-move",
}

// String returns the name, such as "author".
func (u USIField) String() string { return usiFieldNames.text(u) }

func (USIField) parse(text string) (USIField, error) { return usiFieldNames.parse(text) }

var datasetFormatNames = enumNames[DatasetFormat]{
	DatasetUnspecified: "unspecified", DatasetPSV: "psv", DatasetHCPE: "hcpe", DatasetHCPE3: "hcpe3",
	DatasetPack: "pack", DatasetSbinpack: "sbinpack", DatasetSazpack: "sazpack", DatasetHCP: "hcp",
}

// String returns the name, such as "psv".
func (d DatasetFormat) String() string { return datasetFormatNames.text(d) }

func (DatasetFormat) parse(text string) (DatasetFormat, error) { return datasetFormatNames.parse(text) }

var featureSetNames = enumNames[FeatureSet]{
	HalfKP: "halfkp", HalfKPVM: "halfkp-vm", HalfKA1: "halfka1", HalfKA2: "halfka2",
	HalfKAHM1: "halfka-hm1", HalfKAHM2: "halfka-hm2", KP: "k-p", KA2: "k-a2",
	HalfKPFactored: "halfkp-factored",
}

// String returns the name, such as "halfkp-vm".
func (f FeatureSet) String() string { return featureSetNames.text(f) }

func (FeatureSet) parse(text string) (FeatureSet, error) { return featureSetNames.parse(text) }

var countNames = enumNames[Count]{
	CountGames: "games", CountPositions: "positions", CountKept: "kept", CountBad: "bad",
	CountWritten: "written", CountWrittenToTest: "written-to-test", CountUndecided: "undecided",
	CountSkippedUnscored: "skipped-unscored", CountRating: "rating", CountLength: "length",
	CountEnding: "ending", CountDrawnGames: "drawn-games", CountOneSided: "one-sided",
	CountUnbalanced: "unbalanced", CountRepeated: "repeated", CountAfterMate: "after-mate",
	CountDraws: "draws", CountSkippedPlies: "skipped-plies", CountScore: "score",
	CountMoveNumber: "move-number", CountInCheck: "in-check", CountCapture: "capture",
	CountUntrained: "untrained", CountDuplicates: "duplicates", CountClamped: "clamped",
	CountUnscoredGames: "unscored-games", CountUnscoredPlies: "unscored-plies",
	CountLargeScores: "large-scores", CountFouls: "fouls", CountCutAtFoul: "cut-at-foul",
	CountCutAtPass: "cut-at-pass", CountVariations: "variations",
}

// String returns the name, such as "positions".
func (c Count) String() string { return countNames.text(c) }

func (Count) parse(text string) (Count, error) { return countNames.parse(text) }

var bookFormatNames = enumNames[BookFormat]{
	BookUnspecified: "unspecified", BookDB2016: "db2016", BookYBB: "ybb", BookNative: "native",
	BookSBK: "sbk", BookApery: "apery",
}

// String returns the name, such as "db2016".
func (b BookFormat) String() string { return bookFormatNames.text(b) }

func (BookFormat) parse(text string) (BookFormat, error) { return bookFormatNames.parse(text) }

var scoreKindNames = enumNames[ScoreKind]{
	ScoreNone: "none", ScoreCP: "cp", ScoreMate: "mate", ScoreDecided: "decided",
}

// String returns the name, such as "cp".
func (s ScoreKind) String() string { return scoreKindNames.text(s) }

func (ScoreKind) parse(text string) (ScoreKind, error) { return scoreKindNames.parse(text) }

var boundNames = enumNames[Bound]{
	BoundExact: "exact", BoundLower: "lower", BoundUpper: "upper",
}

// String returns the name, such as "lower".
func (b Bound) String() string { return boundNames.text(b) }

func (Bound) parse(text string) (Bound, error) { return boundNames.parse(text) }

var bookMarkNames = enumNames[BookMark]{
	MarkNone: "none", MarkForced: "forced", MarkGood: "good", MarkDubious: "dubious",
	MarkBlunder: "blunder",
}

// String returns the name, such as "forced".
func (b BookMark) String() string { return bookMarkNames.text(b) }

func (BookMark) parse(text string) (BookMark, error) { return bookMarkNames.parse(text) }
