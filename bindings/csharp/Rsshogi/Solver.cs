using System;
using System.Collections.Generic;
using System.Threading;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>What a <see cref="Solver"/> found.</summary>
    /// <param name="Verdict">Whether the attacker mates.</param>
    /// <param name="Line">To mate or, with the defender to move and no mate, its escape.</param>
    /// <param name="IsShortest">The line has been proved the shortest.</param>
    /// <param name="ComposersLine">Without futile interpositions, if asked for and found within the limits.</param>
    /// <param name="Alternatives">Along the composers' line if there is one, and otherwise along the line.</param>
    /// <param name="Nodes">The positions visited.</param>
    public sealed record Solution(
        Verdict Verdict, IReadOnlyList<Move> Line, bool IsShortest, IReadOnlyList<Move> ComposersLine,
        IReadOnlyList<MateAlternative> Alternatives, ulong Nodes)
    {
        /// <summary>The verdict and the line.</summary>
        public override string ToString() => $"{Verdict} {string.Join(" ", Line)}".TrimEnd();
    }

    /// <summary>Finds mates by consecutive checks, of any length. It solves one problem at a time.</summary>
    public sealed unsafe class Solver : IDisposable
    {
        private readonly Handle<rsshogi_solver> handle;

        /// <summary>A solver whose table takes so many bytes and never more.</summary>
        public Solver(long tableBytes = 256 << 20)
        {
            rsshogi_solver* solver;
            Check(rsshogi_solver_new((nuint)Math.Min((ulong)Math.Max(tableBytes, 0), ~(nuint)0), &solver));
            handle = new(solver, &rsshogi_solver_free);
        }

        /// <summary>Solves the board's position. Cancelling acts as a limit does, and throws nothing.</summary>
        public Solution Solve(Board board, MateOptions options = default, CancellationToken cancellation = default)
        {
            using var self = handle.Borrow();
            using var position = board.Borrow();
            handle.Call(&rsshogi_solver_set_stop, 0);
            using var stop = cancellation.Register(() => handle.Call(&rsshogi_solver_set_stop, 1));
            var time = options.Time == TimeSpan.Zero ? 0 : Math.Max(options.Time.TotalMilliseconds, 1);
            var raw = new rsshogi_mate_options
            {
                size = (uint)sizeof(rsshogi_mate_options),
                flags = (uint)options.Requests,
                nodes = options.Nodes,
                milliseconds = (uint)Math.Min(time, uint.MaxValue),
                plies = options.Plies,
                move_limit = options.MoveLimit,
                threads = options.Threads,
            };
            rsshogi_mate_result result;
            Check(rsshogi_solver_solve(self, position, &raw, &result));
            return new(
                (Verdict)result.verdict,
                handle.GetArray<Move>((solver, output, room) => rsshogi_solver_line(solver, (ushort*)output, room)),
                result.is_shortest != 0,
                handle.GetArray<Move>((solver, output, room) =>
                    rsshogi_solver_composers_line(solver, (ushort*)output, room)),
                handle.GetArray<MateAlternative>((solver, output, room) =>
                    rsshogi_solver_alternatives(solver, (rsshogi_mate_alternative*)output, room)),
                result.nodes);
        }

        /// <summary>Releases the solver.</summary>
        public void Dispose() => handle.Dispose();
    }
}
