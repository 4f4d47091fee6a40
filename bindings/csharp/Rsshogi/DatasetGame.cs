namespace Rsshogi;

/// <summary>The bits of an HCPE3 game's <see cref="DatasetGame.EndCode"/>.</summary>
public static class Hcpe3End
{
    /// <summary>Repetition. With a winner, that was a perpetual check.</summary>
    public const byte Repetition = RSSHOGI_HCPE3_END_REPETITION;

    /// <summary>The declaration of an entered king.</summary>
    public const byte Declaration = RSSHOGI_HCPE3_END_DECLARATION;

    /// <summary>The move limit.</summary>
    public const byte MoveLimit = RSSHOGI_HCPE3_END_MOVE_LIMIT;
}

/// <summary>One game of a training file. A field that its format lacks is 0.</summary>
public sealed class DatasetGame
{
    /// <summary>The first position.</summary>
    public required Position Start { get; set; }

    /// <summary>Who won.</summary>
    public required GameResult Result { get; set; }

    /// <summary>The moves.</summary>
    public DatasetPly[] Plies { get; set; } = [];

    /// <summary>The candidates of all the plies, in turn.</summary>
    public DatasetCandidate[] Candidates { get; set; } = [];

    /// <summary>The format whose codes <see cref="EndCode"/> and <see cref="Termination"/> are.</summary>
    public DatasetFormat Format { get; set; }

    /// <summary>How the game ended.</summary>
    public byte EndCode { get; set; }

    /// <summary>HCPE3: in bits 0-1, the side of another engine, or 0; in bits 2-3, the move limit.</summary>
    public byte Opponent { get; set; }

    /// <summary>sbinpack: the base of its score deltas.</summary>
    public short StemScore { get; set; }

    /// <summary>sbinpack: up to 127 of the producer's own bytes.</summary>
    public byte[] Metadata { get; set; } = [];

    /// <summary>sazpack: why the game stopped.</summary>
    public byte Termination { get; set; }

    /// <summary>sazpack: the entering-king rule.</summary>
    public byte KingRule { get; set; }

    /// <summary>Makes room for the plies and the candidates, but leaves them empty.</summary>
    internal static unsafe DatasetGame From(rsshogi_dataset_game raw) => new()
    {
        Start = new(raw.start),
        Result = (GameResult)raw.result,
        Plies = new DatasetPly[raw.ply_count],
        Candidates = new DatasetCandidate[raw.candidate_count],
        Format = (DatasetFormat)raw.format,
        EndCode = raw.end_code,
        Opponent = raw.opponent,
        StemScore = raw.stem_score,
        Metadata = new Span<byte>(raw.metadata, raw.metadata_size).ToArray(),
        Termination = raw.termination,
        KingRule = raw.king_rule,
    };

    internal unsafe rsshogi_dataset_game ToRaw()
    {
        var raw = new rsshogi_dataset_game
        {
            start = Start.Raw,
            result = (int)Result,
            ply_count = (uint)Plies.Length,
            candidate_count = (uint)Candidates.Length,
            format = (int)Format,
            end_code = EndCode,
            opponent = Opponent,
            stem_score = StemScore,
            metadata_size = (byte)Metadata.Length,
            termination = Termination,
            king_rule = KingRule,
        };
        return Metadata.AsSpan().TryCopyTo(new(raw.metadata, 127))
            ? raw
            : throw new ShogiException(Status.Limit, "a game's metadata has more than 127 bytes: ");
    }
}

/// <summary>Chances for the mover, which sum to 65535.</summary>
public readonly record struct Wdl(ushort Win, ushort Draw, ushort Loss);

/// <summary>A move of a game. The fields from RequestedVisits on are sazpack's.</summary>
/// <param name="Move">The move played.</param>
/// <param name="CandidateCount">How many of the game's candidates are this ply's.</param>
/// <param name="Score">For the mover, before the move.</param>
/// <param name="RequestedVisits">The search budget.</param>
/// <param name="RootWdl">After the search.</param>
/// <param name="OutcomeWdl">The actual result.</param>
/// <param name="RawWdl">The network's output before the search.</param>
/// <param name="RawMate">The network's probability of mate, times 65535.</param>
/// <param name="RawMovesLeft">The network's estimate of the plies left, times 32.</param>
/// <param name="PliesLeft">The actual plies to the end.</param>
/// <param name="Weight">The training weight, times 1000.</param>
/// <param name="Mate">A proven mate distance.</param>
/// <param name="HasMate">Whether that is known.</param>
/// <param name="Flags">The producer's own bits.</param>
public readonly record struct DatasetPly(
    Move Move, ushort CandidateCount = 0, int Score = 0, uint RequestedVisits = 0,
    Wdl RootWdl = default, Wdl OutcomeWdl = default, Wdl RawWdl = default, ushort RawMate = 0, ushort RawMovesLeft = 0,
    ushort PliesLeft = 0, ushort Weight = 0, short Mate = 0, bool HasMate = false, byte Flags = 0);

/// <summary>A move that the search looked at. The fields from Prior on are sazpack's.</summary>
/// <param name="Visits">How often.</param>
/// <param name="Move">The move.</param>
/// <param name="Prior">As the search used it. A ply's priors sum to 65535.</param>
/// <param name="RawPrior">As the network gave it.</param>
/// <param name="Lower">The proven lower bound on the outcome: 0 loss, 1 draw, 2 win.</param>
/// <param name="Upper">The proven upper bound.</param>
public readonly record struct DatasetCandidate(
    uint Visits, Move Move, ushort Prior = 0, ushort RawPrior = 0, byte Lower = 0, byte Upper = 0);
