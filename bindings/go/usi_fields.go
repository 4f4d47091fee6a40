package rsshogi

// MaxUSILine is the longest line, in bytes.
const MaxUSILine = 16777216 // RSSHOGI_USI_MAX_LINE

// A USICommand is the first word of a line.
type USICommand int32

// The commands.
const (
	// A blank line, a banner or a command of the draft. FieldString holds the line.
	CommandUnknown USICommand = 0 // RSSHOGI_USI_UNKNOWN
	// "usi".
	CommandUSI USICommand = 1 // RSSHOGI_USI_USI
	// "isready".
	CommandIsReady USICommand = 2 // RSSHOGI_USI_ISREADY
	// "setoption": FieldName, and FieldValue unless the option is a button.
	CommandSetOption USICommand = 3 // RSSHOGI_USI_SETOPTION
	// "usinewgame".
	CommandUSINewGame USICommand = 4 // RSSHOGI_USI_USINEWGAME
	// "position": FieldSFEN and FieldMoves, which are checked. To play it, pass the line to
	// Board.SetUSIPosition.
	CommandPosition USICommand = 5 // RSSHOGI_USI_POSITION
	// "go": the clock, the limits, FieldPonder, FieldInfinite, FieldMate and FieldSearchMoves.
	CommandGo USICommand = 6 // RSSHOGI_USI_GO
	// "stop".
	CommandStop USICommand = 7 // RSSHOGI_USI_STOP
	// "ponderhit": the clock fields of "go" may follow.
	CommandPonderHit USICommand = 8 // RSSHOGI_USI_PONDERHIT
	// "gameover": FieldResult.
	CommandGameOver USICommand = 9 // RSSHOGI_USI_GAMEOVER
	// "quit".
	CommandQuit USICommand = 10 // RSSHOGI_USI_QUIT
	// "id": FieldName or FieldAuthor.
	CommandID USICommand = 11 // RSSHOGI_USI_ID
	// "option": FieldName, FieldType, and what the type takes.
	CommandOption USICommand = 12 // RSSHOGI_USI_OPTION
	// "usiok".
	CommandUSIOK USICommand = 13 // RSSHOGI_USI_USIOK
	// "readyok".
	CommandReadyOK USICommand = 14 // RSSHOGI_USI_READYOK
	// "info": any of the fields of a search.
	CommandInfo USICommand = 15 // RSSHOGI_USI_INFO
	// "bestmove": FieldBestMove, and FieldPonderMove if a real move follows "ponder".
	CommandBestMove USICommand = 16 // RSSHOGI_USI_BESTMOVE
	// "checkmate": FieldMoves if there is a mate, else FieldResult.
	CommandCheckmate USICommand = 17 // RSSHOGI_USI_CHECKMATE
)

// A USIField is a part of a line: a number, a flag, a text or moves. The wrong getter or setter for
// it returns ErrArgument.
type USIField int32

