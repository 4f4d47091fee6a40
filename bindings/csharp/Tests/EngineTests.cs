namespace Rsshogi.Tests;

internal static class EngineTests
{
    public static void PlainCodeAgreesWithTheLibrary()
    {
        var board = new Board();
        var (view, keys, checks) = (board.View(), board.PartialKeys(), 0);
        var buffer = new Move32[Board.MaxMoves];
        for (var ply = 0; ply < 300 && board.Moves32(buffer, MoveClass.All) is { Length: > 0 } moves; ply++)
        {
            var info = board.CheckInfo();
            foreach (var wide in moves)
            {
                var move = wide.ToMove();
                var apery = move.ToAperyMove().ToAperyMove32(view[wide.Origin].Kind, view[wide.Destination].Kind);
                Equal((wide.AsMove(), apery.AsMove(), move.AsAperyMove()), (move, move, move.ToAperyMove()));
                Equal((apery.Origin, apery.Destination, apery.DroppedKind, apery.Promotes),
                    (move.From, move.To, move.Dropped, move.IsPromotion));
                Equal((apery.MovedKind, apery.CapturedKind), (apery.Moved, apery.Captured));
                Equal(wide.Promotes ? wide.Before.Kind.Promoted() : wide.Before.Kind, wide.Piece.Kind);
                Equal(info.GivesCheck(wide), board.GivesCheck(move));
                Equal(board.SeeAtLeast(move, board.See(move) + 1), false);
            }
            var played = moves[ply * 7919 % moves.Length].AsMove();
            var after = board.KeysAfter(played);
            board.Push(played);
            keys = board.PartialKeys(keys);
            Equal((keys, view.Keys, view.Hash), (board.PartialKeys(), after, board.Hash));
            var attackers = board.Attackers(view.Turn ^ Side.White, view.King(view.Turn), board.Occupied);
            Equal(view.IsInCheck, attackers.First() != Square.None);
            checks += attackers.Count;
        }
        Equal(checks > 0, true);
        Equal((~(Bitboard.Of(new(80)) | Bitboard.Of(new(3))) & ~Bitboard.Of(Square.None) ^ default(Bitboard)).Count, 79);
        board.Dispose();
        Throws<ObjectDisposedException>(() => _ = view.Turn);
    }

    public static void NetworkInputsOfALiveBoard()
    {
        using var board = Board.Parse("startpos moves 5i5h");
        var deltas = new NnueDelta[2];
        board.NnueDeltas(deltas, FeatureSet.HalfKAHm2);
        var indices = board.NnueIndices(new int[Nnue.MaxIndices], FeatureSet.HalfKAHm2, Side.White);
        Equal((deltas[0].NeedsRefresh(), indices.Contains(deltas[1].Added().ToArray()[0])), (true, true));
        Equal((indices.Length, deltas[1].Removed().Length, FeatureSet.HalfKAHm2.InputCount()), (40, 1, 73305));

        byte[] one = new byte[PackedPlanes.Features1Size], other = [.. one], second = new byte[PackedPlanes.Features2Size];
        PackedPlanes.Write(board, one, second);
        Equal(one.SequenceEqual(other), false);
        PackedPlanes.Write([board.ToPsv(Move.None, 0, GameResult.Draw)], other, second);
        Same(one, other);
    }
}
