using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public sealed unsafe partial class Board
    {
        /// <summary>Packs the current position.</summary>
        public PackedSfen ToPackedSfen() =>
            Cast<rsshogi_packed_sfen, PackedSfen>(handle.Get<rsshogi_packed_sfen>(&rsshogi_board_to_packed_sfen));

        /// <summary>Packs the current position.</summary>
        public Hcp ToHcp() => Cast<rsshogi_hcp, Hcp>(handle.Get<rsshogi_hcp>(&rsshogi_board_to_hcp));

        /// <summary>Loads a packed position.</summary>
        public void SetPackedSfen(PackedSfen packed, int moveNumber = 1)
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_board_set_packed_sfen(self, (rsshogi_packed_sfen*)&packed, (uint)moveNumber, &error), &error);
        }

        /// <summary>Loads a packed position.</summary>
        public void SetHcp(Hcp packed, int moveNumber = 1)
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_board_set_hcp(self, (rsshogi_hcp*)&packed, (uint)moveNumber, &error), &error);
        }

        /// <summary>
        /// The current position as a record. The score is for the side to move. While the game goes on, pass Draw,
        /// and stamp the result afterwards with <see cref="Batch.SetResult(Span{Psv}, GameResult)"/>.
        /// </summary>
        public Psv ToPsv(Move best, int score, GameResult result)
        {
            using var self = handle.Borrow();
            Psv record;
            Check(rsshogi_board_to_psv(self, best.Bits, score, (int)result, (rsshogi_psv*)&record));
            return record;
        }

        /// <inheritdoc cref="ToPsv"/>
        public Hcpe ToHcpe(Move best, int score, GameResult result)
        {
            using var self = handle.Borrow();
            Hcpe record;
            Check(rsshogi_board_to_hcpe(self, best.Bits, score, (int)result, (rsshogi_hcpe*)&record));
            return record;
        }

        /// <summary>Checks a record, loads its position and returns its targets.</summary>
        public Targets SetPsv(Psv record)
        {
            using var self = handle.Borrow();
            Targets targets;
            rsshogi_error error;
            Check(rsshogi_board_set_psv(self, (rsshogi_psv*)&record, (rsshogi_targets*)&targets, &error), &error);
            return targets;
        }

        /// <inheritdoc cref="SetPsv"/>
        public Targets SetHcpe(Hcpe record)
        {
            using var self = handle.Borrow();
            Targets targets;
            rsshogi_error error;
            Check(rsshogi_board_set_hcpe(self, (rsshogi_hcpe*)&record, (rsshogi_targets*)&targets, &error), &error);
            return targets;
        }

        /// <summary>The legal move that has a policy label.</summary>
        public Move MoveFromLabel(int label) => Move.Of(handle.Call(&rsshogi_board_move_from_label, label));

        /// <summary>
        /// Writes the legal moves and the label of each, and returns their count. It takes CompactLabels.
        /// </summary>
        public int LegalMoveLabels(Span<Move> moves, Span<ushort> labels, DataOptions options = DataOptions.None)
        {
            using var self = handle.Borrow();
            var capacity = (nuint)Math.Min(moves.Length, labels.Length);
            fixed (Move* first = moves)
            fixed (ushort* second = labels)
            {
                return Check(rsshogi_board_legal_move_labels(self, (ushort*)first, second, capacity, (uint)options));
            }
        }

        /// <summary>Writes dlshogi's input planes. It takes EnteringKing.</summary>
        public void DlshogiFeatures(Span<float> features1, Span<float> features2, DataOptions options = DataOptions.None)
        {
            using var self = handle.Borrow();
            fixed (float* first = features1, second = features2)
            {
                Check(rsshogi_board_dlshogi_features(self, first, Size(features1), second, Size(features2), (uint)options));
            }
        }
    }
}
