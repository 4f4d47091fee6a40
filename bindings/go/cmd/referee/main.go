// Referee judges one game. Each line of input is a USI move, "resign" or "win", and the time that it
// took, as in "7g7f 3s". It announces each, and ends with the result and the game's record.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"rsshogi"
)

var (
	start    = flag.String("start", "startpos", "the first position, as SFEN")
	limit    = flag.Uint("limit", 512, "the last move number that may be played")
	byoyomi  = flag.Duration("byoyomi", time.Minute, "the time for each move")
	rule     = rsshogi.AsText[rsshogi.Rule]{Value: rsshogi.Rule27Points}
	notation = rsshogi.AsText[rsshogi.Notation]{Value: rsshogi.NotationWestern}
	format   = rsshogi.AsText[rsshogi.RecordFormat]{Value: rsshogi.RecordCSA}
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

type game struct {
	board  *rsshogi.Board
	record *rsshogi.Record
	last   rsshogi.NodeID
}

// announce takes the node that was just added, and reports whether it ends the game.
func (g *game) announce(id rsshogi.NodeID, err error) bool {
	g.last = must(id, err)
	node := must(g.record.Node(id))
	fmt.Printf("%d. %s\n", node.Ply, must(g.record.Notate(id, notation.Value)))
	return node.Ending != rsshogi.EndingNone
}

// play reports whether the game is over.
func (g *game) play(move rsshogi.Move, spent time.Duration) bool {
	switch {
	case spent > *byoyomi:
		return g.announce(g.record.AddEnding(g.last, rsshogi.EndingTimeout))
	case move == rsshogi.MoveResign:
		return g.announce(g.record.AddEnding(g.last, rsshogi.EndingResign))
	case move == rsshogi.MoveWin:
		return g.announce(g.record.AddOutcome(g.last, g.board.Plain().JudgeDeclaration(rule.Value, uint32(*limit))))
	}
	if err := g.board.Push(move); err != nil {
		fmt.Printf("%s plays %s: %v\n", g.board.Plain().Turn(), move, err)
		return g.announce(g.record.AddEnding(g.last, rsshogi.EndingIllegalLoss))
	}
	g.announce(g.record.AddMove(g.last, move))
	must(0, g.record.SetTime(g.last, spent.Milliseconds()))
	return g.judge()
}

func (g *game) judge() bool {
	outcome := g.board.Plain().Judge(rule.Value, uint32(*limit))
	return outcome.IsOver() && g.announce(g.record.AddOutcome(g.last, outcome))
}

func main() {
	flag.TextVar(&rule, "rule", rule, "the entering-king rule")
	flag.TextVar(&notation, "notation", notation, "the notation of the announcements")
	flag.TextVar(&format, "format", format, "the format of the record")
	flag.Parse()

	board := must(rsshogi.ParseBoard(*start))
	defer board.Close()
	position := board.Plain().Position()
	g := game{board, must(rsshogi.NewRecord(&position)), rsshogi.Root}
	defer g.record.Close()

	lines := bufio.NewScanner(os.Stdin)
	over := g.judge()
	for !over && lines.Scan() {
		usi, clock, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		move, badMove := rsshogi.ParseMove(usi)
		spent, badTime := time.ParseDuration(strings.TrimSpace(clock))
		if badMove == nil && badTime == nil && spent >= 0 {
			over = g.play(move, spent)
		} else if usi != "" {
			fmt.Printf("%q is no move and time: try again\n", lines.Text())
		}
	}
	if !over {
		g.announce(g.record.AddEnding(g.last, rsshogi.EndingInterrupt))
	}
	fmt.Printf("Result: %s\n", must(g.record.Result(rsshogi.Root)))
	must(g.record.EncodeTo(os.Stdout, format.Value, 0))
	must(0, lines.Err())
}
