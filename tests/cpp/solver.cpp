// The mate solver.
#include "test.hpp"

TEST(solving) {
    auto solver = *Solver::make(1 << 20);
    Board board;
    CHECK(board.set_sfen("8k/7pp/6N2/9/9/9/9/9/4R4 b - 1"));
    MateOptions options;
    options.flags = MateFlags::shortest | MateFlags::unused_to_defender |
                    MateFlags::composers_line | MateFlags::alternatives;
    const auto found = *solver.solve(board, options);
    CHECK(found.verdict == Verdict::mate && found.is_shortest && found.plies > 1);
    CHECK(solver.line().size() == found.plies && solver.line()[0] == found.best);
    CHECK(names(solver.composers_line()) == Words{"5i5a+"});
    CHECK(solver.alternatives().at(0).ply == 1 && solver.alternatives().at(0).move == usi("5i5a"));
    solver.set_stop(true);
    CHECK(solver.solve(board)->verdict == Verdict::unknown);
    CHECK(Solver::make(1).status() == Status::argument);
}
