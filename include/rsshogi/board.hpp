// A playable position and the moves that led to it.
#ifndef RSSHOGI_BOARD_HPP
#define RSSHOGI_BOARD_HPP

#include <array>

#include "position.hpp"
#include "rules.hpp"

namespace rsshogi {

inline constexpr std::uint32_t max_mate_plies = RSSHOGI_MAX_MATE_PLIES;

using Keys = rsshogi_keys;
using PartialKeys = rsshogi_partial_keys;
using View = rsshogi_view;

// What settles, once for a position, which of its moves give check.
struct CheckInfo : rsshogi_check_info {
    constexpr bool gives_check(Move32 move) const noexcept {
        return rsshogi_check_info_gives_check(this, move.raw());
    }
};

// Indexed by Kind.
using PieceValues = std::array<std::int32_t, 16>;

// What a PSV or HCPE record says of its position.
struct Targets {
    Move best;
    std::int32_t score;
    GameResult result;
};

// A copy has the history too. A call that fails leaves the board as it was.
class Board : public detail::Handle<rsshogi_board, rsshogi_board_free> {
public:
    using Handle::Handle;
    // The initial position.
    Board() : Handle(rsshogi_board_new()) {}
    explicit Board(Handicap handicap) : Board() { reset(handicap); }
    Board(const Board &other) : Handle(rsshogi_board_clone(other.get())) {}
    Board(Board &&) noexcept = default;
    Board &operator=(Board &&) noexcept = default;
    Board &operator=(const Board &other) {
        if (!get()) *this = Board();
        if (this != &other) detail::must(rsshogi_board_copy(get(), other.get()));
        return *this;
    }

    static Result<Board> from_sfen(std::string_view text) { return load(&Board::set_sfen, text); }
    static Result<Board> from_usi_position(std::string_view text) {
        return load(&Board::set_usi_position, text);
    }

    // Loading, which clears the history

    void reset() { detail::must(rsshogi_board_reset(get())); }
    void reset(Handicap handicap) {
        detail::must(rsshogi_board_set_handicap(get(), detail::raw(handicap)));
    }
    Result<> set_sfen(std::string_view text) {
        return detail::explained(rsshogi_board_set_sfen, get(), text.data(), text.size());
    }
    Result<> set_usi_position(std::string_view text) {
        return detail::explained(rsshogi_board_set_usi_position, get(), text.data(), text.size());
    }
    Result<> set_feen(std::string_view text) {
        return detail::explained(rsshogi_board_set_feen, get(), text.data(), text.size());
    }
    Result<> set(const PositionState &state, Faults waived = Faults::none) {
        return detail::explained(rsshogi_board_set_position_state, get(), &state,
                                 detail::raw(waived));
    }
    Result<> set(const PackedSfen &packed, std::uint32_t move_number = 1) {
        return detail::explained(rsshogi_board_set_packed_sfen, get(), &packed, move_number);
    }
    Result<> set(const Hcp &packed, std::uint32_t move_number = 1) {
        return detail::explained(rsshogi_board_set_hcp, get(), &packed, move_number);
    }
    Result<Targets> set(const Psv &record) { return set_record(rsshogi_board_set_psv, record); }
    Result<Targets> set(const Hcpe &record) { return set_record(rsshogi_board_set_hcpe, record); }

    // Writing

    std::string to_sfen() const {
        return *detail::short_text<RSSHOGI_MAX_SFEN>(rsshogi_board_to_sfen, get());
    }
    std::string to_feen() const { return *detail::text(rsshogi_board_to_feen, get()); }
    Result<std::string> to_usi_position() const {
        return detail::text(rsshogi_board_to_usi_position, get());
    }
    PositionState to_position_state() const {
        return *detail::output<PositionState>(rsshogi_board_to_position_state, get());
    }
    Result<PackedSfen> to_packed_sfen() const {
        return detail::output<PackedSfen>(rsshogi_board_to_packed_sfen, get());
    }
    Result<Hcp> to_hcp() const { return detail::output<Hcp>(rsshogi_board_to_hcp, get()); }
    Result<Psv> to_psv(Move best, std::int32_t score, GameResult result) const {
        return detail::output<Psv>(rsshogi_board_to_psv, get(), best.raw(), score,
                                   detail::raw(result));
    }
    Result<Hcpe> to_hcpe(Move best, std::int32_t score, GameResult result) const {
        return detail::output<Hcpe>(rsshogi_board_to_hcpe, get(), best.raw(), score,
                                    detail::raw(result));
    }

