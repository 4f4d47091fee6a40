using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public readonly partial struct Outcome
    {
        /// <summary>As in "BlackWon by Checkmate", or "not over".</summary>
        public override string ToString() => Reason == GameOver.None ? "not over" : $"{Result} by {Reason}";
    }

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
            Cast<rsshogi_declaration, Declaration>(handle.Get<int, rsshogi_declaration>(&rsshogi_board_declaration, (int)rule));

        /// <summary>Judges the game. The limit is the last move number that may be played, or 0 for none.</summary>
        public Outcome Outcome(EnteringKingRule rule, uint moveLimit = 0) =>
            Cast<rsshogi_outcome, Outcome>(handle.Get<int, uint, rsshogi_outcome>(&rsshogi_board_outcome,
                (int)rule, moveLimit));

        /// <summary>
        /// As <see cref="Outcome"/>, but a declaration is left to the player. One that falls short loses.
        /// </summary>
        public Outcome Judge(EnteringKingRule rule, uint moveLimit = 0, bool declared = false)
        {
            using var self = handle.Borrow();
            rsshogi_outcome outcome;
            Check(rsshogi_board_judge(self, (int)rule, moveLimit, declared ? RSSHOGI_JUDGE_DECLARED : 0u, &outcome));
            return Cast<rsshogi_outcome, Outcome>(outcome);
        }
    }
}
