using System.Runtime.CompilerServices;

namespace Rsshogi;

/// <summary>How the side to move stands under an entering-king rule.</summary>
/// <param name="Result">What declaring now would give, or Undecided if it may not.</param>
/// <param name="Unmet">None for a win.</param>
/// <param name="Points">Of the hand and the pieces in the far zone.</param>
/// <param name="PointsNeeded">To win under the rule.</param>
/// <param name="MissingPoints">Of the pieces missing from the set.</param>
/// <param name="ZonePieces">The pieces in the far zone, the king aside.</param>
/// <param name="WinningMove">Win, the king's step under the try rule, or None.</param>
public readonly record struct Declaration(
    GameResult Result, UnmetConditions Unmet, int Points, int PointsNeeded, int MissingPoints, int ZonePieces, Move WinningMove);

/// <summary>Whether and how a game has ended. The result is Undecided while it goes on.</summary>
public readonly record struct Outcome(GameOver Reason, GameResult Result);

public sealed unsafe partial class Board
{
    /// <summary>The engines' test: the verdict at the first repeat within so many plies back.</summary>
    public Repetition Repetition(uint maxPlies) => (Repetition)handle.Call(&rsshogi_board_repetition, maxPlies);

    /// <summary>The official rule, over the whole history.</summary>
    public Repetition FourfoldRepetition() => (Repetition)handle.Call(&rsshogi_board_fourfold_repetition);

    /// <summary>How many times the position has occurred, this time included.</summary>
    public int Occurrences() => handle.Call(&rsshogi_board_occurrences);

    /// <summary>Judges the side to move under a rule.</summary>
    public Declaration Declaration(EnteringKingRule rule) =>
        Unsafe.BitCast<rsshogi_declaration, Declaration>(handle.Get<int, rsshogi_declaration>(&rsshogi_board_declaration, (int)rule));

    /// <summary>Judges the game. The limit is the last move number that may be played, or 0 for none.</summary>
    public Outcome Outcome(EnteringKingRule rule, uint moveLimit = 0) =>
        Unsafe.BitCast<rsshogi_outcome, Outcome>(handle.Get<int, uint, rsshogi_outcome>(&rsshogi_board_outcome,
            (int)rule, moveLimit));
}