    // The position. All but hand() and is_mated() read it in place, and make a call only to fail.

    Color turn() const {
        return get() ? Color{view_->turn} : detail::must<Color>(rsshogi_board_turn(get()));
    }
    int move_number() const {
        return get() ? static_cast<int>(view_->move_number)
                     : detail::must<int>(rsshogi_board_move_number(get()));
    }
    Piece piece_at(Square square) const {
        if (reads(square, RSSHOGI_NO_SQUARE)) return Piece{view_->squares[detail::raw(square)]};
        return detail::must<Piece>(rsshogi_board_piece_at(get(), detail::raw(square)));
    }
    Square king_square(Color color) const {
        if (reads(color, 2)) return Square{view_->kings[detail::raw(color)]};
        return detail::must<Square>(rsshogi_board_king_square(get(), detail::raw(color)));
    }
    Hand hand(Color color) const {
        return detail::must<Hand>(rsshogi_board_hand(get(), detail::raw(color)));
    }
    int hand_count(Color color, Kind kind) const {
        if (reads(color, 2) && reads(kind, RSSHOGI_KING) && kind != Kind::none) {
            return view_->hands[detail::raw(color)][detail::raw(kind)];
        }
        return detail::must<int>(
            rsshogi_board_hand_count(get(), detail::raw(color), detail::raw(kind)));
    }
    bool is_in_check() const {
        return get() ? view_->in_check != 0 : detail::must<bool>(rsshogi_board_is_in_check(get()));
    }
    bool is_mated() const { return detail::must<bool>(rsshogi_board_is_mated(get())); }
    std::uint64_t hash() const {
        return get() ? view_->keys.board ^ view_->keys.hands
                     : *detail::output<std::uint64_t>(rsshogi_board_hash, get());
    }
    // That of an Apery book.
    std::uint64_t apery_key() const {
        return *detail::output<std::uint64_t>(rsshogi_board_apery_key, get());
    }
    Keys keys() const {
        return get() ? view_->keys : *detail::output<Keys>(rsshogi_board_keys, get());
    }
    // The same as plain arrays, with no check at all. It follows the board for as long as that
    // lives.
    const View &view() const {
        if (!get()) detail::fail(Status::null);
        return *view_;
    }

    PartialKeys partial_keys() const {
        return *detail::output<PartialKeys>(rsshogi_board_partial_keys, get());
    }
    // The quick way in a search, from those before the last move.
    PartialKeys partial_keys(PartialKeys before) const {
        detail::must(rsshogi_board_update_partial_keys(get(), &before));
        return before;
    }

    Bitboard occupied() const { return squares(rsshogi_board_occupied); }
    // Of every kind, unless one is named.
    Bitboard pieces(Color color, Kind kind = Kind::none) const {
        return squares(rsshogi_board_pieces, color, kind);
    }
    Bitboard checkers() const { return squares(rsshogi_board_checkers); }
    Bitboard pinned(Color color) const { return squares(rsshogi_board_pinned, color); }
    Bitboard attackers(Color color, Square square) const {
        return squares(rsshogi_board_attackers, color, square);
    }
    // As if only the squares of `occupied` held pieces.
    Bitboard attackers(Color color, Square square, Bitboard occupied) const {
        return *detail::output<Bitboard>(rsshogi_board_attackers_within, get(), detail::raw(color),
                                         detail::raw(square), &occupied);
    }

    // Move lists, which allocate nothing

