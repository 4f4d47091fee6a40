// USI lines.
#include "test.hpp"

TEST(reading_lines) {
    const auto go = *UsiLine::parse("go ponder btime 0 nodes 6000000000 searchmoves 2g2f 5g5f\r\n");
    CHECK(go.command() == UsiCommand::go && go.field(UsiFlag::ponder) &&
          !go.field(UsiFlag::infinite));
    CHECK(go.field(UsiNumber::btime) == 0 && go.field(UsiNumber::nodes) == 6'000'000'000);
    CHECK(names(*go.field(UsiMoves::searchmoves)) == Words{"2g2f", "5g5f"});
    CHECK(!go.field(UsiNumber::wtime) && !go.field(UsiMoves::pv) && !go.field(UsiText::name));

    const auto best = *UsiLine::parse("bestmove resign");
    CHECK(best.field(UsiMove::bestmove) == Move::resign() && !best.field(UsiMove::ponder_move));
    CHECK(UsiLine::parse("setoption name Book value <empty>")->field(UsiText::value) == "");
    CHECK(UsiLine::parse("info pv 3h2h 7b8b rep_inf")->field(UsiText::pv_tail) == "rep_inf");
    CHECK(std::strstr(UsiLine::parse("go btime soon").error().message(), "btime"));
}

TEST(writing_lines) {
    UsiLine info(UsiCommand::info), best(UsiCommand::bestmove), id(UsiCommand::id);
    const Move line[] = {usi("7g7f"), usi("3c3d")};
    CHECK(info.set(UsiNumber::score_cp, -31) && info.set(UsiFlag::lowerbound) &&
          info.set(UsiMoves::pv, line));
    CHECK(*info.to_string() == "info score cp -31 lowerbound pv 7g7f 3c3d");
    CHECK(info.set(UsiNumber::btime, 1).status() == Status::argument);
    CHECK(!best.to_string() && best.set(UsiMove::bestmove, line[0]) &&
          *best.to_string() == "bestmove 7g7f");
    CHECK(id.set(UsiText::name, "将棋 1") && *id.to_string() == "id name 将棋 1");
}
