namespace Rsshogi.Tests;

internal static class BoardTests
{
    public static void Positions()
    {
        using var board = new Board();
        var buffer = new Move[Board.MaxMoves];
        foreach (var row in Rows("positions.tsv"))
        {
            board.SetSfen(row["sfen"]);
            var (position, packed, hcp) = (board.ToPosition(), board.ToPackedSfen(), board.ToHcp());
            AllEqual(row["in_check"] == "1", board.IsInCheck, position.IsInCheck(), board.Checkers.Count > 0);
            Equal(board.IsMated, board.IsInCheck && row["legal_count"] == "0");
            Equal(board.MateInOne() != Move.None, row["mate_in_1"] == "1");
            AllEqual(row["legal_moves"],
                Sorted(board.LegalMoves(buffer)),
                Sorted(board.LegalMoves(new Move32[Board.MaxMoves])),
                Sorted(board.LegalMoves(new AperyMove[Board.MaxMoves])),
                Sorted(board.LegalMoves(new AperyMove32[Board.MaxMoves])));
            Equal(board.Moves(buffer, MoveClass.Captures).Length + board.Moves(buffer, MoveClass.Quiets).Length,
                row.Number("legal_count"));
            Equal(position, Position.FromSfen(row["sfen"]));
            Equal($"{packed} {hcp}", $"{row["packed_sfen"]} {row["hcp"]}");
            Equal((hcp.Unpack().ToPackedSfen(), packed.Unpack().ToHcp()), (packed, hcp));
            board.SetPackedSfen(packed, position.MoveNumber);
            Equal(board.ToSfen(), row["sfen"]);
            board.SetHcp(hcp, position.MoveNumber);
            Equal(board.ToSfen(), row["sfen"]);
        }
    }

    public static void PerftCounts()
    {
        foreach (var row in Rows("perft.tsv").Where(row => row["nodes"].Length <= 6))
        {
            using var board = Board.Parse(row["sfen"]);
            Equal(Perft(board, row.Number("depth")), row.Number("nodes"));
        }
    }

    public static void Moves()
    {
        using var board = new Board();
        var (moves, labels) = (new Move[Board.MaxMoves], new ushort[Board.MaxMoves]);
        foreach (var row in Rows("moves.tsv"))
        {
            board.SetSfen(row["sfen"]);
            var (move, wide) = (new Move((ushort)row.Number("move16")), new Move32((uint)row.Number("move32")));
            var (apery, aperyWide) = (new AperyMove((ushort)row.Number("apery16")),
                new AperyMove32((uint)row.Number("apery32")));
            var (label, compact) = (row.Number("label"), row.Number("compact_label"));
            var rebuilt = move.From == Square.None
                ? Move.Drop(move.Dropped, move.To) : Move.Create(move.From, move.To, move.IsPromotion);
            AllEqual(move, rebuilt, Move.Parse(row["usi"]), wide.ToMove(), apery.ToMove(), aperyWide.ToMove(),
                board.MoveFromCsa(row["csa"]), board.MoveFromLabel(label));
            AllEqual(wide, move.ToMove32(wide.Piece), board.ToMove32(move), board.ToMove32(apery),
                board.ToMove32(aperyWide));
            AllEqual(apery, move.ToAperyMove(), wide.ToAperyMove(), aperyWide.ToAperyMove());
            AllEqual(aperyWide, apery.ToAperyMove32(aperyWide.Moved, aperyWide.Captured),
                board.ToAperyMove32(move), board.ToAperyMove32(apery), board.ToAperyMove32(wide));
            Equal((wide.ToCsa(), board.GivesCheck(move)), (row["csa"], row["gives_check"] == "1"));
            board.LegalMoveLabels(moves, labels, DataOptions.CompactLabels);
            AllEqual(label, move.ToLabel(board.Turn), Labels.FromCompact(compact));
            AllEqual(compact, Labels.ToCompact(label), labels[Array.IndexOf(moves, move)]);

            var after = board.HashAfter(move);
            void Played(Move32 played) => Equal((played, board.Hash, board.Pop()), (wide, after, wide));
            Played(board.Push(move));
            Played(board.Push(wide));
            Played(board.Push(apery));
            Played(board.Push(aperyWide));
            Played(board.Push(row["usi"]));
        }
    }

