// Steps through a game record of any format: Viewer FILE [kif|ki2|csa|usi|western]
// Commands, one a line: next [N], back, end, list, board, pv MOVES, score N, svg FILE, save FILE, or a move.
using Rsshogi;

var notation = Notation.Ki2;
if (args.Length is not (1 or 2) || (args is [_, var name] && !Enum.TryParse(name, true, out notation)))
{
    Console.Error.WriteLine("usage: Viewer FILE [kif|ki2|csa|usi|western]");
    return 2;
}
Console.InputEncoding = Console.OutputEncoding = new System.Text.UTF8Encoding();
using var record = Open(args[0]);
if (record is null) return 1;
foreach (var warning in record.Warnings()) Console.Error.WriteLine($"{args[0]}: {warning}");
Console.WriteLine(record);

using var board = new Board();
var at = NodeId.Root;
while (Console.ReadLine() is { } line)
{
    try
    {
        var before = at;
        Obey(line.Split(' ', StringSplitOptions.RemoveEmptyEntries));
        if (at != before) Console.WriteLine(Describe(at));
    }
    catch (Exception cause) when (cause is ShogiException or IOException or UnauthorizedAccessException)
    {
        Console.WriteLine(cause.Message);
    }
}
return 0;

void Obey(string[] words)
{
    switch (words)
    {
        case [] or ["next"]: at = record[at].Next ?? at; break;
        case ["next", var text] when int.TryParse(text, out var branch):
            at = record.Children(at).Skip(branch - 1).FirstOrDefault(at);
            break;
        case ["back"]: at = record[at].Parent ?? at; break;
        case ["end"]: at = record.LineEnd(at); break;
        case ["list"]: Console.WriteLine(string.Join('\n', record.Line(at).Select(Describe))); break;
        case ["board"]: Console.Write(record.PositionAt(at).ToBod()); break;
        case ["pv", .. var usi]:
            board.SetRecord(record, at);
            Console.WriteLine(board.LineToText([.. usi.Select(Move.Parse)], notation, board.LastMove.ToMove()));
            break;
        case ["score", var text] when int.TryParse(text, out var score): record.SetAnalysis(at, score); break;
        case ["svg", var path]:
            var letters = notation == Notation.Western ? SvgOptions.Western : SvgOptions.None;
            File.WriteAllText(path, record.ToStyledSvg(at, letters | SvgOptions.Caption));
            break;
        case ["save", var path]:
            using (var file = File.Create(path)) record.Write(file, RecordFormat.Kif);
            break;
        default: Play(string.Join(' ', words)); break;
    }
}

// Follows the move if the record has it, and otherwise starts a variation.
void Play(string text)
{
    board.SetRecord(record, at);
    if (board.TryParseMove(text, notation, out var move)) at = record.FollowMove(at, move);
    else Console.WriteLine($"{text} is no command and no legal move");
}

string Describe(NodeId id)
{
    var node = record[id];
    string?[] parts =
    [
        id == NodeId.Root ? "start" : $"{node.Ply} {record.NodeToText(id, notation)}",
        node.Foul == Status.Ok ? null : $"foul: {node.Foul}",
        node.Evaluation is { } score ? $"score {score}" : null,
        record.Children(id) is { Length: > 1 } children
            ? "then " + string.Join(" or ", children.Select(child => record.NodeToText(child, notation)))
            : null,
        record.GetText(id, NodeText.Comment),
    ];
    return string.Join("; ", parts.Where(part => !string.IsNullOrEmpty(part)));
}

static GameRecord? Open(string path)
{
    try
    {
        using var file = File.OpenRead(path);
        return GameRecord.Read(file);
    }
    catch (Exception cause) when (cause is ShogiException or IOException or UnauthorizedAccessException)
    {
        Console.Error.WriteLine($"{path}: {cause.Message}");
        return null;
    }
}
