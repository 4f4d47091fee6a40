// Game records.
#include "test.hpp"

TEST(files_give_the_expected_games) {
    for (const Row &row : rows("records/expected.tsv")) {
        const std::string bytes = data("records/" + row["file"]);
        if (row["initial_sfen"] == "error") {
            const auto refused = Record::parse(bytes);
            CHECK(!refused && refused.error().line() > 0);
            continue;
        }
        auto reader = *RecordReader::open(bytes);
        if (row["game"] == "1") CHECK(*reader.next());
        const Record record = **reader.next();
        const NodeId end = *record.line_end();
        CHECK(names(record.main_line()) == row.list("moves"));
        CHECK(*to_sfen(*record.position_state(NodeId::root)) == row["initial_sfen"]);
        CHECK(*to_sfen(*record.position_state(end)) == row["final_sfen"]);
        CHECK(row["illegal_ply"] == "-" ? record.board(end)->to_sfen() == row["final_sfen"]
                                        : record.board(end).status() == Status::king_in_check);
        CHECK(reader.next()->has_value() ==
              (row["file"] == "two-games-v3.csa" && row["game"] == "0"));
    }
}

TEST(a_built_record_reads_back) {
    Record built;
    const NodeId first = *built.append(NodeId::root, usi("7g7f"));
    CHECK(built.append(first, Ending::resign) && built.append(NodeId::root, usi("2g2f")));
    CHECK(built.set_header("先手", "先手の人") && built.set_comment(first, "角道") &&
          built.set_bookmarks(first, "栞"));
    CHECK(built.set_time(first, 3000) && built.set_evaluation(first, 54));
    CHECK(!built.format() && !built.encoding());

    const auto csa = *built.write(RecordFormat::csa);
    CHECK(has(csa.losses, Losses::variations) && !has(csa.losses, Losses::times));
    CHECK(Record::parse(csa.bytes)->node(first)->evaluation == 54);

    const Record read =
        *Record::parse(built.write(RecordFormat::kif, WriteFlags::shift_jis)->bytes);
    CHECK(read.format() == RecordFormat::kif && read.encoding() == TextEncoding::shift_jis);
    CHECK(read.header("先手") == "先手の人" && !read.header("棋戦") &&
          read.headers() == built.headers());
    CHECK(read.result() == GameResult::black_won && read.warnings().empty());
    const NodeId id = *read.node_at_ply(1);
    const Node node = *read.node(id), variation = *read.node(node.alternative);
    CHECK(node.parent == NodeId::root && node.ply == 1 && *node.move.to_csa() == "+7776FU");
    CHECK(node.milliseconds == 3000 && read.node(node.next)->ending == Ending::resign);
    CHECK(variation.next == NodeId::none && !variation.evaluation && !variation.milliseconds);
    CHECK(*read.result(node.alternative) == GameResult::undecided);
    CHECK(*read.text(id, NodeText::comment) == "角道" &&
          *read.text(id, NodeText::bookmarks) == "栞");
    CHECK(read.to_svg(id)->find("先手の人") != std::string::npos);
}

TEST(editing_a_copy) {
    const Record original = *Record::parse("position startpos moves 7g7f 3c3d");
    Record copy = original;
    const NodeId other = *copy.append(NodeId::root, usi("2g2f"));
    CHECK(copy.promote(other) && names(copy.main_line()) == Words{"2g2f"});
    CHECK(original.main_line().size() == 2);
    CHECK(copy.remove(other) && copy.main_line() == original.main_line());
    CHECK(copy.node(other).status() == Status::not_found);
    CHECK(copy.set_header("棋戦", "x") && copy.remove_header("棋戦") && copy.headers().empty());
    CHECK(copy.remove_header("棋戦").status() == Status::not_found);

    copy = *Record::from_position_state(*state_from_sfen("4k4/9/9/P8/9/9/9/9/4K4 b P 1"));
    CHECK(copy.append(NodeId::root, usi("P*9e")).status() == Status::two_pawns);
    CHECK(copy.node(*copy.append_foul(NodeId::root, usi("P*9e")))->foul == Status::two_pawns);
}

TEST(warnings_have_their_line) {
    const auto warnings = Record::parse("手合割：平手\n1 ７六歩(77)\n3 ３四歩(33)\n")->warnings();
    CHECK(warnings.size() == 1 && warnings[0].line() == 3);
}

TEST(play_goes_on_after_a_foul_and_a_pass) {
    const Record record = *Record::parse("startpos moves 7g7e pass 7e7d");
    CHECK(names(record.main_line()) == Words{"7g7e", "null", "7e7d"});
    CHECK(record.write(RecordFormat::csa, WriteFlags::later_game)->bytes ==
          "/\nPI\n+\n+7775FU\n%PASS\n+7574FU\n");
}

TEST(a_viewer_has_texts_children_and_scores) {
    Record record = *Record::parse("startpos moves 7g7f 3c3d");
    const Board board;
    const NodeId first = *record.follow(NodeId::root, *board.move_from_western("P-7f"));
    CHECK(*record.children(NodeId::root) == std::vector<NodeId>{first});
    CHECK(record.children(NodeId{9}).status() == Status::not_found);
    CHECK(*record.text(first, Notation::csa) == "+7776FU");
    CHECK(*board.line_to_text(record.main_line(), Notation::western) == "P-7f P-3d");
    CHECK(!*record.analysis(first) && record.set_analysis(first, 120));
    CHECK(*record.analysis(first) == 120);
    const auto picture = *record.to_styled_svg(first, SvgFlags::western | SvgFlags::caption);
    CHECK(picture.find(">1. P-7f<") != std::string::npos);
    CHECK(to_styled_svg(*record.position_state(first), SvgFlags::none, "mine")->find(">mine<") !=
          std::string::npos);
    const NodeId end =
        *record.append(NodeId::root, board.judge(KingRule::points_27, 0, Declared::yes));
    CHECK(*record.result(end) == GameResult::white_won);
}