    public static void JapaneseMoves()
    {
        foreach (var row in Rows("ki2.tsv"))
        {
            using var board = Board.Parse(row["sfen"]);
            var (move, previous) = (Move.Parse(row["usi"]), row["previous"] == "-"
                ? Move.None : Move.Parse(row["previous"]));
            Equal(board.MoveToKi2(move, previous), row["ki2"]);
            Equal(board.MoveFromJapanese(board.MoveToKif(move, previous), previous), move);
        }
    }

    public static void Rules()
    {
        static Repetition Verdict(string word) => word == "lose" ? Repetition.Loss : Enum.Parse<Repetition>(word, true);
        foreach (var row in Rows("repetition.tsv"))
        {
            using var board = Board.Parse($"{row["sfen"]} moves {row["moves"]}");
            Equal(board.Occurrences(), row.Number("occurrences"));
            Equal((board.FourfoldRepetition(), board.Repetition(16)),
                (Verdict(row["official"]), Verdict(row["first_repeat_16"])));
            Equal(board.Outcome(EnteringKingRule.None) == new Outcome(GameOver.Repetition, GameResult.Draw),
                row["official"] == "draw");
        }
        foreach (var row in Rows("declaration.tsv"))
        {
            using var board = Board.Parse(row["sfen"]);
            var found = board.Declaration(EnteringKingRule.Points27);
            Equal((found.Points, found.ZonePieces), (row.Number("points"), row.Number("zone_pieces")));
            Equal(found.WinningMove == Move.Win, row["win27"] == "1");
        }
    }

    public static void Queries()
    {
        using var board = Board.Parse("startpos moves 7g7f 3c3d 8h2b+");
        var (from, to, horse) = (Square.At(8, 8), Square.At(2, 2), new Piece(Side.Black, PieceKind.Horse));
        var buffer = new Move[Board.MaxMoves];
        Equal(Words(board.History()), "7g7f 3c3d 8h2b+");
        Equal((board.HistoryLength, board.MoveNumber, board.HandCount(Side.Black, PieceKind.Bishop)), (3, 4, 1));
        Equal((board[to], board.KingSquare(Side.White), board.Occupied.Count), (horse, Square.At(5, 1), 39));
        Equal(board.LastChange(), new(from, to, new(Side.Black, PieceKind.Bishop), horse,
            new(Side.White, PieceKind.Bishop), PieceKind.Bishop, 0, 1));
        Equal(board.Keys.Board ^ board.Keys.Hands, board.Hash);
        Equal(board.Hand(Side.White).Covers(board.Hand(Side.Black)), false);
        Equal(Sorted(board.Recaptures(buffer, to)), "3a2b 8b2b");
        Equal(Words(board.Attackers(Side.White, to).Squares()), "3a 8b");
        Equal(Words(board.Pieces(Side.White, PieceKind.Lance).Squares()), "1a 9a");
        Equal(horse.Attacks(to, board.Occupied).Contains(from), true);
        Equal((board.SeeAtLeast(Move.Parse("3a2b"), 500), board.SeeAtLeast(Move.Parse("3a2b"), 500, new int[16])),
            (true, false));

        using var clone = board.Clone();
        board.SetHandicap(Handicap.Rook);
        Equal(board[Square.At(8, 2)], Piece.None);
        board.CopyFrom(clone);
        board.PushNull();
        Equal((board.Turn, board.HistoryLength), (Side.Black, 4));
        board.SetSfen("4r3k/9/9/9/9/9/9/4G4/4K4 b - 1");
        Equal(Words(board.Pinned(Side.Black).Squares()), "5h");
        Equal(board.PseudoLegalMoves(buffer).Length - board.LegalMoves().Length, 4);
        board.SetSfen("4k4/9/4P4/9/9/9/9/9/9 b G 1");
        Equal(Words(board.FindMate(3, 1000)), "G*5b");

        var line = "position startpos moves" + string.Concat(Enumerable.Repeat(" 2h3h 8b7b 3h2h 7b8b", 2000));
        board.SetUsiPosition(line);
        Equal(board.ToUsiPosition(), line);
    }

