// The mate solver.
#ifndef RSSHOGI_SOLVER_HPP
#define RSSHOGI_SOLVER_HPP

#include <chrono>

#include "board.hpp"

namespace rsshogi {

enum class Verdict : std::int32_t {
    unknown = RSSHOGI_VERDICT_UNKNOWN,
    mate = RSSHOGI_VERDICT_MATE,
    no_mate = RSSHOGI_VERDICT_NO_MATE,
};

enum class MateFlags : std::uint32_t {
    none = 0,
    shortest = RSSHOGI_MATE_SHORTEST,
    history = RSSHOGI_MATE_HISTORY,
    defender_to_move = RSSHOGI_MATE_DEFENDER_TO_MOVE,
    unused_to_defender = RSSHOGI_MATE_UNUSED_TO_DEFENDER,
    alternatives = RSSHOGI_MATE_ALTERNATIVES,
    composers_line = RSSHOGI_MATE_COMPOSERS_LINE,
};
template <>
inline constexpr bool is_bit_set<MateFlags> = true;

// A limit of 0 is none.
struct MateOptions {
    MateFlags flags = MateFlags::none;
    std::uint64_t nodes = 0;
    std::chrono::duration<std::uint32_t, std::milli> time{0};
    std::uint32_t plies = 0;
    std::uint32_t move_limit = 0;
    std::uint32_t threads = 1;
};

struct MateResult {
    Verdict verdict;
    Move best;
    std::uint32_t plies;
    bool is_shortest;
    std::uint64_t nodes;
};

struct MateAlternative {
    std::uint32_t ply;
    Move move;
    Verdict verdict;
};

class Solver : public detail::Handle<rsshogi_solver, rsshogi_solver_free> {
public:
    static constexpr std::size_t min_bytes = RSSHOGI_SOLVER_MIN_BYTES;
    static constexpr std::uint32_t max_plies = RSSHOGI_SOLVER_MAX_PLIES;
    static constexpr std::uint32_t max_threads = RSSHOGI_SOLVER_MAX_THREADS;

    using Handle::Handle;

    static Result<Solver> make(std::size_t table_bytes) {
        auto handle = detail::output<rsshogi_solver *>(rsshogi_solver_new, table_bytes);
        if (!handle) return handle.error();
        return Solver(*handle);
    }

    Result<MateResult> solve(const Board &board, const MateOptions &options = {}) {
        const rsshogi_mate_options raw{
            sizeof raw,    detail::raw(options.flags), options.nodes,  options.time.count(),
            options.plies, options.move_limit,         options.threads};
        auto found =
            detail::output<rsshogi_mate_result>(rsshogi_solver_solve, get(), board.get(), &raw);
        if (!found) return found.error();
        return MateResult{Verdict{found->verdict}, Move(found->best), found->plies,
                          found->is_shortest != 0, found->nodes};
    }
    // From any thread. It holds until it is set to false.
    void set_stop(bool stop) const { detail::must(rsshogi_solver_set_stop(get(), stop)); }

    // The rest are of the last problem.
    std::vector<Move> line() const { return detail::moves<Move>(rsshogi_solver_line, get()); }
    std::vector<Move> composers_line() const {
        return detail::moves<Move>(rsshogi_solver_composers_line, get());
    }
    std::vector<MateAlternative> alternatives() const {
        std::vector<MateAlternative> all;
        for (auto raw :
             detail::list<rsshogi_mate_alternative>(rsshogi_solver_alternatives, get())) {
            all.push_back({raw.ply, Move(raw.mv), Verdict{raw.verdict}});
        }
        return all;
    }
};

}  // namespace rsshogi

#endif
