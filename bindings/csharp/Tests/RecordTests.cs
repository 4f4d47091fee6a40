namespace Rsshogi.Tests;

internal static class RecordTests
{
    public static void Vectors()
    {
        foreach (var row in Rows("records/expected.tsv"))
        {
            using var reader = new GameRecordReader(Data($"records/{row["file"]}"));
            if (row["game"] == "1") reader.Read()!.Dispose();
            if (row["initial_sfen"] == "error")
            {
                Throws<ShogiException>(() => reader.Read());
                Equal(reader.Read(), null);
                continue;
            }
            using var record = reader.Read()!;
            Equal(record.PositionAt(NodeId.Root).ToSfen(), row["initial_sfen"]);
            Equal(Words(record.MainLine()), row["moves"]);
            Equal(record.PositionAt(record.LineEnd()).ToSfen(), row["final_sfen"]);
        }
    }

    public static void WhatWasRead()
    {
        using var record = GameRecord.Parse(Data("records/nested-variation-same-square.kif"));
        Equal((record.Format, record.Encoding), (RecordFormat.Kif, TextEncoding.ShiftJis));
        Equal(Words(record.Headers()), "[先手, A] [後手, B]");
        Equal(record.Encode(RecordFormat.Csa).Losses, Losses.Variations);
        using var skipping = GameRecord.Parse("手合割：平手\n1 ７六歩(77)\n3 ３四歩(33)\n");
        Equal(skipping.Warnings().Single().Line, 3);
        Equal(Throws<ShogiException>(() => GameRecord.Parse(Data("records/origin-square-empty.kifu"))).Line, 7);
    }

    public static void Building()
    {
        using var built = new GameRecord();
        var comment = string.Concat(Enumerable.Repeat("好手", 10000));
        var (first, second) = (built.AddMove(NodeId.Root, Move.Parse("2g2f")),
            built.AddMove(NodeId.Root, Move.Parse("7g7f")));
        var ending = built.AddEnding(second, Ending.Resign);
        built.Promote(second);
        built.SetHeader("先手", "甲");
        built.SetHeader("棋戦", "例");
        built.SetComment(second, comment);
        built.SetBookmarks(second, "mark");
        built.SetTime(second, TimeSpan.FromSeconds(3));
        built.SetEvaluation(second, 42);
        Equal(built[second], new(NodeId.Root, ending, first, 1, built[second].Move, Status.Ok, Ending.None, 42,
            TimeSpan.FromSeconds(3)));
        Equal((built[first].Time, built[first].Evaluation, built.Format), (null, null, null));
        Equal((built.RemoveHeader("棋戦"), built.RemoveHeader("棋戦")), (true, false));
        Fails(Status.Argument, () => built.SetHeader("", "x"));
        Equal(built[built.AddMove(first, Move.Parse("3c3e"), allowFoul: true)].Foul, Status.Unreachable);
        built.Remove(first);
        Fails(Status.NotFound, () => _ = built[first]);

        using var fouled = GameRecord.Parse("startpos moves 7g7e pass 7e7d");
        Equal(System.Text.Encoding.UTF8.GetString(fouled.Encode(RecordFormat.Csa, RecordOptions.LaterGame).Data),
            "/\nPI\n+\n+7775FU\n%PASS\n+7574FU\n");

        using var clone = built.Clone();
        using var record = GameRecord.Parse(clone.Encode(RecordFormat.Kif, RecordOptions.ShiftJis).Data,
            TextEncoding.ShiftJis);
        var id = record.NodeAtPly(1);
        Equal((record.GetText(id, NodeText.Comment), record.GetText(id, NodeText.Bookmarks)), (comment, "mark"));
        Equal((record.GetHeader("先手"), record.GetHeader("棋戦"), record.Result()), ("甲", null, GameResult.BlackWon));
        Equal(record.ToSvg(id).Contains('甲'), true);
    }

#if NET
    public static void UsiVectors()
    {
        foreach (var vector in File.ReadLines(DataPath("usi-lines.jsonl")).Select(text => System.Text.Json.Nodes.JsonNode.Parse(text)!))
        {
            var text = (string)vector["line"]!;
            if (vector["expect"] is not { } want)
            {
                Throws<ShogiException>(() => UsiLine.Parse(text));
                continue;
            }
            using var line = UsiLine.Parse(text);
            Equal(line.Command, Enum.Parse<UsiCommand>((string)want["cmd"]!, true));
            Equal((line.GetText(UsiField.Name), line.GetNumber(UsiField.Depth)),
                ((string?)want["name"], (long?)want["depth"]));
            Equal(Words(line.GetMoves(UsiField.Pv)), Words(want["pv"]?.AsArray() ?? []));
        }
    }
#endif

    public static void WritingUsi()
    {
        using var line = new UsiLine(UsiCommand.Info);
        line.SetNumber(UsiField.Depth, 3);
        line.SetMoves(UsiField.Pv, Move.Parse("7g7f"), Move.Parse("3c3d"));
        Equal(line.Encode(), "info depth 3 pv 7g7f 3c3d");
        Fails(Status.Argument, () => line.SetText(UsiField.Depth, "deep"));
        line.SetText(UsiField.String, "two\nlines");
        Throws<ShogiException>(() => line.Encode());
    }
}
