// =================================================================================================
// Inline accessors
//
// These make no call and check nothing: for a value that is not what its type says, and for the
// squares of a special move, the answer is harmless and means nothing. In C++14 they are constexpr.
// =================================================================================================

#if defined(__cplusplus) && \
    (__cplusplus >= 201402L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201402L))
#  define RSSHOGI_INLINE inline constexpr
#else
#  define RSSHOGI_INLINE static inline
#endif

// Files and ranks count from 1.
RSSHOGI_INLINE int rsshogi_square_at(int file, int rank) { return 9 * (file - 1) + rank - 1; }
RSSHOGI_INLINE int rsshogi_square_file(int square) { return square / 9 + 1; }
RSSHOGI_INLINE int rsshogi_square_rank(int square) { return square % 9 + 1; }
// As `color` sees it: turned half a circle for White.
RSSHOGI_INLINE int rsshogi_square_seen_by(int square, int color) {
  return color ? 80 - square : square;
}
RSSHOGI_INLINE int rsshogi_square_mirrored(int square) { return 9 * (8 - square / 9) + square % 9; }

RSSHOGI_INLINE int rsshogi_piece_of(int color, int kind) {
  return color * RSSHOGI_WHITE_PIECE + kind;
}
RSSHOGI_INLINE int rsshogi_piece_kind(int piece) { return piece & 15; }
RSSHOGI_INLINE int rsshogi_piece_color(int piece) { return piece >> 4; }
// These three take a kind too.
RSSHOGI_INLINE int rsshogi_piece_is_promoted(int piece) { return (piece & 15) > RSSHOGI_KING; }
// Unchanged if it cannot promote.
RSSHOGI_INLINE int rsshogi_piece_promoted(int piece) {
  return (piece & 15) >= RSSHOGI_PAWN && (piece & 15) <= RSSHOGI_ROOK ? piece + 8 : piece;
}
// The kind that its captor gets.
RSSHOGI_INLINE int rsshogi_piece_in_hand(int piece) { return piece & 7; }

// None, null, resign, win or end.
RSSHOGI_INLINE int rsshogi_move_is_special(rsshogi_move mv) { return mv >> 7 == (mv & 0x7f); }
RSSHOGI_INLINE int rsshogi_move_is_drop(rsshogi_move mv) { return mv >> 14 & 1; }
RSSHOGI_INLINE int rsshogi_move_promotes(rsshogi_move mv) { return mv >> 15; }
RSSHOGI_INLINE int rsshogi_move_to(rsshogi_move mv) { return mv & 0x7f; }
// RSSHOGI_NO_SQUARE for a drop.
RSSHOGI_INLINE int rsshogi_move_from(rsshogi_move mv) {
  return rsshogi_move_is_drop(mv) ? RSSHOGI_NO_SQUARE : mv >> 7 & 0x7f;
}
// RSSHOGI_NO_PIECE for a move on the board.
RSSHOGI_INLINE int rsshogi_move_dropped(rsshogi_move mv) {
  return rsshogi_move_is_drop(mv) ? mv >> 7 & 7 : RSSHOGI_NO_PIECE;
}
// Whether any bit pattern is a well-formed drop or move on the board.
RSSHOGI_INLINE int rsshogi_move_has_squares(rsshogi_move mv) {
  const int to = mv & 0x7f, from = mv >> 7 & 0x7f;
  return to < 81 && (rsshogi_move_is_drop(mv) ? mv < 0x8000 && from >= 1 && from <= 7
                                              : from < 81 && from != to);
}
RSSHOGI_INLINE rsshogi_apery_move rsshogi_move_as_apery(rsshogi_move mv) {
  return (rsshogi_apery_move)((mv & 0x3fff) + (rsshogi_move_is_drop(mv) ? 80 << 7 : 0) +
                              (mv >> 15 << 14));
}