// The fields.
const (
	// Text. Of an engine or an option.
	FieldName USIField = 0 // RSSHOGI_USI_FIELD_NAME
	// Text. Of an engine.
	FieldAuthor USIField = 1 // RSSHOGI_USI_FIELD_AUTHOR
	// Text. Of "setoption". "<empty>" is read as an empty text.
	FieldValue USIField = 2 // RSSHOGI_USI_FIELD_VALUE
	// Text. "check", "spin", "combo", "button", "string" or "filename".
	FieldType USIField = 3 // RSSHOGI_USI_FIELD_TYPE
	// Number. Of a spin option, or 0 or 1 for a check option.
	FieldDefault USIField = 4 // RSSHOGI_USI_FIELD_DEFAULT
	// Text. Of a combo, string or filename option.
	FieldDefaultText USIField = 5 // RSSHOGI_USI_FIELD_DEFAULT_TEXT
	// Number. Of a spin option.
	FieldMin USIField = 6 // RSSHOGI_USI_FIELD_MIN
	// Number. Of a spin option.
	FieldMax USIField = 7 // RSSHOGI_USI_FIELD_MAX
	// Text. The "var" values of a combo option, separated by "\n".
	FieldChoices USIField = 8 // RSSHOGI_USI_FIELD_CHOICES
	// Text. The start of "position", also for "startpos".
	FieldSFEN USIField = 9 // RSSHOGI_USI_FIELD_SFEN
	// Moves. Of "position" or "checkmate".
	FieldMoves USIField = 10 // RSSHOGI_USI_FIELD_MOVES
	// Text. "win", "lose" or "draw" in "gameover"; "nomate", "timeout" or "notimplemented" in
	// "checkmate".
	FieldResult USIField = 11 // RSSHOGI_USI_FIELD_RESULT
	// Number. Black's main time left. All times are milliseconds.
	FieldBTime USIField = 12 // RSSHOGI_USI_FIELD_BTIME
	// Number. White's main time left.
	FieldWTime USIField = 13 // RSSHOGI_USI_FIELD_WTIME
	// Number. The time for each move once main time is gone.
	FieldByoyomi USIField = 14 // RSSHOGI_USI_FIELD_BYOYOMI
	// Number. Black's increment.
	FieldBInc USIField = 15 // RSSHOGI_USI_FIELD_BINC
	// Number. White's increment.
	FieldWInc USIField = 16 // RSSHOGI_USI_FIELD_WINC
	// Number. Moves until the next time control.
	FieldMovesToGo USIField = 17 // RSSHOGI_USI_FIELD_MOVESTOGO
	// Number. The time for this move.
	FieldMoveTime USIField = 18 // RSSHOGI_USI_FIELD_MOVETIME
	// Number. YaneuraOu's randomised thinking time.
	FieldRTime USIField = 19 // RSSHOGI_USI_FIELD_RTIME
	// Number. A depth at which to count leaves.
	FieldPerft USIField = 20 // RSSHOGI_USI_FIELD_PERFT
	// Flag. The last move of the position is a guess.
	FieldPonder USIField = 21 // RSSHOGI_USI_FIELD_PONDER
	// Flag. Search until "stop".
	FieldInfinite USIField = 22 // RSSHOGI_USI_FIELD_INFINITE
	// Number. The time in which to solve a mating problem; math.MaxInt64 for "infinite".
	FieldMate USIField = 23 // RSSHOGI_USI_FIELD_MATE
	// Moves. The only first moves to search.
	FieldSearchMoves USIField = 24 // RSSHOGI_USI_FIELD_SEARCHMOVES
	// Number. In plies, in "go" and "info".
	FieldDepth USIField = 25 // RSSHOGI_USI_FIELD_DEPTH
	// Number. In "go" and "info".
	FieldNodes USIField = 26 // RSSHOGI_USI_FIELD_NODES
	// Number. The deepest ply reached.
	FieldSelDepth USIField = 27 // RSSHOGI_USI_FIELD_SELDEPTH
	// Number. The rank of this line, from 1.
	FieldMultiPV USIField = 28 // RSSHOGI_USI_FIELD_MULTIPV
	// Number. "score cp", for the searching side.
	FieldScoreCP USIField = 29 // RSSHOGI_USI_FIELD_SCORE_CP
	// Number. "score mate", in plies; negative when being mated. Absent for "mate +" and "mate -".
	FieldScoreMate USIField = 30 // RSSHOGI_USI_FIELD_SCORE_MATE
	// Number. 1 or -1, only where FieldScoreMate cannot show it: "mate +", "mate -", "mate +0",
	// "mate -0".
	FieldMateSign USIField = 31 // RSSHOGI_USI_FIELD_MATE_SIGN
	// Flag. The score is a lower bound.
	FieldLowerBound USIField = 32 // RSSHOGI_USI_FIELD_LOWERBOUND
	// Flag. The score is an upper bound.
	FieldUpperBound USIField = 33 // RSSHOGI_USI_FIELD_UPPERBOUND
	// Number. Nodes a second.
	FieldNPS USIField = 34 // RSSHOGI_USI_FIELD_NPS
	// Number. In thousandths.
	FieldHashFull USIField = 35 // RSSHOGI_USI_FIELD_HASHFULL
	// Number. In thousandths.
	FieldCPULoad USIField = 36 // RSSHOGI_USI_FIELD_CPULOAD
	// Number. Tablebase hits.
	FieldTBHits USIField = 37 // RSSHOGI_USI_FIELD_TBHITS
	// Number. Spent so far.
	FieldTime USIField = 38 // RSSHOGI_USI_FIELD_TIME
	// One move. The first move now being searched.
	FieldCurrMove USIField = 39 // RSSHOGI_USI_FIELD_CURRMOVE
	// Number. Its number, from 1.
	FieldCurrMoveNumber USIField = 40 // RSSHOGI_USI_FIELD_CURRMOVENUMBER
	// Moves. A move and the line that refutes it.
	FieldRefutation USIField = 41 // RSSHOGI_USI_FIELD_REFUTATION
	// Number. The thread that FieldCurrLine is of.
	FieldCurrLineCPU USIField = 42 // RSSHOGI_USI_FIELD_CURRLINE_CPU
	// Moves. The line now being searched.
	FieldCurrLine USIField = 43 // RSSHOGI_USI_FIELD_CURRLINE
	// Moves. The expected line, up to its first word that is no move. The moves are not checked.
	FieldPV USIField = 44 // RSSHOGI_USI_FIELD_PV
	// Text. The rest of the "pv", such as "rep_draw".
	FieldPVTail USIField = 45 // RSSHOGI_USI_FIELD_PV_TAIL
	// Text. Free text, to the end of the line.
	FieldString USIField = 46 // RSSHOGI_USI_FIELD_STRING
	// One move. A move, or MoveResign, MoveWin, MoveNone or MoveNull.
	FieldBestMove USIField = 47 // RSSHOGI_USI_FIELD_BESTMOVE
	// One move. The predicted reply.
	FieldPonderMove USIField = 48 // RSSHOGI_USI_FIELD_PONDER_MOVE
)
