// Boards, moves and rules, on the vectors.
#include <unordered_set>

#include "test.hpp"

template <class T>
static std::string hex(const T &packed) {
    std::string text;
    for (std::uint8_t byte : packed.bytes) {
        text += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return text;
}

template <class T>
static Words legal_names(const Board &board) {
    Words words;
    for (T move : board.legal_moves<T>()) words.push_back(*move.to_move()->to_usi());
    return words;
}

TEST(perft_counts) {
    for (const Row &row : rows("perft.tsv")) {
        Board board = board_of(row);
        if (row.number("nodes") > 30'000'000) continue;
        CHECK(perft(board, row.number("depth")) == row.number("nodes"));
    }
}

TEST(legal_moves_and_mates) {
    for (const Row &row : rows("positions.tsv")) {
        const Board board = board_of(row);
        const Words legal = names(board.legal_moves()), mating = row.list("mating_moves");
        CHECK(board.to_sfen() == row["sfen"] && sorted(legal) == sorted(row.list("legal_moves")));
        CHECK(legal_names<Move32>(board) == legal && legal_names<AperyMove>(board) == legal);
        CHECK(legal_names<AperyMove32>(board) == legal);
        CHECK(board.is_in_check() == (row["in_check"] == "1"));
        CHECK(board.is_mated() == (board.is_in_check() && legal.empty()));
        CHECK(board.generate_moves(MoveClass::captures).size() +
                  board.generate_moves(MoveClass::quiets).size() ==
              legal.size());
        const Move mate = board.mate_in_one();
        CHECK(mate == Move::none() ? mating.empty()
                                   : std::count(mating.begin(), mating.end(), *mate.to_usi()) == 1);
    }
}

TEST(packed_positions) {
    Board loaded;
    for (const Row &row : rows("positions.tsv")) {
        const Board board = board_of(row);
        if (row["packed_sfen"] == "-") continue;
        const auto number = static_cast<std::uint32_t>(board.move_number());
        const PositionState state = *state_from_sfen(row["sfen"]);
        const PackedSfen packed = *board.to_packed_sfen();
        const Hcp hcp = *board.to_hcp();
        CHECK(hex(packed) == row["packed_sfen"] && (row["hcp"] == "-" || hex(hcp) == row["hcp"]));
        CHECK(same_bytes(*to_packed_sfen(state), packed) && same_bytes(*to_hcp(state), hcp));
        CHECK(same_bytes(*unpack(packed), *unpack(hcp)));
        CHECK(loaded.set(packed, number) && loaded.to_sfen() == row["sfen"]);
        CHECK(loaded.hash() == board.hash() &&
              names(loaded.legal_moves()) == names(board.legal_moves()));
        CHECK(loaded.set(hcp, number) && same_bytes(loaded.to_position_state(), state));
    }
}

TEST(four_encodings) {
    std::vector<Move> moves;
    std::vector<AperyMove> apery_moves;
    for (const Row &row : rows("moves.tsv")) {
        Board board = board_of(row);
        const Move move = usi(row["usi"]);
        const Move32 wide = *board.to_move32(move);
        const AperyMove apery = *move.to_apery_move();
        const AperyMove32 apery32 = *board.to_apery_move32(move);
        CHECK(move.raw() == row.number("move16") && wide.raw() == row.number("move32"));
        CHECK(apery.raw() == row.number("apery16") && apery32.raw() == row.number("apery32"));
        CHECK(*wide.to_move() == move && *apery.to_move() == move && *apery32.to_move() == move);
        CHECK(*wide.to_apery_move() == apery && *apery32.to_apery_move() == apery);
        CHECK(*board.to_move32(apery) == wide && *board.to_move32(apery32) == wide);
        CHECK(*board.to_apery_move32(apery) == apery32 && *board.to_apery_move32(wide) == apery32);
        CHECK(*wide.to_csa() == row["csa"] && *board.move_from_csa(row["csa"]) == move);

        CHECK(*(move.is_drop()
                    ? Move::make_drop(move.dropped_kind(), move.destination())
                    : Move::make(move.origin(), move.destination(), move.is_promotion())) == move);
        CHECK(*Move32::make(move, wide.piece()) == wide);
        CHECK(*AperyMove32::make(apery, apery32.moved_kind(), apery32.captured_kind()) == apery32);

        CHECK(board.gives_check(move) == (row["gives_check"] == "1") &&
              *board.check_move(move) == wide);
        const std::uint64_t after = *board.hash_after(move);
        CHECK(*board.push(move) == wide && board.hash() == after && *board.pop() == wide);
        CHECK(*board.push(wide) == wide && board.pop() && *board.push(apery) == wide &&
              board.pop());
        CHECK(*board.push(apery32) == wide && board.last_move() == wide);
        moves.push_back(move);
        apery_moves.push_back(apery);
    }
    std::vector<Move> back(moves.size());
    std::vector<AperyMove> converted(moves.size());
    CHECK(convert(moves, converted) && converted == apery_moves);
    CHECK(convert(converted, back) && back == moves);
}

TEST(japanese_moves) {
    for (const Row &row : rows("ki2.tsv")) {
        const Board board = board_of(row);
        const Move move = usi(row["usi"]);
        const Move previous = row["previous"] == "-" ? Move::none() : usi(row["previous"]);
        CHECK(*board.move_to_ki2(move, previous) == row["ki2"]);
        CHECK(*board.move_from_japanese(row["ki2"], previous) == move);
    }
    CHECK(*Board().move_to_kif(usi("7g7f")) == "７六歩(77)");
}

TEST(repetitions) {
    const std::map<std::string, Repetition> verdicts = {
        {"none", Repetition::none},         {"draw", Repetition::draw},
        {"win", Repetition::win},           {"lose", Repetition::loss},
        {"superior", Repetition::superior}, {"inferior", Repetition::inferior}};
    for (const Row &row : rows("repetition.tsv")) {
        Board board = board_of(row);
        for (const auto &move : row.list("moves")) CHECK(board.push_usi(move));
        CHECK(board.occurrences() == row.number("occurrences"));
        CHECK(board.fourfold_repetition() == verdicts.at(row["official"]));
        CHECK(board.repetition(UINT32_MAX) == verdicts.at(row["first_repeat"]));
        CHECK(board.repetition() == verdicts.at(row["first_repeat_16"]));
    }
}

TEST(declarations) {
    for (const Row &row : rows("declaration.tsv")) {
        const Board board = board_of(row);
        const Declaration found = board.declaration(KingRule::points_27);
        CHECK(found.points == row.number("points") &&
              found.zone_pieces == row.number("zone_pieces"));
        CHECK(found.missing_points == row.number("missing_points"));
        CHECK(found.points_needed == (board.turn() == Color::black ? 28 : 27));
        CHECK((found.winning_move == Move::win()) == (row["win27"] == "1"));
        CHECK(has(found.unmet, Unmet::king_in_zone) == (row["king_in_zone"] == "0"));
        CHECK((board.declaration(KingRule::points_24).result == GameResult::draw) ==
              (row["result24"] == "draw"));
    }
}

TEST(what_a_search_asks) {
    Board board = *Board::from_usi_position("startpos moves 7g7f 3c3d");
    const Square target = make_square(2, 2);
    const Move capture = usi("8h2b+");
    CHECK(file_of(capture.origin()) == 8 && rank_of(usi("7g7f").destination()) == 6);
    CHECK(make_square(10, 1) == Square::none && Move::resign().destination() == Square::none);
    CHECK(board.piece_at(target) == make_piece(Color::white, Kind::bishop));
    CHECK(board.king_square(opponent(board.turn())) == make_square(5, 1));
    CHECK(sorted(names(board.generate_recaptures(target))) == Words{"8h2b", "8h2b+"});
    CHECK(names(board.generate_recaptures(target, NonPromotions::skip)) == Words{"8h2b+"});
    CHECK(names(board.generate_moves(MoveClass::captures, NonPromotions::skip)) == Words{"8h2b+"});
    CHECK(board.see_at_least(capture, 0) && !board.see_at_least(capture, 900));
    PieceValues values{};
    values[static_cast<std::size_t>(Kind::bishop)] = -1000;
    CHECK(board.see_at_least(usi("8h2b"), 0) && !board.see_at_least(usi("8h2b"), 0, values));
    CHECK(contains(board.attackers(Color::black, target), make_square(8, 8)));
    CHECK(contains(board.pieces(Color::white, Kind::bishop), target));
    CHECK(!contains(board.pieces(Color::black), target) &&
          !contains(board.occupied(), Square::none));
    const Piece lance = make_piece(Color::black, Kind::lance);
    CHECK(contains(attacks(lance, make_square(9, 9)), make_square(9, 1)));
    CHECK(!contains(attacks(lance, make_square(9, 9), board.occupied()), make_square(9, 1)));

    CHECK(board.push(capture));
    const Change change = *board.last_change();
    CHECK(change.from == capture.origin() && change.to == target);
    CHECK(kind_of(change.before) == Kind::bishop && kind_of(change.after) == Kind::horse);
    CHECK(color_of(change.captured) == Color::white && change.hand_kind == Kind::bishop);
    CHECK(change.hand_before == 0 && change.hand_after == 1);
    CHECK(board.hand_count(Color::black, Kind::bishop) == 1);
    CHECK(covers(board.hand(Color::black), board.hand(Color::white)));
    CHECK(!covers(board.hand(Color::white), board.hand(Color::black)));
    CHECK((board.keys().board ^ board.keys().hands) == board.hash());
    CHECK(*board.to_usi_position() == "position startpos moves 7g7f 3c3d 8h2b+");
    CHECK(*board.push_null() == Move32::null() && board.history().back() == Move32::null());

    CHECK(board.set_sfen("4r3k/9/9/9/9/9/9/4G4/r3K4 b - 1"));
    CHECK(contains(board.checkers(), make_square(9, 9)));
    CHECK(contains(board.pinned(Color::black), make_square(5, 8)));
    CHECK(board.pseudo_legal_moves().contains(usi("5h4h")) &&
          !board.legal_moves().contains(usi("5h4h")));

    CHECK(board.set_sfen("4k4/9/4P4/9/9/9/9/9/9 b G 1"));
    CHECK(names(*board.mate_within(3, 10'000)) == Words{"G*5b"});
    CHECK(board.mate_within(2, 10'000).status() == Status::argument && board.push_usi("G*5b"));
    const Outcome outcome = board.outcome(KingRule::none);
    CHECK(outcome.reason == GameOver::checkmate && outcome.result == GameResult::black_won);
}

TEST(position_states) {
    const PositionState start = Board(Handicap::bishop).to_position_state();
    CHECK(*to_sfen(start) == "lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    CHECK(same_bytes(*state_from_bod(*to_bod(start)), start));
    CHECK(same_bytes(*state_from_csa(*to_csa(start)), start));
    CHECK(to_svg(start)->find("<svg") != std::string::npos &&
          *to_svg(start) != *to_svg(start, usi("7g7f")));

    const PositionState doubled = *state_from_sfen("4k4/9/9/P8/P8/9/9/9/4K4 b - 1");
    CHECK(*faults(doubled) == Faults::two_pawns && !describe_faults(doubled)->empty());
    CHECK(!*is_in_check(doubled));
    Board board;
    CHECK(board.set(doubled).status() == Status::two_pawns);
    CHECK(board.set(doubled, Faults::two_pawns | Faults::dead_piece));
    board.reset();
    CHECK(board.hash() == Board().hash());
}

// A move of one encoding is never taken for one of another, nor is a number.
static_assert(!std::is_constructible_v<Move, AperyMove> && !std::is_constructible_v<Move32, Move>);
static_assert(!std::is_constructible_v<Move32, AperyMove32>);
static_assert(!std::is_convertible_v<int, Move> && !std::is_convertible_v<Move, int>);
static_assert(!std::is_constructible_v<Span<Move>, std::vector<AperyMove> &>);
static_assert(std::is_nothrow_move_constructible_v<Board> &&
              !std::is_copy_constructible_v<DatasetWriter>);

TEST(copies_are_independent) {
    Board first = *Board::from_usi_position("startpos moves 7g7f"), copy = first;
    CHECK(copy.pop() && copy.history_length() == 0 && first.history_length() == 1);
    Board moved = std::move(copy);
    copy = first;
    CHECK(copy.to_sfen() == first.to_sfen() && moved.to_sfen() == Board().to_sfen());
    CHECK(rsshogi_board_turn(first.get()) == RSSHOGI_WHITE);

    const auto moves = first.legal_moves();
    auto others = moves;
    others[0] = others[1];
    CHECK(std::unordered_set<Move>(moves.begin(), moves.end()).size() == 30);
    CHECK(std::unordered_set<Move>(others.begin(), others.end()).size() == 29);
}

TEST(errors_have_a_place_and_change_nothing) {
    Board board;
    const auto loaded = board.set_usi_position("startpos moves 7g7f P*5e");
    CHECK(!loaded && loaded.status() == Status::not_in_hand);
    CHECK(loaded.error().item() == 2 && loaded.error().offset() == 20);
    CHECK(std::strstr(loaded.error().message(), "P*5e") && board.history_length() == 0);
    CHECK(board.push(usi("7g7e")).status() == Status::unreachable);
    CHECK(board.pop().value_or(Move32::end()) == Move32::end() &&
          board.pop().status() == Status::no_history);
    CHECK(Move(0xffff).to_usi().status() == Status::malformed_move);
    CHECK(Board::from_sfen({}).status() == Status::syntax);
    // A view need not end in a NUL.
    CHECK(*Move::from_usi(std::string_view("8h2b+", 4)) == usi("8h2b"));
}

#ifdef __cpp_exceptions
template <class Call>
static Status thrown(Call call) {
    try {
        call();
    } catch (const Exception &exception) {
        CHECK(std::strcmp(exception.what(), exception.error().message()) == 0);
        return exception.error().status();
    }
    return Status::ok;
}

TEST(taking_a_missing_value_throws) {
    CHECK(thrown([] { return *Board::from_sfen("9/9 b -"); }) == Status::syntax);
    CHECK(thrown([] { Board().set_sfen("").value(); }) == Status::syntax);
    CHECK(thrown([] { return Board().piece_at(Square::none); }) == Status::argument);
}
#endif
