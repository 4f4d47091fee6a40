// Opening books. Paths are UTF-8.
#ifndef RSSHOGI_BOOK_HPP
#define RSSHOGI_BOOK_HPP

#include "board.hpp"

namespace rsshogi {

// `unspecified` goes by the extension of the path.
enum class BookFormat : std::int32_t {
    unspecified = RSSHOGI_BOOK_UNSPECIFIED,
    db2016 = RSSHOGI_BOOK_DB2016,
    ybb = RSSHOGI_BOOK_YBB,
    native = RSSHOGI_BOOK_NATIVE,
    sbk = RSSHOGI_BOOK_SBK,
    apery = RSSHOGI_BOOK_APERY,
};

// For opening. With `borrow`, the bytes must outlive the book and its cursors.
enum class BookFlags : std::uint32_t {
    none = 0,
    index = RSSHOGI_BOOK_INDEX,
    load = RSSHOGI_BOOK_LOAD,
    borrow = RSSHOGI_BOOK_BORROW,
};
template <>
inline constexpr bool is_bit_set<BookFlags> = true;

enum class ProbeFlags : std::uint32_t {
    none = 0,
    flip = RSSHOGI_BOOK_FLIP,
    ignore_move_number = RSSHOGI_BOOK_IGNORE_MOVE_NUMBER,
};
template <>
inline constexpr bool is_bit_set<ProbeFlags> = true;

// What a format could not hold.
enum class BookLosses : std::uint32_t {
    none = 0,
    replies = RSSHOGI_BOOK_LOSS_REPLIES,
    counts = RSSHOGI_BOOK_LOSS_COUNTS,
    comments = RSSHOGI_BOOK_LOSS_COMMENTS,
    move_numbers = RSSHOGI_BOOK_LOSS_MOVE_NUMBERS,
    score_kinds = RSSHOGI_BOOK_LOSS_SCORE_KINDS,
    range = RSSHOGI_BOOK_LOSS_RANGE,
    absence = RSSHOGI_BOOK_LOSS_ABSENCE,
    special_moves = RSSHOGI_BOOK_LOSS_SPECIAL_MOVES,
    metadata = RSSHOGI_BOOK_LOSS_METADATA,
    repeats = RSSHOGI_BOOK_LOSS_REPEATS,
    scores = RSSHOGI_BOOK_LOSS_SCORES,
    depths = RSSHOGI_BOOK_LOSS_DEPTHS,
    annotations = RSSHOGI_BOOK_LOSS_ANNOTATIONS,
};
template <>
inline constexpr bool is_bit_set<BookLosses> = true;

enum class ScoreKind : std::int32_t {
    none = RSSHOGI_BOOK_SCORE_NONE,
    cp = RSSHOGI_BOOK_SCORE_CP,
    mate = RSSHOGI_BOOK_SCORE_MATE,
    decided = RSSHOGI_BOOK_SCORE_DECIDED,
};

// What an SBK says of a move.
enum class BookMark : std::int32_t {
    none = RSSHOGI_BOOK_MARK_NONE,
    forced = RSSHOGI_BOOK_MARK_FORCED,
    good = RSSHOGI_BOOK_MARK_GOOD,
    dubious = RSSHOGI_BOOK_MARK_DUBIOUS,
    blunder = RSSHOGI_BOOK_MARK_BLUNDER,
};

using BookGames = rsshogi_book_games;

enum class Bound : std::int32_t {
    exact = RSSHOGI_BOOK_BOUND_EXACT,
    lower = RSSHOGI_BOOK_BOUND_LOWER,
    upper = RSSHOGI_BOOK_BOUND_UPPER,
};

struct BookMove {
    Move move = Move::none(), reply = Move::none();
    ScoreKind score_kind = ScoreKind::none;
    // For the side to move.
    std::int32_t score = 0;
    Bound bound = Bound::exact;
    std::optional<std::uint32_t> depth = {};
    std::optional<std::uint64_t> count = {};
};

namespace detail {

inline std::vector<BookMove> book_moves(Span<const rsshogi_book_move> source) {
    std::vector<BookMove> all;
    all.reserve(source.size());
    for (const auto &read : source) {
        BookMove move{Move(read.mv), Move(read.reply), ScoreKind{read.score_kind}, read.score,
                      Bound{read.bound}};
        if (read.has_depth) move.depth = read.depth;
        if (read.has_count) move.count = read.count;
        all.push_back(move);
    }
    return all;
}

}  // namespace detail

// A position with its moves and comments. It outlives its book.
class BookEntry : public detail::Handle<rsshogi_book_entry, rsshogi_book_entry_free> {
public:
    using Handle::Handle;

    // If the state's move number is 0, the entry has none.
    static Result<BookEntry> from_position_state(const PositionState &state) {
        const auto entry = detail::output<rsshogi_book_entry *>(rsshogi_book_entry_new, &state);
        if (!entry) return entry.error();
        return BookEntry(*entry);
    }
    PositionState to_position_state() const {
        return *detail::output<PositionState>(rsshogi_book_entry_to_position_state, get());
    }

    std::vector<BookMove> moves() const {
        return detail::book_moves(detail::list<rsshogi_book_move>(rsshogi_book_entry_moves, get()));
    }
    // Gives the move's index.
    Result<int> add_move(const BookMove &move) {
        const rsshogi_book_move plain = {move.move.raw(),
                                         move.reply.raw(),
                                         move.score,
                                         move.depth.value_or(0),
                                         static_cast<std::uint8_t>(move.score_kind),
                                         static_cast<std::uint8_t>(move.bound),
                                         move.depth.has_value(),
                                         move.count.has_value(),
                                         move.count.value_or(0)};
        return detail::result<int>(rsshogi_book_entry_add_move(get(), &plain));
    }

