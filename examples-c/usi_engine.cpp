// A small USI engine: iterative-deepening alpha-beta on material, with quiescence and a hash table.
// It knows no rule of shogi and no USI syntax. Both come from the library.
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "rsshogi.h"

namespace {

constexpr int kMaxPly = 64;
constexpr int kMate = 30000;  // Mate in n plies scores kMate - n.
constexpr int kMateBound = kMate - 2 * kMaxPly;
constexpr int kInfinite = kMate + 1;
constexpr int kSuperior = 20000;
constexpr int64_t kSafetyMs = 30;  // Kept back for the answer to reach the GUI.
constexpr int64_t kForever = INT64_MAX;
constexpr int64_t kDefaultHashMb = 16, kMaxHashMb = 4096;

// By kind: pawn, lance, knight, silver, bishop, rook, gold, king, and then the promoted ones.
constexpr std::array<int32_t, 16> kValues{0, 100, 300, 400, 500, 800,  1000, 600,
                                          0, 600, 600, 600, 600, 1100, 1300, 0};

int value_of(int piece) { return kValues[static_cast<size_t>(rsshogi_piece_kind(piece))]; }

// One line of the protocol, read or to be sent.
class Line {
public:
    explicit Line(int32_t command) : usi_(rsshogi_usi_new(command), rsshogi_usi_free) {}
    explicit Line(rsshogi_usi *parsed) : usi_(parsed, rsshogi_usi_free) {}

    int32_t command() const { return rsshogi_usi_command(usi_.get()); }
    bool has(int32_t field) const { return rsshogi_usi_has(usi_.get(), field) == 1; }

    int64_t number(int32_t field, int64_t if_absent) const {
        rsshogi_usi_number(usi_.get(), field, &if_absent);
        return if_absent;
    }

    std::string text(int32_t field) const {
        std::string text(static_cast<size_t>(rsshogi_usi_text(usi_.get(), field, nullptr, 0)), ' ');
        rsshogi_usi_text(usi_.get(), field, text.data(), text.size() + 1);
        return text;
    }

    std::vector<rsshogi_move> moves(int32_t field) const {
        std::vector<rsshogi_move> moves(
            static_cast<size_t>(rsshogi_usi_moves(usi_.get(), field, nullptr, 0)));
        rsshogi_usi_moves(usi_.get(), field, moves.data(), moves.size());
        return moves;
    }

    Line &set(int32_t field, int64_t number) {
        rsshogi_usi_set_number(usi_.get(), field, number);
        return *this;
    }

    Line &set(int32_t field, const std::string &text) {
        rsshogi_usi_set_text(usi_.get(), field, text.data(), text.size(), nullptr);
        return *this;
    }

    Line &set(int32_t field, const rsshogi_move *moves, int count) {
        rsshogi_usi_set_moves(usi_.get(), field, moves, static_cast<size_t>(count));
        return *this;
    }

    void send() const {
        static std::mutex output;
        int length = rsshogi_usi_to_string(usi_.get(), nullptr, 0, nullptr);
        if (length < 0) return;
        std::string text(static_cast<size_t>(length), ' ');
        rsshogi_usi_to_string(usi_.get(), text.data(), text.size() + 1, nullptr);
        std::lock_guard<std::mutex> lock(output);
        std::cout << text << std::endl;
    }

private:
    std::unique_ptr<rsshogi_usi, void (*)(rsshogi_usi *)> usi_;
};

int64_t now_ms() {
    auto since = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(since).count();
}

enum class Bound : uint8_t { kNone, kLower, kUpper, kExact };

struct Entry {
    uint64_t hash = 0;
    rsshogi_move best = RSSHOGI_MOVE_NONE;
    int16_t score = 0;
    int8_t depth = 0;
    Bound bound = Bound::kNone;
};

// Moves with their priorities, picked best first.
struct Moves {
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int priorities[RSSHOGI_MAX_MOVES];
    int count;

