// FEEN.
#include "test.hpp"

TEST(feen_vectors) {
    for (const Row &row : rows("feen.tsv")) {
        const std::string &input = row["input"];
        // Such a row spells its odd characters with escapes.
        if (input.find('\\') != std::string::npos) continue;
        CHECK(Feen::parse(input).status() == Status::ok ? row["verdict"] == "valid"
                                                        : row["verdict"] != "valid");
        const auto feen = Feen::parse_repairing(input);
        if (!feen) {
            CHECK(row["canonical"] == "-");
            continue;
        }
        CHECK(*feen->to_string() == (row["canonical"] == "=" ? input : row["canonical"]));
        CHECK(std::to_string(feen->squares().size()) == row["squares"] &&
              feen->piece_count() == row.number("pieces"));
        CHECK((feen->turn() == Color::black) == (row["turn"] == "first"));
        if (row["sfen"] == "!") CHECK(!state_from_feen(input));
        if (row["sfen"].size() > 1 && row["canonical"] == "=") {
            const PositionState state = *state_from_feen(input);
            CHECK(*to_sfen(state) == row["sfen"]);
            // These rows are other dialects, which are read but not written.
            CHECK(row["id"].rfind("import", 0) == 0 || *to_feen(state) == input);
        }
    }
}

TEST(editing_a_feen) {
    const Feen empty = *Feen::from_shape({2, 3});
    Feen feen = empty;
    const FeenPiece king = {'k', FeenMarks::terminal | FeenMarks::enhanced};
    CHECK(feen.set_piece(4, king) && feen.set_hand_count(Color::black, {'P'}, 2) &&
          feen.set_style(Color::white, 'C'));
    feen.set_turn(Color::white);
    CHECK(*feen.to_string() == "3/1+k^1 2P/ c/S" && *empty.to_string() == "3/3 / S/s");
    CHECK(feen.dimensions() == 2 && feen.shape() == std::vector<std::uint32_t>{2, 3} &&
          feen.ranks().at(1).start == 3);
    CHECK(*feen.piece_at(4) == king && feen.squares().at(4) == king &&
          feen.squares().at(0) == FeenPiece{});
    CHECK(feen.terminal_squares(Color::white) == std::vector{4} && feen.style(Color::white) == 'c');
    CHECK(feen.hand(Color::black).at(0).piece.letter == 'P' &&
          feen.hand(Color::black).at(0).count == 2);
    CHECK(*feen.hand_count(Color::black, {'P'}) == 2 && feen.hand(Color::white).empty());
    CHECK(feen.set_hand_count(Color::white, {'p'}, 4).status() == Status::overfull);
    CHECK(!feen.piece_at(6) && !feen.set_piece(0, {'\xe9'}));
}

TEST(boards_as_feen) {
    const Board played = *Board::from_usi_position("startpos moves 7g7f");
    Board board;
    CHECK(played.to_feen() == rows("feen.tsv").at(1)["input"]);
    CHECK(board.set_feen(played.to_feen()) && board.hash() == played.hash());
    CHECK(board.set_feen("3/3 / S/s").status() == Status::not_shogi);
}