    // In any of the four encodings.
    template <class T = Move>
    MoveList<T> legal_moves() const {
        return {std::in_place, [this](auto *out) { return generator(T{})(get(), out, max_moves); }};
    }
    MoveList<> pseudo_legal_moves() const {
        return {std::in_place, [this](rsshogi_move *out) {
                    return rsshogi_board_pseudo_legal_moves(get(), out, max_moves);
                }};
    }
    MoveList<> generate_moves(MoveClass which, NonPromotions rule = NonPromotions::keep) const {
        return {std::in_place, [&](rsshogi_move *out) {
                    return rsshogi_board_generate_moves(get(), detail::raw(which), out, max_moves,
                                                        detail::raw(rule));
                }};
    }
    MoveList<> generate_recaptures(Square square, NonPromotions rule = NonPromotions::keep) const {
        return {std::in_place, [&](rsshogi_move *out) {
                    return rsshogi_board_generate_recaptures(get(), detail::raw(square), out,
                                                             max_moves, detail::raw(rule));
                }};
    }
    MoveList<Move32> generate_moves32(MoveClass which,
                                      NonPromotions rule = NonPromotions::keep) const {
        return {std::in_place, [&](rsshogi_move32 *out) {
                    return rsshogi_board_generate_moves32(get(), detail::raw(which), out, max_moves,
                                                          detail::raw(rule));
                }};
    }
    MoveList<Move32> generate_recaptures32(Square square,
                                           NonPromotions rule = NonPromotions::keep) const {
        return {std::in_place, [&](rsshogi_move32 *out) {
                    return rsshogi_board_generate_recaptures32(get(), detail::raw(square), out,
                                                               max_moves, detail::raw(rule));
                }};
    }

    // Playing. The result is the move played, or the rule that it breaks.

    Result<Move32> push(Move move) { return played(rsshogi_board_push(get(), move.raw())); }
    Result<Move32> push(Move32 move) {
        return played(rsshogi_board_push_move32(get(), move.raw()));
    }
    Result<Move32> push(AperyMove move) {
        return played(rsshogi_board_push_apery_move(get(), move.raw()));
    }
    Result<Move32> push(AperyMove32 move) {
        return played(rsshogi_board_push_apery_move32(get(), move.raw()));
    }
    Result<Move32> push_usi(std::string_view text) {
        return detail::explained<Move32>(rsshogi_board_push_usi, get(), text.data(), text.size());
    }
    Result<Move32> push_null() { return played(rsshogi_board_push_null(get())); }
    // Precondition: the move is legal here, as one from legal_moves() is.
    Discardable<Move32> push_unchecked(Move move) {
        return Discardable(played(rsshogi_board_push_unchecked(get(), move.raw())));
    }
    Discardable<Move32> pop() { return Discardable(played(rsshogi_board_pop(get()))); }
    // What push() would return, for any bit pattern.
    Result<Move32> check_move(Move move) const {
        return played(rsshogi_board_check_move(get(), move.raw()));
    }
    // Makes room, so that playing so many more moves allocates nothing.
    void reserve(std::size_t plies) { detail::must(rsshogi_board_reserve(get(), plies)); }

    Move32 last_move() const { return detail::must<Move32>(rsshogi_board_last_move(get())); }
    Result<Change> last_change() const {
        const auto made = detail::output<rsshogi_change>(rsshogi_board_last_change, get());
        if (!made) return made.error();
        return Change{Square{made->from}, Square{made->to},      Piece{made->before},
                      Piece{made->after}, Piece{made->captured}, Kind{made->hand_kind},
                      made->hand_before,  made->hand_after};
    }
    std::size_t history_length() const {
        return detail::must<std::size_t>(rsshogi_board_history_length(get()));
    }
    std::vector<Move32> history() const {
        return detail::moves<Move32>(rsshogi_board_history, get());
    }

    // Widening and naming moves, on the board before them

