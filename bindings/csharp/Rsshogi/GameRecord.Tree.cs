using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public readonly partial struct NodeId
    {
        /// <summary>The start position. It is the default.</summary>
        public static NodeId Root => new(RSSHOGI_RECORD_ROOT);

        /// <summary>As in "node 3".</summary>
        public override string ToString() => $"node {Value}";
    }

    public sealed unsafe partial class GameRecord
    {
        /// <summary>Describes a node.</summary>
        public Node this[NodeId node]
        {
            get
            {
                static NodeId? Link(int id) => id == RSSHOGI_NO_NODE ? null : new(id);
                var raw = Handle.Get<int, rsshogi_node>(&rsshogi_record_node, node.Value);
                return new(
                    Link(raw.parent), Link(raw.next), Link(raw.alternative), (int)raw.ply, new(raw.move32), (Status)raw.foul, (Ending)raw.ending,
                    raw.evaluation == RSSHOGI_NO_EVALUATION ? null : raw.evaluation,
                    raw.milliseconds == RSSHOGI_NO_TIME ? null : TimeSpan.FromMilliseconds(raw.milliseconds));
            }
        }

        /// <summary>The nodes that follow a node: its own line, and then the variations.</summary>
        public NodeId[] Children(NodeId node) =>
            Handle.GetArray<NodeId>((self, output, capacity) =>
                rsshogi_record_children(self, node.Value, (int*)output, capacity));

        /// <summary>The node that so many moves of the main line reach.</summary>
        public NodeId NodeAtPly(int ply) => new(Handle.Call(&rsshogi_record_node_at_ply, (uint)ply));

        /// <summary>The last node of the line through a node.</summary>
        public NodeId LineEnd(NodeId node = default) => new(Handle.Call(&rsshogi_record_line_end, node.Value));

        /// <summary>The result of the line through a node; by default, that of the game.</summary>
        public GameResult Result(NodeId node = default) => (GameResult)Handle.Call(&rsshogi_record_result, node.Value);

        /// <summary>The moves of the main line, fouls and passes included.</summary>
        public Move[] MainLine() =>
            Handle.GetArray<Move>((self, output, capacity) => rsshogi_record_main_line(self, (ushort*)output, capacity));

        /// <summary>The position after a node's move, even a foul. A step from the last node replays nothing.</summary>
        public Position PositionAt(NodeId node) =>
            new(Handle.Get<int, rsshogi_position_state>(&rsshogi_record_to_position_state, node.Value));

        /// <summary>Draws the position at a node, with the players' names and the viewer at the bottom.</summary>
        public string ToSvg(NodeId node, Side viewer = Side.Black) =>
            Handle.GetText((self, output, capacity) =>
                rsshogi_record_to_svg(self, node.Value, (int)viewer, output, capacity), LongText);

        /// <summary>As <see cref="ToSvg"/>, in letters or with the move as a caption.</summary>
        public string ToStyledSvg(NodeId node, SvgOptions options, Side viewer = Side.Black) =>
            Handle.GetText((self, output, capacity) =>
                rsshogi_record_to_styled_svg(self, node.Value, (int)viewer, (uint)options, output, capacity), LongText);

        /// <summary>A node's move, foul or ending. The root's text is empty.</summary>
        public string NodeToText(NodeId node, Notation notation) =>
            Handle.GetText((self, output, capacity) =>
                rsshogi_record_node_to_text(self, node.Value, (int)notation, output, capacity));

        /// <summary>One of a node's texts, which is empty if it has none.</summary>
        public string GetText(NodeId node, NodeText which) =>
            Handle.GetText((self, output, capacity) => rsshogi_record_text(self, node.Value, (int)which, output, capacity));

        /// <summary>Replaces a node's comment.</summary>
        public void SetComment(NodeId node, string comment) =>
            Handle.WithText(comment, (self, text, length, _) => rsshogi_record_set_comment(self, node.Value, text, length));

        /// <summary>Replaces a node's bookmarks: one name a line.</summary>
        public void SetBookmarks(NodeId node, string names) =>
            Handle.WithText(names, (self, text, length, _) => rsshogi_record_set_bookmarks(self, node.Value, text, length));

        /// <summary>Sets or clears the time spent on a move or an ending, in whole milliseconds.</summary>
        public void SetTime(NodeId node, TimeSpan? time)
        {
            if (time < TimeSpan.Zero) throw new ShogiException(Status.Argument);
            Handle.Call(&rsshogi_record_set_time, node.Value,
                time?.Ticks / TimeSpan.TicksPerMillisecond ?? RSSHOGI_NO_TIME);
        }

        /// <summary>Sets or clears a move's score, from Black's side, with a line of detail.</summary>
        public void SetEvaluation(NodeId node, int? score, string detail = "") =>
            Handle.WithText(detail, (self, text, length, _) =>
                rsshogi_record_set_evaluation(self, node.Value, score ?? RSSHOGI_NO_EVALUATION, text, length));

        /// <summary>An analyser's score of the position after a node's move, from Black's side.</summary>
        public int? GetAnalysis(NodeId node) =>
            Handle.Get<int, int>(&rsshogi_record_analysis, node.Value) is var score and not RSSHOGI_NO_EVALUATION
                ? score : null;

        /// <summary>Sets or clears that score. As a training label it goes with the next move.</summary>
        public void SetAnalysis(NodeId node, int? score) =>
            Handle.Call(&rsshogi_record_set_analysis, node.Value, score ?? RSSHOGI_NO_EVALUATION);

        /// <summary>
        /// Adds a move, as a last variation if something follows the parent already. Play may go on after a foul.
        /// </summary>
        public NodeId AddMove(NodeId parent, Move move, bool allowFoul = false)
        {
            using var self = Handle.Borrow();
            return new(Check(rsshogi_record_append_move(self, parent.Value, move.Bits, allowFoul
                ? RSSHOGI_APPEND_FOUL : 0u)));
        }

        /// <summary>The child that plays a move, which is added if there is none.</summary>
        public NodeId FollowMove(NodeId parent, Move move, bool allowFoul = false)
        {
            using var self = Handle.Borrow();
            var flags = RSSHOGI_APPEND_FOLLOW | (allowFoul ? RSSHOGI_APPEND_FOUL : 0u);
            return new(Check(rsshogi_record_append_move(self, parent.Value, move.Bits, flags)));
        }

        /// <summary>Adds the ending for the outcome of the board at the parent.</summary>
        public NodeId AddOutcome(NodeId parent, Outcome outcome)
        {
            using var self = Handle.Borrow();
            return new(Check(rsshogi_record_append_outcome(self, parent.Value, (rsshogi_outcome*)&outcome)));
        }

        /// <summary>Adds an ending.</summary>
        public NodeId AddEnding(NodeId parent, Ending ending) =>
            new(Handle.Call(&rsshogi_record_append_ending, parent.Value, (int)ending));

        /// <summary>Puts a node before its alternatives.</summary>
        public void Promote(NodeId node) => Handle.Call(&rsshogi_record_promote, node.Value);

        /// <summary>Removes a node and all that follows it.</summary>
        public void Remove(NodeId node) => Handle.Call(&rsshogi_record_remove, node.Value);
    }
}
