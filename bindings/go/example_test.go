package rsshogi_test

import (
	"errors"
	"fmt"
	"log"

	"rsshogi"
)

func ExampleBoard_AppendLegalMoves() {
	board, err := rsshogi.ParseBoard("startpos moves 7g7f")
	if err != nil {
		log.Fatal(err)
	}
	defer board.Close()

	var buffer [rsshogi.MaxMoves]rsshogi.Move
	moves, err := board.AppendLegalMoves(buffer[:0])
	fmt.Println(len(moves), err)
	// Output: 30 <nil>
}

func ExampleBoard_PushUSI() {
	board, err := rsshogi.ParseBoard("4k4/9/9/9/9/9/4P4/9/4K4 b P 1")
	if err != nil {
		log.Fatal(err)
	}
	defer board.Close()

	fmt.Println(errors.Is(board.PushUSI("P*5e"), rsshogi.ErrTwoPawns))
	// Output: true
}

func ExampleMove_AperyMove() {
	move, err := rsshogi.ParseMove("8h2b+")
	if err != nil {
		log.Fatal(err)
	}
	apery, err := move.AperyMove()
	fmt.Printf("%v is %d for YaneuraOu and %d for Apery; %v\n", move, move, apery, err)
	// Output: 8h2b+ is 41738 for YaneuraOu and 25354 for Apery; <nil>
}

func ExampleParseRecord() {
	record, err := rsshogi.ParseRecord([]byte("▲７六歩 △３四歩 ▲２二角成 △同銀"), rsshogi.EncodingUTF8)
	if err != nil {
		log.Fatal(err)
	}
	defer record.Close()

	fmt.Println(record.AppendMainLine(nil))
	// Output: [7g7f 3c3d 8h2b+ 3a2b] <nil>
}

func ExampleParseUSILine() {
	line, err := rsshogi.ParseUSILine("info depth 9 score cp -64 pv 3c3d 2g2f")
	if err != nil {
		log.Fatal(err)
	}
	defer line.Close()

	fmt.Println(line.Number(rsshogi.FieldScoreCP))
	fmt.Println(line.AppendMoves(nil, rsshogi.FieldPV))
	// Output:
	// -64 true <nil>
	// [3c3d 2g2f] <nil>
}