    Result<Move32> to_move32(Move move) const {
        return detail::result<Move32>(rsshogi_board_move32_from_move(get(), move.raw()));
    }
    Result<Move32> to_move32(AperyMove move) const {
        return detail::result<Move32>(rsshogi_board_move32_from_apery_move(get(), move.raw()));
    }
    Result<Move32> to_move32(AperyMove32 move) const {
        return detail::result<Move32>(rsshogi_board_move32_from_apery_move32(get(), move.raw()));
    }
    Result<AperyMove32> to_apery_move32(Move move) const {
        return detail::result<AperyMove32>(rsshogi_board_apery_move32_from_move(get(), move.raw()));
    }
    Result<AperyMove32> to_apery_move32(AperyMove move) const {
        return detail::result<AperyMove32>(
            rsshogi_board_apery_move32_from_apery_move(get(), move.raw()));
    }
    Result<AperyMove32> to_apery_move32(Move32 move) const {
        return detail::result<AperyMove32>(
            rsshogi_board_apery_move32_from_move32(get(), move.raw()));
    }
    Result<Move> move_from_csa(std::string_view text) const {
        return detail::explained<Move>(rsshogi_board_move_from_csa, get(), text.data(),
                                       text.size());
    }
    // In these three, `previous` is the move that "same square" refers to.
    Result<Move> move_from_japanese(std::string_view text, Move previous = Move::none()) const {
        return detail::explained<Move>(rsshogi_board_move_from_japanese, get(), text.data(),
                                       text.size(), previous.raw());
    }
    Result<Move> move_from_western(std::string_view text) const {
        return detail::explained<Move>(rsshogi_board_move_from_western, get(), text.data(),
                                       text.size());
    }
    // Legal moves from here, such as a pv, parted by spaces.
    Result<std::string> line_to_text(Span<const Move> moves, Notation notation,
                                     Move previous = Move::none()) const {
        return detail::text(rsshogi_board_line_to_text, get(), detail::raw_moves(moves.data()),
                            moves.size(), previous.raw(), detail::raw(notation));
    }
    Result<std::string> move_to_ki2(Move move, Move previous = Move::none()) const {
        return detail::short_text<32>(rsshogi_board_move_to_ki2, get(), move.raw(), previous.raw());
    }
    Result<std::string> move_to_kif(Move move, Move previous = Move::none()) const {
        return detail::short_text<32>(rsshogi_board_move_to_kif, get(), move.raw(), previous.raw());
    }
    Result<Move> move_from_label(int label) const {
        return detail::result<Move>(rsshogi_board_move_from_label(get(), label));
    }
    // Writes the label of each legal move to `labels`, in the order of the list.
    MoveList<> legal_move_labels(std::array<std::uint16_t, max_moves> &labels,
                                 Flags flags = Flags::none) const {
        return {std::in_place, [&](rsshogi_move *out) {
                    return rsshogi_board_legal_move_labels(get(), out, labels.data(), max_moves,
                                                           detail::raw(flags));
                }};
    }

    // What a search asks. A special or malformed move neither gives check nor gains.

    bool gives_check(Move move) const { return rsshogi_board_gives_check(get(), move.raw()) == 1; }
    bool see_at_least(Move move, std::int32_t threshold) const {
        return rsshogi_board_see_at_least(get(), move.raw(), threshold, nullptr) == 1;
    }
    bool see_at_least(Move move, std::int32_t threshold, const PieceValues &values) const {
        return rsshogi_board_see_at_least(get(), move.raw(), threshold, values.data()) == 1;
    }
    CheckInfo check_info() const {
        CheckInfo info;
        detail::must(rsshogi_board_check_info(get(), &info));
        return info;
    }
    // What the exchange gains.
    Result<std::int32_t> see(Move move) const {
        return detail::output<std::int32_t>(rsshogi_board_see, get(), move.raw(), nullptr);
    }
    Result<std::int32_t> see(Move move, const PieceValues &values) const {
        return detail::output<std::int32_t>(rsshogi_board_see, get(), move.raw(), values.data());
    }
    Result<Keys> keys_after(Move move) const {
        return detail::output<Keys>(rsshogi_board_keys_after, get(), move.raw());
    }
    Result<std::uint64_t> hash_after(Move move) const {
        return detail::output<std::uint64_t>(rsshogi_board_hash_after, get(), move.raw());
    }
    // Move::none() if there is no mate.
    Move mate_in_one() const { return detail::must<Move>(rsshogi_board_mate_in_one(get())); }
    // The mating line, which is empty if there is none. Status::limit means that it gave up.
    Result<MoveList<>> mate_within(std::uint32_t plies, std::uint64_t node_limit) {
        MoveList<> line;
        const auto length = detail::result<std::size_t>(rsshogi_board_mate_within(
            get(), plies, node_limit, detail::raw_moves(line.data()), max_moves));
        if (!length) return length.error();
        line.size_ = *length;
        return line;
    }

