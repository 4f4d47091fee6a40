// What an engine reads with no call, and its network's inputs.
#include "test.hpp"

using namespace rsshogi::bitboard_operators;

constexpr Move32 takes(0x0d'a30a);  // 8h2b+ by a Black bishop.
static_assert(takes.from() == make_square(8, 8) && takes.to() == make_square(2, 2));
static_assert(takes.promotes() && !takes.is_drop() && takes.as_move().destination() == takes.to());
static_assert(promoted(kind_of(takes.before())) == kind_of(takes.after()));
static_assert(in_hand(Kind::horse) == Kind::bishop && is_promoted(Kind::horse));
static_assert(AperyMove(0x28a8).dropped() == Kind::pawn && Move::resign().is_special());
static_assert(seen_by(takes.from(), Color::white) == takes.to() &&
              file_of(mirrored(takes.to())) == 8);
static_assert(count(~bitboard_of(takes.to())) == 80 &&
              first(bitboard_of(Square{66})) == Square{66});
static_assert((bitboard_of(takes.to()) & bitboard_of(takes.from())) == bitboard_of(Square::none));

TEST(reading_a_position_in_place) {
    Board first_owner = *Board::from_usi_position("startpos moves 7g7f 3c3d");
    const View &view = first_owner.view();
    Board board = std::move(first_owner);
    const PartialKeys before = board.partial_keys();
    const Keys keys = *board.keys_after(takes.as_move());
    CHECK(*board.see(takes.as_move()) == 0 && board.generate_recaptures32(takes.to())[1] == takes);
    CHECK(board.push(takes) && view.hands[0][5] == 1 && view.keys.hands == keys.hands);
    CHECK(board.partial_keys(before).material == board.partial_keys().material);
    CHECK(board.repetition_distance() == 0 && Board(board).hash() == board.hash());

    const auto info = board.check_info();
    CHECK(board.push_usi("4a3b") && !info.gives_check(takes));
    std::size_t checks = 0;
    for (Move32 move : board.generate_moves32(MoveClass::all))
        checks += board.check_info().gives_check(move);
    CHECK(checks > 0 && checks == board.generate_moves(MoveClass::checks).size());

    Bitboard left = board.occupied();
    for (Square square : squares_of(board.occupied())) left ^= bitboard_of(square);
    CHECK(!any(left) && !any(board.attackers(Color::white, takes.to(), left)));
    CHECK(board.attackers(Color::white, takes.to(), ~left) != left);
}

TEST(network_inputs) {
    Board board = *Board::from_usi_position("startpos moves 5i5h");
    const NnueIndices indices(board, FeatureSet::halfka_hm2, Color::white);
    const NnueDeltas deltas(board, FeatureSet::halfka_hm2);
    CHECK(indices.size() == 40 && input_count(FeatureSet::halfka_hm2) == 73305);
    CHECK(deltas.needs_refresh(Color::black) && deltas.removed(Color::white).size() == 1);
    CHECK(std::count(indices.begin(), indices.end(), deltas.added(Color::white)[0]) == 1);

    std::vector<std::uint8_t> one(packed_features1_size), two(packed_features2_size), other(one);
    const Psv record[] = {*board.to_psv(Move::none(), 0, GameResult::draw)};
    CHECK(dlshogi_packed(board, {one, two}) && one != other);
    CHECK(to_dlshogi_packed(record, {other, two}) && one == other);
}
