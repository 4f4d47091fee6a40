// Replays the main line of a KIF file, or of any other record: Replay FILE
using Rsshogi;

if (args is not [var path])
{
    Console.Error.WriteLine("usage: Replay FILE");
    return 2;
}
Console.OutputEncoding = new System.Text.UTF8Encoding();
try
{
    using var record = GameRecord.Parse(File.ReadAllBytes(path));
    foreach (var warning in record.Warnings()) Console.Error.WriteLine($"{path}: {warning.Message}");
    foreach (var (key, value) in record.Headers()) Console.WriteLine($"{key}：{value}");

    using var board = new Board();
    board.SetRecord(record, NodeId.Root);
    for (var at = record[NodeId.Root].Next; at is { } id; at = record[id].Next)
    {
        var node = record[id];
        if (node.Ending != Ending.None)
        {
            Console.WriteLine($"{node.Ply,4} {node.Ending}");
        }
        else if (node.Foul != Status.Ok)
        {
            Console.WriteLine($"{node.Ply,4} {node.Move} is a foul: {node.Foul}");
            break; // The record may go on, but a board cannot.
        }
        else if (node.Move.ToMove() == Move.Null)
        {
            Console.WriteLine($"{node.Ply,4} pass");
            board.PushNull();
        }
        else
        {
            Console.WriteLine($"{node.Ply,4} {board.MoveToKi2(node.Move.ToMove(), board.LastMove.ToMove())}");
            board.Push(node.Move);
        }
    }
    Console.Write(board.ToPosition().ToBod());
    Console.WriteLine(record.Result());
    return 0;
}
catch (Exception cause) when (cause is ShogiException or IOException or UnauthorizedAccessException)
{
    Console.Error.WriteLine($"{path}: {cause.Message}");
    return 1;
}