RSSHOGI_INLINE rsshogi_move rsshogi_move32_as_move(rsshogi_move32 mv) { return (rsshogi_move)mv; }
RSSHOGI_INLINE int rsshogi_move32_is_drop(rsshogi_move32 mv) {
  return rsshogi_move_is_drop((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_promotes(rsshogi_move32 mv) {
  return rsshogi_move_promotes((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_to(rsshogi_move32 mv) {
  return rsshogi_move_to((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_from(rsshogi_move32 mv) {
  return rsshogi_move_from((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_dropped(rsshogi_move32 mv) {
  return rsshogi_move_dropped((rsshogi_move)mv);
}
// The piece as it stands after the move, and as it stood or was held before.
RSSHOGI_INLINE int rsshogi_move32_after(rsshogi_move32 mv) { return (int)(mv >> 16 & 31); }
RSSHOGI_INLINE int rsshogi_move32_before(rsshogi_move32 mv) {
  return rsshogi_move32_after(mv) & ~(8 * rsshogi_move32_promotes(mv));
}

RSSHOGI_INLINE int rsshogi_apery_move_is_drop(rsshogi_apery_move mv) {
  return (mv >> 7 & 0x7f) > 80;
}
RSSHOGI_INLINE int rsshogi_apery_move_promotes(rsshogi_apery_move mv) { return mv >> 14 & 1; }
RSSHOGI_INLINE int rsshogi_apery_move_to(rsshogi_apery_move mv) { return mv & 0x7f; }
RSSHOGI_INLINE rsshogi_move rsshogi_apery_move_as_move(rsshogi_apery_move mv) {
  const int drop = rsshogi_apery_move_is_drop(mv) ? 0x4000 - (80 << 7) : 0;
  return (rsshogi_move)((mv & 0x3fff) + drop + (rsshogi_apery_move_promotes(mv) << 15));
}
RSSHOGI_INLINE int rsshogi_apery_move_from(rsshogi_apery_move mv) {
  return rsshogi_move_from(rsshogi_apery_move_as_move(mv));
}
RSSHOGI_INLINE int rsshogi_apery_move_dropped(rsshogi_apery_move mv) {
  return rsshogi_move_dropped(rsshogi_apery_move_as_move(mv));
}

RSSHOGI_INLINE rsshogi_move rsshogi_apery_move32_as_move(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_as_move((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_is_drop(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_is_drop((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_promotes(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_promotes((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_to(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_to((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_from(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_from((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_dropped(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_dropped((rsshogi_apery_move)mv);
}
// The kind before the move, which a drop lacks, and the kind captured.
RSSHOGI_INLINE int rsshogi_apery_move32_moved(rsshogi_apery_move32 mv) {
  return (int)(mv >> 16 & 15);
}
RSSHOGI_INLINE int rsshogi_apery_move32_captured(rsshogi_apery_move32 mv) {
  return (int)(mv >> 20 & 15);
}

// Empty for RSSHOGI_NO_SQUARE.
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_of(int square) {
  const uint64_t bit = (uint64_t)((unsigned)square < 81) << (square & 63);
  const rsshogi_bitboard set = {square < 64 ? bit : 0, square < 64 ? 0 : bit};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_and(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low & b.low, a.high & b.high};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_or(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low | b.low, a.high | b.high};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_xor(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low ^ b.low, a.high ^ b.high};
  return set;
}
// The other squares of the board.
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_not(rsshogi_bitboard set) {
  const rsshogi_bitboard others = {~set.low, ~set.high & 0x1ffff};
  return others;
}
RSSHOGI_INLINE int rsshogi_bitboard_any(rsshogi_bitboard set) { return (set.low | set.high) != 0; }
RSSHOGI_INLINE int rsshogi_bitboard_has(rsshogi_bitboard set, int square) {
  const uint64_t is_high = (uint64_t)0 - (uint64_t)(square >> 6 & 1);
  return (int)((set.low ^ ((set.low ^ set.high) & is_high)) >> (square & 63) & 1);
}
RSSHOGI_INLINE int rsshogi_bitboard_count(rsshogi_bitboard set) {
#ifdef __GNUC__
  return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
#else
  int count = 0;
  for (; set.low; set.low &= set.low - 1) count++;
  for (; set.high; set.high &= set.high - 1) count++;
  return count;
#endif
}
// The lowest square, or RSSHOGI_NO_SQUARE.
RSSHOGI_INLINE int rsshogi_bitboard_first(rsshogi_bitboard set) {
  const uint64_t word = set.low ? set.low : set.high | 1 << 17;
#ifdef __GNUC__
  return __builtin_ctzll(word) + (set.low ? 0 : 64);
#else
  int square = set.low ? 0 : 64, width = 32;
  for (; width; width /= 2) square += word << (64 - square % 64 - width) ? 0 : width;
  return square;
#endif
}
// Removes that square and returns it.
RSSHOGI_INLINE int rsshogi_bitboard_pop(rsshogi_bitboard *set) {
  const int square = rsshogi_bitboard_first(*set);
  set->high &= set->high - (set->low == 0);
  set->low &= set->low - 1;
  return square;
}

// Whether a legal move gives check, by the rsshogi_board_check_info of its position.
RSSHOGI_INLINE int rsshogi_check_info_gives_check(const rsshogi_check_info *info,
                                                  rsshogi_move32 mv) {
  const int from = (int)(mv >> 7 & 0x7f), to = rsshogi_move32_to(mv), king = info->king;
  const rsshogi_bitboard *squares = &info->squares[rsshogi_piece_kind(rsshogi_move32_after(mv))];
  // Loading only the word that has `to` is quicker than choosing it among the two.
  const void *word = (const char *)squares + (to >> 6) * 8;
  // A discoverer uncovers the check unless it stays on its line.
  if (rsshogi_bitboard_any(info->discoverers) && rsshogi_bitboard_has(info->discoverers, from) &&
      !rsshogi_move32_is_drop(mv) &&
      (from / 9 - king / 9) * (to % 9 - king % 9) != (to / 9 - king / 9) * (from % 9 - king % 9)) {
    return 1;
  }
  return (int)(*(const uint64_t *)word >> (to & 63) & 1);
}