    rsshogi_move pick(int index) {
        auto best = std::max_element(priorities + index, priorities + count) - priorities;
        std::swap(priorities[index], priorities[best]);
        std::swap(moves[index], moves[best]);
        return moves[index];
    }
};

class Engine {
public:
    Engine() { resize_table(kDefaultHashMb); }
    ~Engine() { stop(); }

    void resize_table(int64_t megabytes) {
        auto bytes = static_cast<size_t>(std::clamp<int64_t>(megabytes, 1, kMaxHashMb)) << 20;
        table_.assign(bytes / sizeof(Entry), Entry{});
        // Its memory is touched only by "go mate".
        rsshogi_solver *solver = nullptr;
        if (rsshogi_solver_new(bytes, &solver) == RSSHOGI_OK) solver_.reset(solver);
    }

    void new_game() { std::fill(table_.begin(), table_.end(), Entry{}); }

    void set_position(const std::string &line) {
        rsshogi_board_set_usi_position(board(), line.data(), line.size(), nullptr);
        rsshogi_board_reserve(board(), kMaxPly);
    }

    void go(const Line &go) {
        start_ms_ = now_ms();
        budget_ms_ = time_budget(go);
        max_nodes_ = go.number(RSSHOGI_USI_FIELD_NODES, kForever);
        root_moves_ = go.moves(RSSHOGI_USI_FIELD_SEARCHMOVES);
        waiting_ = go.has(RSSHOGI_USI_FIELD_PONDER) || go.has(RSSHOGI_USI_FIELD_INFINITE);
        stopped_ = false;
        rsshogi_solver_set_stop(solver_.get(), 0);
        nodes_ = 0;
        int64_t depth =
            std::clamp<int64_t>(go.number(RSSHOGI_USI_FIELD_DEPTH, kMaxPly), 1, kMaxPly);
        thread_ = go.has(RSSHOGI_USI_FIELD_MATE)
                      ? std::thread(&Engine::solve, this, go.number(RSSHOGI_USI_FIELD_MATE, 0))
                      : std::thread(&Engine::think, this, static_cast<int>(depth));
    }

    void ponder_hit() {
        start_ms_ = now_ms();
        waiting_ = false;
    }

    void stop() {
        stopped_ = true;
        waiting_ = false;
        rsshogi_solver_set_stop(solver_.get(), 1);
        if (thread_.joinable()) thread_.join();
    }

    // At the end of a script: lets a search with limits reach them.
    void finish() {
        if (!waiting_ && thread_.joinable()) thread_.join();
    }

private:
    rsshogi_board *board() const { return board_.get(); }

    int64_t time_budget(const Line &go) const {
        auto time = [&](int32_t field) {
            return std::clamp<int64_t>(go.number(field, 0), 0, INT32_MAX);
        };
        bool black = view_.turn == RSSHOGI_BLACK;
        int32_t clock = black ? RSSHOGI_USI_FIELD_BTIME : RSSHOGI_USI_FIELD_WTIME;
        int32_t increment = black ? RSSHOGI_USI_FIELD_BINC : RSSHOGI_USI_FIELD_WINC;
        if (go.has(RSSHOGI_USI_FIELD_MOVETIME)) return time(RSSHOGI_USI_FIELD_MOVETIME);
        if (!go.has(clock) && !go.has(RSSHOGI_USI_FIELD_BYOYOMI)) return kForever;
        return time(clock) / 40 + time(increment) + time(RSSHOGI_USI_FIELD_BYOYOMI) - kSafetyMs;
    }

    // Answers "go mate".
    void solve(int64_t time_ms) {
        rsshogi_mate_options options{};
        options.size = sizeof options;
        options.flags = RSSHOGI_MATE_HISTORY;
        if (time_ms <= UINT32_MAX)
            options.milliseconds = static_cast<uint32_t>(std::max<int64_t>(time_ms, 1));
        rsshogi_mate_result result;
        int verdict = rsshogi_solver_solve(solver_.get(), board(), &options, &result);
        Line answer(RSSHOGI_USI_CHECKMATE);
        if (verdict != RSSHOGI_VERDICT_MATE) {
            bool is_settled = verdict == RSSHOGI_VERDICT_NO_MATE;
            return answer.set(RSSHOGI_USI_FIELD_RESULT, is_settled ? "nomate" : "timeout").send();
        }
        std::vector<rsshogi_move> line(result.plies);
        int length = rsshogi_solver_line(solver_.get(), line.data(), line.size());
        answer.set(RSSHOGI_USI_FIELD_MOVES, line.data(), length).send();
    }

