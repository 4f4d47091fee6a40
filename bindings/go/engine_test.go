package rsshogi_test

import (
	"slices"
	"testing"

	. "rsshogi"
)

func TestPlainGoAgreesWithTheLibrary(t *testing.T) {
	board := must(NewBoard())
	defer board.Close()
	view, keys, checks := must(board.View()), must(board.PartialKeys()), 0
	for ply := range 300 {
		moves, info := must(board.AppendMoves32(nil, MovesAll, 0)), must(board.CheckInfo())
		if len(moves) == 0 {
			break
		}
		for _, wide := range moves {
			move := must(wide.Move())
			apery := must(must(move.AperyMove()).AperyMove32(view.PieceAt(wide.Origin()).Kind(), view.PieceAt(wide.Destination()).Kind()))
			equal(t, [...]Move{wide.AsMove(), apery.AsMove(), move.AsAperyMove().AsMove()}, [...]Move{move, move, move})
			equal(t, [...]Square{apery.Origin(), apery.Destination()}, [...]Square{must(move.From()), must(move.To())})
			equal(t, [...]Kind{apery.DroppedKind(), apery.MovedKind(), apery.CapturedKind()},
				[...]Kind{must(move.Dropped()), must(apery.Moved()), must(apery.Captured())})
			equal(t, apery.Promotes(), wide.Before().Kind().Promoted() == wide.After().Kind() && wide.Before() != wide.After())
			equal(t, info.GivesCheck(wide), must(board.GivesCheck(move)))
			equal(t, must(board.SEEAtLeast(move, must(board.SEE(move, nil))+1, nil)), false)
		}
		move := moves[ply*7919%len(moves)].AsMove()
		after := must(board.KeysAfter(move))
		equal(t, board.Push(move), nil)
		equal(t, board.UpdatePartialKeys(&keys), nil)
		equal(t, keys, must(board.PartialKeys()))
		equal(t, view.Keys(), after)
		equal(t, view.Hash(), must(board.Hash()))
		attackers := must(board.AttackersWithin(view.Turn().Opponent(), view.King(view.Turn()), must(board.Occupied())))
		equal(t, view.InCheck(), attackers.First() != NoSquare)
		checks += attackers.Len()
	}
	equal(t, checks > 0, true)
	equal(t, BitboardOf(80).Or(BitboardOf(3)).Not().Xor(BitboardOf(NoSquare)).And(BitboardOf(70).Not()).Len(), 78)
	board.Close()
	defer func() { equal(t, recover(), any(ErrClosed)) }()
	view.Turn()
}

func TestNetworkInputsOfALiveBoard(t *testing.T) {
	board := must(NewBoard())
	defer board.Close()
	equal(t, board.Push(must(ParseMove("5i5h"))), nil)
	var deltas [2]NNUEDelta
	equal(t, board.NNUEDeltas(HalfKAHM2, &deltas), nil)
	indices := must(board.AppendNNUEIndices(nil, HalfKAHM2, White))
	equal(t, deltas[Black].NeedsRefresh() && slices.Contains(indices, deltas[White].Added()[0]), true)
	equal(t, [...]int{len(indices), len(deltas[White].Removed()), must(HalfKAHM2.InputCount())}, [...]int{40, 1, 73305})

	var one, other [PackedFeatures1Size]byte
	second := make([]byte, PackedFeatures2Size)
	equal(t, board.DlshogiPacked(one[:], second, 0), nil)
	equal(t, one != other, true)
	equal(t, PSVToDlshogiPacked(other[:], second, []PSV{must(board.PSV(MoveNone, 0, Draw))}, 0), nil)
	equal(t, one, other)
}
