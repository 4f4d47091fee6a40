// Lines of the USI protocol.
#ifndef RSSHOGI_USI_HPP
#define RSSHOGI_USI_HPP

#include "moves.hpp"

namespace rsshogi {

inline constexpr std::size_t usi_max_line = RSSHOGI_USI_MAX_LINE;

enum class UsiCommand : std::int32_t {
    unknown = RSSHOGI_USI_UNKNOWN,
    usi = RSSHOGI_USI_USI,
    isready = RSSHOGI_USI_ISREADY,
    setoption = RSSHOGI_USI_SETOPTION,
    usinewgame = RSSHOGI_USI_USINEWGAME,
    position = RSSHOGI_USI_POSITION,
    go = RSSHOGI_USI_GO,
    stop = RSSHOGI_USI_STOP,
    ponderhit = RSSHOGI_USI_PONDERHIT,
    gameover = RSSHOGI_USI_GAMEOVER,
    quit = RSSHOGI_USI_QUIT,
    id = RSSHOGI_USI_ID,
    option = RSSHOGI_USI_OPTION,
    usiok = RSSHOGI_USI_USIOK,
    readyok = RSSHOGI_USI_READYOK,
    info = RSSHOGI_USI_INFO,
    bestmove = RSSHOGI_USI_BESTMOVE,
    checkmate = RSSHOGI_USI_CHECKMATE,
};

// The fields have a type for each kind of value, so that the wrong one does not compile.
enum class UsiNumber : std::int32_t {
    default_number = RSSHOGI_USI_FIELD_DEFAULT,
    min = RSSHOGI_USI_FIELD_MIN,
    max = RSSHOGI_USI_FIELD_MAX,
    btime = RSSHOGI_USI_FIELD_BTIME,
    wtime = RSSHOGI_USI_FIELD_WTIME,
    byoyomi = RSSHOGI_USI_FIELD_BYOYOMI,
    binc = RSSHOGI_USI_FIELD_BINC,
    winc = RSSHOGI_USI_FIELD_WINC,
    movestogo = RSSHOGI_USI_FIELD_MOVESTOGO,
    movetime = RSSHOGI_USI_FIELD_MOVETIME,
    rtime = RSSHOGI_USI_FIELD_RTIME,
    perft = RSSHOGI_USI_FIELD_PERFT,
    mate = RSSHOGI_USI_FIELD_MATE,
    depth = RSSHOGI_USI_FIELD_DEPTH,
    nodes = RSSHOGI_USI_FIELD_NODES,
    seldepth = RSSHOGI_USI_FIELD_SELDEPTH,
    multipv = RSSHOGI_USI_FIELD_MULTIPV,
    score_cp = RSSHOGI_USI_FIELD_SCORE_CP,
    score_mate = RSSHOGI_USI_FIELD_SCORE_MATE,
    mate_sign = RSSHOGI_USI_FIELD_MATE_SIGN,
    nps = RSSHOGI_USI_FIELD_NPS,
    hashfull = RSSHOGI_USI_FIELD_HASHFULL,
    cpuload = RSSHOGI_USI_FIELD_CPULOAD,
    tbhits = RSSHOGI_USI_FIELD_TBHITS,
    time = RSSHOGI_USI_FIELD_TIME,
    currmovenumber = RSSHOGI_USI_FIELD_CURRMOVENUMBER,
    currline_cpu = RSSHOGI_USI_FIELD_CURRLINE_CPU,
};

enum class UsiFlag : std::int32_t {
    ponder = RSSHOGI_USI_FIELD_PONDER,
    infinite = RSSHOGI_USI_FIELD_INFINITE,
    lowerbound = RSSHOGI_USI_FIELD_LOWERBOUND,
    upperbound = RSSHOGI_USI_FIELD_UPPERBOUND,
};

enum class UsiText : std::int32_t {
    name = RSSHOGI_USI_FIELD_NAME,
    author = RSSHOGI_USI_FIELD_AUTHOR,
    value = RSSHOGI_USI_FIELD_VALUE,
    type = RSSHOGI_USI_FIELD_TYPE,
    default_text = RSSHOGI_USI_FIELD_DEFAULT_TEXT,
    choices = RSSHOGI_USI_FIELD_CHOICES,
    sfen = RSSHOGI_USI_FIELD_SFEN,
    result = RSSHOGI_USI_FIELD_RESULT,
    pv_tail = RSSHOGI_USI_FIELD_PV_TAIL,
    string = RSSHOGI_USI_FIELD_STRING,
};

enum class UsiMove : std::int32_t {
    currmove = RSSHOGI_USI_FIELD_CURRMOVE,
    bestmove = RSSHOGI_USI_FIELD_BESTMOVE,
    ponder_move = RSSHOGI_USI_FIELD_PONDER_MOVE,
};

enum class UsiMoves : std::int32_t {
    moves = RSSHOGI_USI_FIELD_MOVES,
    searchmoves = RSSHOGI_USI_FIELD_SEARCHMOVES,
    refutation = RSSHOGI_USI_FIELD_REFUTATION,
    currline = RSSHOGI_USI_FIELD_CURRLINE,
    pv = RSSHOGI_USI_FIELD_PV,
};

// One line, of either direction: a command and its fields.
class UsiLine : public detail::Handle<rsshogi_usi, rsshogi_usi_free> {
public:
    using Handle::Handle;
    explicit UsiLine(UsiCommand command) : Handle(rsshogi_usi_new(detail::raw(command))) {}