    void think(int max_depth) {
        rsshogi_move best = can_declare() ? RSSHOGI_MOVE_WIN : RSSHOGI_MOVE_RESIGN;
        int score = 0;
        for (depth_ = 1;
             best != RSSHOGI_MOVE_WIN && depth_ <= max_depth && std::abs(score) < kMateBound;
             depth_++) {
            score = search(depth_, 0, -kInfinite, kInfinite, material());
            if (is_aborted() || pv_length_[0] == 0) break;
            best = pv_[0][0];
            report(score);
        }
        while (waiting_) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        Line(RSSHOGI_USI_BESTMOVE).set(RSSHOGI_USI_FIELD_BESTMOVE, &best, 1).send();
    }

    void report(int score) const {
        Line info(RSSHOGI_USI_INFO);
        if (std::abs(score) < kMateBound) {
            info.set(RSSHOGI_USI_FIELD_SCORE_CP, score);
        } else {
            info.set(RSSHOGI_USI_FIELD_SCORE_MATE, score > 0 ? kMate - score : -kMate - score);
        }
        info.set(RSSHOGI_USI_FIELD_DEPTH, depth_).set(RSSHOGI_USI_FIELD_NODES, nodes_);
        info.set(RSSHOGI_USI_FIELD_TIME, now_ms() - start_ms_);
        info.set(RSSHOGI_USI_FIELD_PV, pv_[0], pv_length_[0]).send();
    }

    // The first iteration always finishes, so that there is a move to give.
    bool is_aborted() const { return stopped_ && depth_ > 1; }

    void count_node() {
        if (++nodes_ % 256 != 0 || waiting_) return;
        if (nodes_ >= max_nodes_ || now_ms() - start_ms_ >= budget_ms_) stopped_ = true;
    }

    bool can_declare() const {
        // Nearly always the king has not entered, which spares the call.
        int king = rsshogi_square_seen_by(view_.kings[view_.turn], view_.turn);
        if (rsshogi_square_rank(king) > 3) return false;
        rsshogi_declaration declaration;
        rsshogi_board_declaration(board(), RSSHOGI_RULE_27_POINTS, &declaration);
        return declaration.winning_move == RSSHOGI_MOVE_WIN;
    }

    // For the side to move. The search updates it move by move.
    int material() const {
        int black = 0;
        for (int piece : view_.squares)
            black += piece < RSSHOGI_WHITE_PIECE ? value_of(piece) : -value_of(piece);
        for (int kind = RSSHOGI_PAWN; kind <= RSSHOGI_GOLD; kind++) {
            black += value_of(kind) *
                     (view_.hands[RSSHOGI_BLACK][kind] - view_.hands[RSSHOGI_WHITE][kind]);
        }
        return view_.turn == RSSHOGI_BLACK ? black : -black;
    }

    // Plays a move, and returns the material for the next side to move.
    int play(rsshogi_move move, int material) {
        int captured = view_.squares[rsshogi_move_to(move)];
        auto played = static_cast<rsshogi_move32>(rsshogi_board_push_unchecked(board(), move));
        int gain = value_of(rsshogi_move32_after(played)) -
                   value_of(rsshogi_move32_before(played)) + value_of(captured) +
                   value_of(rsshogi_piece_in_hand(captured));
        return -(material + gain);
    }

    // The move from the table first, then the most valuable capture.
    void generate(Moves &list, int32_t move_class, rsshogi_move first, uint32_t flags) const {
        list.count =
            rsshogi_board_generate_moves(board(), move_class, list.moves, RSSHOGI_MAX_MOVES, flags);
        for (int i = 0; i < list.count; i++) {
            int victim = view_.squares[rsshogi_move_to(list.moves[i])];
            int priority = value_of(victim) + rsshogi_move_promotes(list.moves[i]);
            list.priorities[i] = list.moves[i] == first ? kInfinite : priority;
        }
    }