    public static void Diagrams()
    {
        var position = new Position { Turn = Side.White, MoveNumber = 1 };
        position[Square.At(5, 4)] = position[Square.At(5, 5)] = new(Side.Black, PieceKind.Pawn);
        position[Side.White, PieceKind.Gold] = 2;
        Equal(position.ToSfen(), "9/9/9/4P4/4P4/9/9/9/9 w 2g 1");
        AllEqual(position, Position.FromBod(position.ToBod()), Position.FromCsa(position.ToCsa()));
        Equal((position.FindFaults(), position.DescribeFaults().Contains("pawns")), (Faults.TwoPawns, true));
        Equal(position.ToSvg().Contains("</svg>"), true);
        Fails(Status.Argument, () => position[Square.None] = Piece.None);
        Fails(Status.Argument, () => position[Side.White, PieceKind.King] = 1);
        using var board = new Board();
        Fails(Status.TwoPawns, () => board.SetPosition(position));
        board.SetPosition(position, Faults.TwoPawns);
        Equal(board.ToPosition(), position);
    }

    public static void BadInput()
    {
        using var board = new Board();
        var error = Throws<ShogiException>(() => board.SetUsiPosition("startpos moves 7g7f 7f7e"));
        Equal((error.Status, error.Item, error.Message.Contains("7f7e")), (Status.NoSuchPiece, 2, true));
        Fails(Status.Syntax, () => board.SetSfen(""));
        Fails(Status.NoHistory, () => board.Pop());
        Fails(Status.BufferTooSmall, () => board.LegalMoves(new Move[29]));
        Fails(Status.BufferTooSmall, () => board.SeeAtLeast(Move.Parse("7g7f"), 0, [1]));
        Equal((board.TryPush(new(0xffff)), board.CheckMove(Move.Parse("7g7e")), board.HistoryLength),
            (false, Status.Unreachable, 0));
        Equal($"{new Move(0xffff)}", "0xffff");
        Throws<ArgumentNullException>(() => board.SetSfen(null!));
        board.Dispose();
        Throws<ObjectDisposedException>(() => board.LegalMoves());
    }

    public static void SearchingAllocatesNothing()
    {
        using var board = new Board();
        Perft(board, 2);
        var before = GC.GetAllocatedBytesForCurrentThread();
        Perft(board, 2);
        Equal(GC.GetAllocatedBytesForCurrentThread(), before);
    }

    public static void ManyThreads()
    {
        const int count = 40, share = 50;
        using var shared = new Board();
        var (legal, psv) = (shared.LegalMoves(), Sample<Psv>("sample.psv"));
        var hcpe = new Hcpe[psv.Length];
        var tasks = Enumerable.Range(0, count).Select(i => Task.Factory.StartNew(() =>
        {
            // Left to the finalizer, which then runs while the other threads work.
            Equal(Perft(shared.Clone(), 3), 25470);
            GC.Collect();
            Same(shared.LegalMoves(), legal);
            Batch.Convert(psv.AsSpan(i * share, share), hcpe.AsSpan(i * share, share), DataOptions.CheckRules);
        }, TaskCreationOptions.LongRunning));
        Task.WaitAll(tasks.ToArray());
        Same(hcpe, Sample<Hcpe>("sample.hcpe"));
    }
}