    // Repetition and the end of the game

    Repetition repetition(std::uint32_t max_plies = 16) const {
        return detail::must<Repetition>(rsshogi_board_repetition(get(), max_plies));
    }
    // How many plies back that repetition lies, or 0.
    int repetition_distance(std::uint32_t max_plies = 16) const {
        return detail::must<int>(rsshogi_board_repetition_distance(get(), max_plies));
    }
    Repetition fourfold_repetition() const {
        return detail::must<Repetition>(rsshogi_board_fourfold_repetition(get()));
    }
    int occurrences() const { return detail::must<int>(rsshogi_board_occurrences(get())); }
    Declaration declaration(KingRule rule) const {
        const auto found = *detail::output<rsshogi_declaration>(rsshogi_board_declaration, get(),
                                                                detail::raw(rule));
        return {GameResult{found.result}, Unmet{found.unmet},   found.points,
                found.points_needed,      found.missing_points, found.zone_pieces,
                Move(found.winning_move)};
    }
    // `move_limit` is the last move number that may be played, or 0 for no limit.
    Outcome outcome(KingRule rule, std::uint32_t move_limit = 0) const {
        const auto found = *detail::output<rsshogi_outcome>(rsshogi_board_outcome, get(),
                                                            detail::raw(rule), move_limit);
        return {GameOver{found.reason}, GameResult{found.result}};
    }
    // The same, but a declaration is left to the player. One that falls short loses.
    Outcome judge(KingRule rule, std::uint32_t move_limit = 0,
                  Declared declared = Declared::no) const {
        const auto found = *detail::output<rsshogi_outcome>(
            rsshogi_board_judge, get(), detail::raw(rule), move_limit, detail::raw(declared));
        return {GameOver{found.reason}, GameResult{found.result}};
    }

private:
    using Generator16 = std::int32_t (*)(const rsshogi_board *, std::uint16_t *, std::size_t);
    using Generator32 = std::int32_t (*)(const rsshogi_board *, std::uint32_t *, std::size_t);
    static Generator16 generator(Move) { return rsshogi_board_legal_moves; }
    static Generator32 generator(Move32) { return rsshogi_board_legal_moves32; }
    static Generator16 generator(AperyMove) { return rsshogi_board_legal_apery_moves; }
    static Generator32 generator(AperyMove32) { return rsshogi_board_legal_apery_moves32; }

    static Result<Move32> played(std::int32_t code) { return detail::result<Move32>(code); }

    static Result<Board> load(Result<> (Board::*setter)(std::string_view), std::string_view text) {
        Board board;
        if (auto done = (board.*setter)(text); !done) return done.error();
        return board;
    }

    template <class Function, class Source>
    Result<Targets> set_record(Function function, const Source &record) {
        const auto read = detail::explained_output<rsshogi_targets>(function, get(), &record);
        if (!read) return read.error();
        return Targets{Move(read->best), read->score, GameResult{read->result}};
    }

    template <class Function, class... Enums>
    Bitboard squares(Function function, Enums... arguments) const {
        return *detail::output<Bitboard>(function, get(), detail::raw(arguments)...);
    }

    template <class Enum>
    bool reads(Enum index, std::uint32_t count) const noexcept {
        return get() && static_cast<std::uint32_t>(index) < count;
    }

    // It is stale once the board has been moved from, which get() tells.
    const View *view_ = rsshogi_board_view(get());
};

}  // namespace rsshogi

#endif