    bool is_excluded(rsshogi_move move) const {
        return !root_moves_.empty() &&
               std::count(root_moves_.begin(), root_moves_.end(), move) == 0;
    }

    int quiesce(int ply, int depth, int alpha, int beta, int material) {
        constexpr int kMaxCaptures = 6;
        count_node();
        bool in_check = view_.in_check;
        if (rsshogi_board_mate_in_one(board()) > 0) return kMate - ply - 1;
        if (ply >= kMaxPly || depth <= -kMaxCaptures) return material;

        int best = in_check ? -kMate + ply : material;
        if (best >= beta) return best;
        Moves list;
        generate(list, in_check ? RSSHOGI_MOVES_EVASIONS : RSSHOGI_MOVES_CAPTURES,
                 RSSHOGI_MOVE_NONE, RSSHOGI_SKIP_NON_PROMOTIONS);
        for (int i = 0; i < list.count && best < beta; i++) {
            rsshogi_move move = list.pick(i);
            if (best > -kMateBound &&
                rsshogi_board_see_at_least(board(), move, 1, kValues.data()) == 0)
                continue;
            int next = play(move, material);
            best =
                std::max(best, -quiesce(ply + 1, depth - 1, -beta, -std::max(alpha, best), next));
            rsshogi_board_pop(board());
        }
        return best;
    }

    // The score of a position that the rules decide, or kInfinite.
    int decided(int ply) const {
        switch (rsshogi_board_repetition(board(), 16)) {
            case RSSHOGI_REPETITION_DRAW: return 0;
            case RSSHOGI_REPETITION_WIN: return kMate - ply;
            case RSSHOGI_REPETITION_LOSS: return -kMate + ply;
            case RSSHOGI_REPETITION_SUPERIOR: return kSuperior;
            case RSSHOGI_REPETITION_INFERIOR: return -kSuperior;
            default: return can_declare() ? kMate - ply - 1 : kInfinite;
        }
    }

    // The table counts a mate from its own position; the search counts it from the root.
    static int shift_mate(int score, int plies) {
        return score >= kMateBound ? score + plies : score <= -kMateBound ? score - plies : score;
    }

    int search(int depth, int ply, int alpha, int beta, int material) {
        pv_length_[ply] = 0;
        if (int score = ply > 0 ? decided(ply) : kInfinite; score != kInfinite) return score;
        if (depth <= 0) return quiesce(ply, 0, alpha, beta, material);
        count_node();

        uint64_t hash = view_.keys.board ^ view_.keys.hands;
        Entry &entry = table_[hash % table_.size()];
        Entry seen = entry.hash == hash ? entry : Entry{};
        if (int score = shift_mate(seen.score, -ply); ply > 0 && seen.depth >= depth) {
            if (seen.bound != Bound::kUpper && score >= beta) return score;
            if (seen.bound != Bound::kLower && score <= alpha) return score;
        }

        // If even a pass holds, a move will. The library refuses the pass in check.
        if (ply > 0 && depth >= 3 && material >= beta && rsshogi_board_push_null(board()) > 0) {
            int score = -search(depth - 3, ply + 1, -beta, 1 - beta, -material);
            rsshogi_board_pop(board());
            if (score >= beta) return beta;
        }

        Moves list;
        generate(list, RSSHOGI_MOVES_ALL, seen.best, ply > 0 ? RSSHOGI_SKIP_NON_PROMOTIONS : 0);
        int best = -kMate + ply;
        rsshogi_move best_move = RSSHOGI_MOVE_NONE;
        for (int i = 0; i < list.count && best < beta; i++) {
            rsshogi_move move = list.pick(i);
            if (ply == 0 && is_excluded(move)) continue;
            int next = play(move, material);
            int score = -search(depth - 1, ply + 1, -beta, -std::max(alpha, best), next);
            rsshogi_board_pop(board());
            if (is_aborted()) return 0;
            if (score <= best) continue;
            best = score;
            best_move = pv_[ply][0] = move;
            std::copy_n(pv_[ply + 1], pv_length_[ply + 1], pv_[ply] + 1);
            pv_length_[ply] = pv_length_[ply + 1] + 1;
        }
        Bound bound = best >= beta ? Bound::kLower : best > alpha ? Bound::kExact : Bound::kUpper;
        entry = {hash, best_move, static_cast<int16_t>(shift_mate(best, ply)),
                 static_cast<int8_t>(depth), bound};
        return best;
    }