    // Only SBK holds marks and games.
    Result<BookMark> mark(int index) const {
        return detail::result<BookMark>(rsshogi_book_entry_mark(get(), index));
    }
    Result<> set_mark(int index, BookMark value) {
        return detail::result(rsshogi_book_entry_set_mark(get(), index, detail::raw(value)));
    }
    BookGames games() const { return *detail::output<BookGames>(rsshogi_book_entry_games, get()); }
    void set_games(const BookGames &value) {
        detail::must(rsshogi_book_entry_set_games(get(), &value));
    }

    // With no index, the comment is the position's own.
    std::string comment() const { return *comment(RSSHOGI_BOOK_POSITION_COMMENT); }
    Result<std::string> comment(int index) const {
        return detail::text(rsshogi_book_entry_comment, get(), index);
    }
    Result<> set_comment(std::string_view text) {
        return set_comment(RSSHOGI_BOOK_POSITION_COMMENT, text);
    }
    Result<> set_comment(int index, std::string_view text) {
        return detail::result(
            rsshogi_book_entry_set_comment(get(), index, text.data(), text.size()));
    }
};

// A walk over the entries of a book. It outlives its book.
class BookCursor : public detail::Handle<rsshogi_book_cursor, rsshogi_book_cursor_free> {
public:
    using Handle::Handle;

    // Nothing after the last entry. After damage, the next call goes on past it.
    Result<std::optional<BookEntry>> next() {
        return detail::maybe<BookEntry, rsshogi_book_entry>(rsshogi_book_cursor_next, get());
    }
    // An Apery book is then also followed from here.
    void add_root(const Board &board) {
        detail::must(rsshogi_book_cursor_add_root(get(), board.get()));
    }
    // At the end: the states of an SBK, or keys of an Apery book, that no move leads to.
    std::uint64_t unreached() const {
        return detail::must_count(rsshogi_book_cursor_unreached(get()));
    }
};

class Book : public detail::Handle<rsshogi_book, rsshogi_book_free> {
public:
    using Handle::Handle;

    static Result<Book> open(std::string_view path, BookFlags flags = BookFlags::none) {
        return detail::explained_output<Book, rsshogi_book *>(rsshogi_book_open, path.data(),
                                                              path.size(), detail::raw(flags));
    }
    static Result<Book> open_memory(std::string_view bytes, BookFlags flags = BookFlags::none) {
        return detail::explained_output<Book, rsshogi_book *>(
            rsshogi_book_open_memory, bytes.data(), bytes.size(), detail::raw(flags));
    }

    // The book's legal moves for the board; none if it lacks the position.
    Result<std::vector<BookMove>> probe(const Board &board,
                                        ProbeFlags flags = ProbeFlags::none) const {
        rsshogi_book_move moves[max_moves];
        const auto count = detail::explained<std::size_t>(rsshogi_book_probe, get(), board.get(),
                                                          detail::raw(flags), moves, max_moves);
        if (!count) return count.error();
        return detail::book_moves({moves, *count});
    }
    // The same with the comments.
    Result<std::optional<BookEntry>> find(const Board &board,
                                          ProbeFlags flags = ProbeFlags::none) const {
        return detail::maybe<BookEntry, rsshogi_book_entry>(rsshogi_book_find, get(), board.get(),
                                                            detail::raw(flags));
    }
    BookCursor cursor() const {
        return BookCursor(*detail::output<rsshogi_book_cursor *>(rsshogi_book_cursor_new, get()));
    }
    // Reads the whole book, and fails with its first fault.
    Result<> check() const { return detail::explained(rsshogi_book_check, get()); }

    BookFormat format() const { return detail::must<BookFormat>(rsshogi_book_format(get())); }
    // The rest are a NativeBook's or an SBK's, and empty or 0 in other formats.
    std::string author() const { return *detail::text(rsshogi_book_author, get()); }
    std::string title() const { return *detail::text(rsshogi_book_title, get()); }
    std::string description() const { return *detail::text(rsshogi_book_description, get()); }
    std::uint32_t depth_kind() const { return wide<std::uint32_t>(rsshogi_book_depth_kind(get())); }
    std::uint64_t torn_offset() const {
        return wide<std::uint64_t>(rsshogi_book_torn_offset(get()));
    }

private:
    template <class T>
    static T wide(std::int64_t code) {
        if (code < 0) detail::fail(static_cast<Status>(code));
        return static_cast<T>(code);
    }
};

// The file takes its name only in finish(). Destroyed before that, a writer leaves nothing.
class BookWriter : public detail::Handle<rsshogi_book_writer, rsshogi_book_writer_free> {
public:
    using Handle::Handle;

    static Result<BookWriter> open(std::string_view path,
                                   BookFormat format = BookFormat::unspecified) {
        return detail::explained_output<BookWriter, rsshogi_book_writer *>(
            rsshogi_book_writer_open, path.data(), path.size(), detail::raw(format));
    }

    // Entries may come in any order.
    Result<> add(const BookEntry &entry) {
        return detail::explained(rsshogi_book_writer_add, get(), entry.get());
    }
    Result<> set_metadata(std::string_view title, std::string_view description,
                          std::uint32_t depth_kind = 0) {
        return detail::result(rsshogi_book_writer_set_metadata(
            get(), title.data(), title.size(), description.data(), description.size(), depth_kind));
    }
    Result<> set_author(std::string_view author) {
        return detail::result(rsshogi_book_writer_set_author(get(), author.data(), author.size()));
    }
    Result<BookLosses> finish() {
        return detail::explained<BookLosses>(rsshogi_book_writer_finish, get());
    }
};

}  // namespace rsshogi

#endif
