// Game records: headers, a start position and a tree of moves.
#ifndef RSSHOGI_RECORD_HPP
#define RSSHOGI_RECORD_HPP

#include "board.hpp"

namespace rsshogi {

enum class RecordFormat : std::int32_t {
    kif = RSSHOGI_RECORD_KIF,
    ki2 = RSSHOGI_RECORD_KI2,
    csa = RSSHOGI_RECORD_CSA,
    jkf = RSSHOGI_RECORD_JKF,
    usi = RSSHOGI_RECORD_USI,
};

// When reading, `unknown` judges it from the bytes.
enum class TextEncoding : std::int32_t {
    unknown = RSSHOGI_ENCODING_UNKNOWN,
    utf8 = RSSHOGI_ENCODING_UTF8,
    shift_jis = RSSHOGI_ENCODING_SHIFT_JIS,
    euc_jp = RSSHOGI_ENCODING_EUC_JP,
    utf16le = RSSHOGI_ENCODING_UTF16LE,
    utf16be = RSSHOGI_ENCODING_UTF16BE,
};

enum class WriteFlags : std::uint32_t {
    none = 0,
    shift_jis = RSSHOGI_WRITE_SHIFT_JIS,
    csa_v2_2 = RSSHOGI_WRITE_CSA_V2_2,
    later_game = RSSHOGI_WRITE_LATER_GAME,
};
template <>
inline constexpr bool is_bit_set<WriteFlags> = true;

// What a format could not hold.
enum class Losses : std::uint32_t {
    none = 0,
    variations = RSSHOGI_LOSS_VARIATIONS,
    comments = RSSHOGI_LOSS_COMMENTS,
    bookmarks = RSSHOGI_LOSS_BOOKMARKS,
    evaluations = RSSHOGI_LOSS_EVALUATIONS,
    times = RSSHOGI_LOSS_TIMES,
    headers = RSSHOGI_LOSS_HEADERS,
    ending = RSSHOGI_LOSS_ENDING,
    move_number = RSSHOGI_LOSS_MOVE_NUMBER,
    characters = RSSHOGI_LOSS_CHARACTERS,
};
template <>
inline constexpr bool is_bit_set<Losses> = true;

enum class Ending : std::int32_t {
    none = RSSHOGI_ENDING_NONE,
    resign = RSSHOGI_ENDING_RESIGN,
    mate = RSSHOGI_ENDING_MATE,
    timeout = RSSHOGI_ENDING_TIMEOUT,
    illegal_loss = RSSHOGI_ENDING_ILLEGAL_LOSS,
    illegal_win = RSSHOGI_ENDING_ILLEGAL_WIN,
    declaration = RSSHOGI_ENDING_DECLARATION,
    repetition = RSSHOGI_ENDING_REPETITION,
    impasse = RSSHOGI_ENDING_IMPASSE,
    draw = RSSHOGI_ENDING_DRAW,
    move_limit = RSSHOGI_ENDING_MAX_MOVES,
    interrupt = RSSHOGI_ENDING_INTERRUPT,
    no_mate = RSSHOGI_ENDING_NO_MATE,
    default_win = RSSHOGI_ENDING_DEFAULT_WIN,
    default_loss = RSSHOGI_ENDING_DEFAULT_LOSS,
    other = RSSHOGI_ENDING_OTHER,
};

enum class NodeText : std::int32_t {
    comment = RSSHOGI_TEXT_COMMENT,
    bookmarks = RSSHOGI_TEXT_BOOKMARKS,
    evaluation = RSSHOGI_TEXT_EVALUATION,
    ending = RSSHOGI_TEXT_ENDING,
};

enum class SvgFlags : std::uint32_t {
    none = 0,
    western = RSSHOGI_SVG_WESTERN,
    caption = RSSHOGI_SVG_CAPTION,
};
template <>
inline constexpr bool is_bit_set<SvgFlags> = true;

// A picture of a position, with a caption of your own. It takes only SvgFlags::western.
inline Result<std::string> to_styled_svg(const PositionState &state, SvgFlags flags,
                                         std::string_view caption = {},
                                         Move last_move = Move::none(),
                                         Color viewer = Color::black) {
    return detail::text(rsshogi_position_state_to_styled_svg, &state, last_move.raw(),
                        detail::raw(viewer), detail::raw(flags), caption.data(), caption.size());
}

// It names a node until that is removed.
enum class NodeId : std::int32_t { none = RSSHOGI_NO_NODE, root = RSSHOGI_RECORD_ROOT };

// The start, a move or an ending.
struct Node {
    NodeId parent, next, alternative;
    std::uint32_t ply;
    // None at the root and at an ending.
    Move32 move;
    // Status::ok, or the rule that the move breaks.
    Status foul;
    Ending ending;
    // From Black's side.
    std::optional<std::int32_t> evaluation;
    std::optional<std::int64_t> milliseconds;
};

struct WrittenRecord {
    std::string bytes;
    Losses losses;
};

class Record : public detail::Handle<rsshogi_record, rsshogi_record_free> {
public:
    using Handle::Handle;
    // The even game, with no moves.
    Record() : Record(*start_at(nullptr)) {}
    Record(const Record &other) : Handle(rsshogi_record_clone(other.get())) {}
    Record(Record &&) noexcept = default;
    Record &operator=(const Record &other) { return *this = Record(other); }
    Record &operator=(Record &&) noexcept = default;