    std::unique_ptr<rsshogi_board, void (*)(rsshogi_board *)> board_{rsshogi_board_new(),
                                                                     rsshogi_board_free};
    const rsshogi_view &view_ = *rsshogi_board_view(board());  // Read with no call.
    std::unique_ptr<rsshogi_solver, void (*)(rsshogi_solver *)> solver_{nullptr,
                                                                        rsshogi_solver_free};
    std::vector<Entry> table_;
    std::vector<rsshogi_move> root_moves_;
    rsshogi_move pv_[kMaxPly + 1][kMaxPly + 1] = {};
    int pv_length_[kMaxPly + 1] = {};
    int depth_ = 0;
    int64_t nodes_ = 0, max_nodes_ = 0, budget_ms_ = 0;
    std::atomic<int64_t> start_ms_{0};
    std::atomic<bool> stopped_{false};
    std::atomic<bool> waiting_{false};  // Pondering or analysing: no answer until the GUI says so.
    std::thread thread_;
};

void introduce() {
    Line(RSSHOGI_USI_ID)
        .set(RSSHOGI_USI_FIELD_NAME, std::string("rsshogi example ") + rsshogi_version())
        .send();
    Line(RSSHOGI_USI_ID).set(RSSHOGI_USI_FIELD_AUTHOR, "The rsshogi authors").send();
    Line hash(RSSHOGI_USI_OPTION);
    hash.set(RSSHOGI_USI_FIELD_NAME, "USI_Hash").set(RSSHOGI_USI_FIELD_TYPE, "spin");
    hash.set(RSSHOGI_USI_FIELD_DEFAULT, kDefaultHashMb).set(RSSHOGI_USI_FIELD_MIN, 1);
    hash.set(RSSHOGI_USI_FIELD_MAX, kMaxHashMb).send();
    Line(RSSHOGI_USI_USIOK).send();
}

}  // namespace

int main() {
    Engine engine;
    for (std::string text; std::getline(std::cin, text);) {
        rsshogi_usi *parsed;
        rsshogi_error error;
        if (rsshogi_usi_parse(text.data(), text.size(), &parsed, &error) < 0) {
            Line(RSSHOGI_USI_INFO).set(RSSHOGI_USI_FIELD_STRING, error.message).send();
            continue;
        }
        Line line(parsed);
        switch (line.command()) {
            case RSSHOGI_USI_USI: introduce(); continue;
            case RSSHOGI_USI_ISREADY: Line(RSSHOGI_USI_READYOK).send(); continue;
            case RSSHOGI_USI_PONDERHIT: engine.ponder_hit(); continue;
            case RSSHOGI_USI_UNKNOWN: continue;
            default: engine.stop();  // Every other command ends a search.
        }
        switch (line.command()) {
            case RSSHOGI_USI_SETOPTION:
                if (line.text(RSSHOGI_USI_FIELD_NAME) == "USI_Hash") {
                    engine.resize_table(
                        std::strtoll(line.text(RSSHOGI_USI_FIELD_VALUE).c_str(), nullptr, 10));
                }
                break;
            case RSSHOGI_USI_USINEWGAME: engine.new_game(); break;
            case RSSHOGI_USI_POSITION: engine.set_position(text); break;
            case RSSHOGI_USI_GO: engine.go(line); break;
            case RSSHOGI_USI_QUIT: return 0;
            default: break;
        }
    }
    engine.finish();
}