    static Result<UsiLine> parse(std::string_view text) {
        return detail::explained_output<UsiLine, rsshogi_usi *>(rsshogi_usi_parse, text.data(),
                                                                text.size());
    }

    UsiCommand command() const { return detail::must<UsiCommand>(rsshogi_usi_command(get())); }

    // A field that is absent gives nothing, or false.
    bool field(UsiFlag which) const { return has(which); }
    std::optional<std::int64_t> field(UsiNumber which) const {
        std::int64_t number = 0;
        if (!detail::must<bool>(rsshogi_usi_number(get(), detail::raw(which), &number))) return {};
        return number;
    }
    std::optional<std::string> field(UsiText which) const {
        if (!has(which)) return {};
        return *detail::text(rsshogi_usi_text, get(), detail::raw(which));
    }
    std::optional<Move> field(UsiMove which) const {
        rsshogi_move move = 0;
        if (!detail::must<bool>(rsshogi_usi_moves(get(), detail::raw(which), &move, 1))) return {};
        return Move(move);
    }
    std::optional<std::vector<Move>> field(UsiMoves which) const {
        if (!has(which)) return {};
        return detail::moves<Move>(rsshogi_usi_moves, get(), detail::raw(which));
    }

    // These refuse a field that the command does not have.
    Result<> set(UsiFlag which, bool value = true) {
        return detail::result(rsshogi_usi_set_number(get(), detail::raw(which), value));
    }
    Result<> set(UsiNumber which, std::int64_t value) {
        return detail::result(rsshogi_usi_set_number(get(), detail::raw(which), value));
    }
    Result<> set(UsiText which, std::string_view text) {
        return detail::explained(rsshogi_usi_set_text, get(), detail::raw(which), text.data(),
                                 text.size());
    }
    Result<> set(UsiMove which, Move move) {
        return detail::result(
            rsshogi_usi_set_moves(get(), detail::raw(which), detail::raw_moves(&move), 1));
    }
    Result<> set(UsiMoves which, Span<const Move> moves) {
        return detail::result(rsshogi_usi_set_moves(get(), detail::raw(which),
                                                    detail::raw_moves(moves.data()), moves.size()));
    }

    // With no line end. It refuses a line that would not read back the same.
    Result<std::string> to_string() const {
        rsshogi_error error;
        auto line = detail::text([&](char *out, std::size_t capacity) {
            return rsshogi_usi_to_string(get(), out, capacity, &error);
        });
        if (!line) return Error(error);
        return line;
    }

private:
    template <class Field>
    bool has(Field which) const {
        return detail::must<bool>(rsshogi_usi_has(get(), detail::raw(which)));
    }
};

}  // namespace rsshogi

#endif