    static Result<Record> from_position_state(const PositionState &start) {
        return start_at(&start);
    }
    // The bytes of a file of one game, in any format.
    static Result<Record> parse(std::string_view bytes,
                                TextEncoding encoding = TextEncoding::unknown) {
        return detail::explained_output<Record, rsshogi_record *>(
            rsshogi_record_parse, bytes.data(), bytes.size(), detail::raw(encoding));
    }
    Result<WrittenRecord> write(RecordFormat format, WriteFlags flags = WriteFlags::none) const {
        std::uint32_t losses = 0;
        auto bytes = detail::text([&](char *out, std::size_t capacity) {
            return rsshogi_record_write(get(), detail::raw(format), detail::raw(flags), out,
                                        capacity, &losses);
        });
        if (!bytes) return bytes.error();
        return WrittenRecord{*std::move(bytes), Losses{losses}};
    }

    // How it was read. These two give nothing for a record that was built.

    std::optional<RecordFormat> format() const {
        return found<RecordFormat>(rsshogi_record_format(get()));
    }
    std::optional<TextEncoding> encoding() const {
        return found<TextEncoding>(rsshogi_record_encoding(get()));
    }
    std::vector<Error> warnings() const {
        std::vector<Error> all;
        rsshogi_error warning;
        for (std::int32_t at = 0; detail::must<bool>(rsshogi_record_warning(get(), at, &warning));
             ++at)
            all.emplace_back(warning);
        return all;
    }

    // Headers, which have KIF's keys in every format

    std::optional<std::string> header(std::string_view key) const {
        const std::int32_t index = rsshogi_record_find_header(get(), key.data(), key.size());
        if (index < 0) return {};
        return *detail::text(rsshogi_record_header_value, get(), index);
    }
    std::vector<std::pair<std::string, std::string>> headers() const {
        std::vector<std::pair<std::string, std::string>> all;
        const int count = detail::must<int>(rsshogi_record_header_count(get()));
        for (int index = 0; index < count; index++) {
            all.emplace_back(*detail::text(rsshogi_record_header_key, get(), index),
                             *detail::text(rsshogi_record_header_value, get(), index));
        }
        return all;
    }
    Result<> set_header(std::string_view key, std::string_view value) {
        return detail::result(
            rsshogi_record_set_header(get(), key.data(), key.size(), value.data(), value.size()));
    }
    // Removes the first with that key.
    Result<> remove_header(std::string_view key) {
        const auto index =
            detail::result<int>(rsshogi_record_find_header(get(), key.data(), key.size()));
        if (!index) return index.error();
        return detail::result(rsshogi_record_remove_header(get(), *index));
    }

    // Walking the tree

    std::vector<Move> main_line() const {
        return detail::moves<Move>(rsshogi_record_main_line, get());
    }
    GameResult result() const { return *result(NodeId::root); }
    // Of the line through a node.
    Result<GameResult> result(NodeId id) const {
        return detail::result<GameResult>(rsshogi_record_result(get(), detail::raw(id)));
    }
    Result<Node> node(NodeId id) const {
        const auto read = detail::output<rsshogi_node>(rsshogi_record_node, get(), detail::raw(id));
        if (!read) return read.error();
        Node node{NodeId{read->parent},
                  NodeId{read->next},
                  NodeId{read->alternative},
                  read->ply,
                  Move32(read->move32),
                  Status{read->foul},
                  Ending{read->ending},
                  {},
                  {}};
        if (read->evaluation != RSSHOGI_NO_EVALUATION) node.evaluation = read->evaluation;
        if (read->milliseconds != RSSHOGI_NO_TIME) node.milliseconds = read->milliseconds;
        return node;
    }
    // The node's own line comes first.
    Result<std::vector<NodeId>> children(NodeId id) const {
        if (const auto found = node(id); !found) return found.error();
        std::vector<NodeId> all;
        for (const auto child :
             detail::list<std::int32_t>(rsshogi_record_children, get(), detail::raw(id)))
            all.push_back(NodeId{child});
        return all;
    }
    Result<NodeId> node_at_ply(std::uint32_t ply) const {
        return detail::result<NodeId>(rsshogi_record_node_at_ply(get(), ply));
    }
    Result<NodeId> line_end(NodeId id = NodeId::root) const {
        return detail::result<NodeId>(rsshogi_record_line_end(get(), detail::raw(id)));
    }
    Result<std::string> text(NodeId id, NodeText which) const {
        return detail::text(rsshogi_record_text, get(), detail::raw(id), detail::raw(which));
    }
    // The node's move, foul or ending.
    Result<std::string> text(NodeId id, Notation notation) const {
        return detail::text(rsshogi_record_node_to_text, get(), detail::raw(id),
                            detail::raw(notation));
    }
    // An analyser's score of the position after the node's move, from Black's side.
    Result<std::optional<std::int32_t>> analysis(NodeId id) const {
        const auto score =
            detail::output<std::int32_t>(rsshogi_record_analysis, get(), detail::raw(id));
        if (!score) return score.error();
        return *score == RSSHOGI_NO_EVALUATION ? std::nullopt : std::optional(*score);
    }
    // These four are of the position after a node's move. Only board() replays from the start.
    Result<PositionState> position_state(NodeId id) const {
        return detail::output<PositionState>(rsshogi_record_to_position_state, get(),
                                             detail::raw(id));
    }
    Result<Board> board(NodeId id) const {
        Board board;
        const auto done =
            detail::result(rsshogi_record_to_board(get(), detail::raw(id), board.get()));
        if (!done) return done.error();
        return board;
    }
    Result<std::string> to_svg(NodeId id, Color viewer = Color::black) const {
        return detail::text(rsshogi_record_to_svg, get(), detail::raw(id), detail::raw(viewer));
    }
    Result<std::string> to_styled_svg(NodeId id, SvgFlags flags,
                                      Color viewer = Color::black) const {
        return detail::text(rsshogi_record_to_styled_svg, get(), detail::raw(id),
                            detail::raw(viewer), detail::raw(flags));
    }

