/* Holds the inline accessors to the exports, for every value. */
#include "check.h"
#include "rsshogi.h"

static void moves(void) {
    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
        rsshogi_move mv = (rsshogi_move)bits;
        int32_t apery = rsshogi_move_to_apery(mv);
        CHECK(rsshogi_move_has_squares(mv) == (rsshogi_move_destination(mv) >= 0));
        if (apery < 0) continue;
        CHECK(rsshogi_move_is_special(mv) == !rsshogi_move_has_squares(mv));
        CHECK(rsshogi_move_as_apery(mv) == apery);
        CHECK(rsshogi_apery_move_as_move((rsshogi_apery_move)apery) == mv);
        if (rsshogi_move_is_special(mv)) continue;
        int from = rsshogi_move_origin(mv), to = rsshogi_move_destination(mv);
        int kind = rsshogi_move_dropped_kind(mv), promotes = rsshogi_move_is_promotion(mv);
        int before = rsshogi_piece_of(RSSHOGI_WHITE, kind ? kind : RSSHOGI_SILVER);
        int after = promotes ? rsshogi_piece_promoted(before) : before;
        int moved = kind ? 0 : RSSHOGI_SILVER, captured = kind ? 0 : RSSHOGI_HORSE;
        rsshogi_apery_move narrow = (rsshogi_apery_move)apery;
        rsshogi_move32 wide = (rsshogi_move32)rsshogi_move32_make(mv, after);
        rsshogi_apery_move32 widest =
            (rsshogi_apery_move32)rsshogi_apery_move32_make(narrow, moved, captured);
#define PARTS(type, value)                                                                        \
    CHECK(rsshogi_##type##_from(value) == from && rsshogi_##type##_to(value) == to &&             \
          rsshogi_##type##_dropped(value) == kind && rsshogi_##type##_is_drop(value) == !!kind && \
          rsshogi_##type##_promotes(value) == promotes)
        PARTS(move, mv);
        PARTS(move32, wide);
        PARTS(apery_move, narrow);
        PARTS(apery_move32, widest);
        CHECK(rsshogi_move32_as_move(wide) == mv && rsshogi_apery_move32_as_move(widest) == mv);
        CHECK(rsshogi_move32_before(wide) == before && rsshogi_move32_after(wide) == after);
        CHECK(rsshogi_apery_move32_moved(widest) == moved);
        CHECK(rsshogi_apery_move32_captured(widest) == captured);
    }
}

static void pieces_and_squares(void) {
    int horse = rsshogi_piece_promoted(rsshogi_piece_of(RSSHOGI_WHITE, RSSHOGI_BISHOP));
    CHECK(rsshogi_piece_kind(horse) == RSSHOGI_HORSE &&
          rsshogi_piece_color(horse) == RSSHOGI_WHITE);
    CHECK(rsshogi_piece_is_promoted(horse) && !rsshogi_piece_is_promoted(RSSHOGI_KING));
    CHECK(rsshogi_piece_in_hand(horse) == RSSHOGI_BISHOP && rsshogi_piece_promoted(horse) == horse);
    CHECK(rsshogi_piece_promoted(RSSHOGI_GOLD) == RSSHOGI_GOLD);
    CHECK(rsshogi_square_at(7, 6) == 59 && rsshogi_square_file(59) == 7 &&
          rsshogi_square_rank(59) == 6);
    CHECK(rsshogi_square_mirrored(59) == rsshogi_square_at(3, 6));
    CHECK(rsshogi_square_seen_by(59, RSSHOGI_WHITE) == rsshogi_square_at(3, 4));

    rsshogi_bitboard none = rsshogi_bitboard_of(RSSHOGI_NO_SQUARE),
                     left = rsshogi_bitboard_not(none);
    for (int square = 0; square < 81; square++) {
        rsshogi_bitboard one = rsshogi_bitboard_of(square);
        CHECK(rsshogi_bitboard_count(left) == 81 - square && rsshogi_bitboard_has(left, square));
        CHECK(rsshogi_bitboard_first(rsshogi_bitboard_and(left, one)) == square);
        CHECK(rsshogi_bitboard_count(rsshogi_bitboard_xor(left, one)) == 80 - square);
        CHECK(rsshogi_bitboard_pop(&left) == square && !rsshogi_bitboard_has(left, square));
        CHECK(rsshogi_bitboard_first(rsshogi_bitboard_or(left, one)) == square);
    }
    CHECK(!rsshogi_bitboard_any(left) && rsshogi_bitboard_pop(&left) == RSSHOGI_NO_SQUARE);
}

static void checks(void) {
    rsshogi_board *board = rsshogi_board_new();
    rsshogi_move32 list[RSSHOGI_MAX_MOVES];
    long discovered = 0;
    for (uint32_t ply = 0; ply < 20000; ply++) {
        rsshogi_check_info info;
        int32_t count = rsshogi_board_generate_moves32(board, 0, list, RSSHOGI_MAX_MOVES, 0);
        CHECK(rsshogi_board_check_info(board, &info) == RSSHOGI_OK);
        for (int32_t i = 0; i < count; i++) {
            CHECK(rsshogi_check_info_gives_check(&info, list[i]) ==
                  rsshogi_board_gives_check(board, rsshogi_move32_as_move(list[i])));
        }
        discovered += rsshogi_bitboard_any(info.discoverers);
        if (count == 0 || ply % 300 == 0) {
            rsshogi_board_reset(board);
        } else {
            rsshogi_board_push_move32(board, list[(ply * 2654435761u >> 8) % (uint32_t)count]);
        }
    }
    CHECK(discovered > 100);
    rsshogi_board_free(board);
}

int main(void) {
    moves();
    pieces_and_squares();
    checks();
    printf("%ld", checks_passed);
    return 0;
}