    // Editing. Appending after a node that is already followed starts a variation.

    Result<NodeId> append(NodeId parent, Move move) { return append_move(parent, move, 0); }
    // Adds the move only if it is not there yet.
    Result<NodeId> follow(NodeId parent, Move move) {
        return append_move(parent, move, RSSHOGI_APPEND_FOLLOW);
    }
    // Keeps the move even if it breaks a rule.
    Result<NodeId> append_foul(NodeId parent, Move move) {
        return append_move(parent, move, RSSHOGI_APPEND_FOUL);
    }
    Result<NodeId> append(NodeId parent, Ending ending) {
        return detail::result<NodeId>(
            rsshogi_record_append_ending(get(), detail::raw(parent), detail::raw(ending)));
    }
    // The ending for the outcome of the board at `parent`.
    Result<NodeId> append(NodeId parent, Outcome outcome) {
        const rsshogi_outcome raw{detail::raw(outcome.reason), detail::raw(outcome.result)};
        return detail::result<NodeId>(
            rsshogi_record_append_outcome(get(), detail::raw(parent), &raw));
    }
    Result<> promote(NodeId id) {
        return detail::result(rsshogi_record_promote(get(), detail::raw(id)));
    }
    Result<> remove(NodeId id) {
        return detail::result(rsshogi_record_remove(get(), detail::raw(id)));
    }
    Result<> set_comment(NodeId id, std::string_view text) {
        return detail::result(
            rsshogi_record_set_comment(get(), detail::raw(id), text.data(), text.size()));
    }
    // One name a line.
    Result<> set_bookmarks(NodeId id, std::string_view names) {
        return detail::result(
            rsshogi_record_set_bookmarks(get(), detail::raw(id), names.data(), names.size()));
    }
    Result<> set_time(NodeId id, std::optional<std::int64_t> milliseconds) {
        return detail::result(rsshogi_record_set_time(get(), detail::raw(id),
                                                      milliseconds.value_or(RSSHOGI_NO_TIME)));
    }
    Result<> set_evaluation(NodeId id, std::optional<std::int32_t> score,
                            std::string_view line = {}) {
        return detail::result(rsshogi_record_set_evaluation(get(), detail::raw(id),
                                                            score.value_or(RSSHOGI_NO_EVALUATION),
                                                            line.data(), line.size()));
    }
    Result<> set_analysis(NodeId id, std::optional<std::int32_t> score) {
        return detail::result(rsshogi_record_set_analysis(get(), detail::raw(id),
                                                          score.value_or(RSSHOGI_NO_EVALUATION)));
    }

private:
    static Result<Record> start_at(const PositionState *start) {
        return detail::explained_output<Record, rsshogi_record *>(rsshogi_record_new, start);
    }

    template <class T>
    static std::optional<T> found(std::int32_t code) {
        if (code == RSSHOGI_ERROR_NOT_FOUND) return {};
        return detail::must<T>(code);
    }

    Result<NodeId> append_move(NodeId parent, Move move, std::uint32_t flags) {
        return detail::result<NodeId>(
            rsshogi_record_append_move(get(), detail::raw(parent), move.raw(), flags));
    }
};

// The games of a file that may hold several. It copies the bytes.
class RecordReader : public detail::Handle<rsshogi_record_reader, rsshogi_record_reader_free> {
public:
    using Handle::Handle;

    static Result<RecordReader> open(std::string_view bytes,
                                     TextEncoding encoding = TextEncoding::unknown) {
        return detail::explained_output<RecordReader, rsshogi_record_reader *>(
            rsshogi_record_reader_open, bytes.data(), bytes.size(), detail::raw(encoding));
    }

    // Nothing after the last game. After a bad game, the next call goes on with the one after it.
    Result<std::optional<Record>> next() {
        return detail::maybe<Record, rsshogi_record>(rsshogi_record_reader_next, get());
    }
};

}  // namespace rsshogi

#endif
