// Lists the mates that the players of some games overlooked: missed_mates FILE...
// The files are KIF, KI2, CSA, JKF or USI, in any encoding.
#include <fstream>
#include <iostream>
#include <sstream>

#include "rsshogi.hpp"

namespace {

using rsshogi::Board;
using rsshogi::Move;

constexpr std::uint32_t plies = 5;
constexpr std::uint64_t node_limit = 1'000'000;

// Whether `move` mates, or is a check that no reply escapes. If a search gives up, it may be.
bool keeps_the_mate(Board board, Move move) {
    if (!board.push(move) || !board.is_in_check()) return false;
    for (Move reply : board.legal_moves()) {
        board.push_unchecked(reply);
        const auto mate = board.mate_within(plies, node_limit);
        if (mate && mate->empty()) return false;
        board.pop();
    }
    return true;
}

std::string in_japanese(Board board, const rsshogi::MoveList<> &line) {
    std::string text;
    for (Move move : line) {
        text += ' ' + *board.move_to_ki2(move, *board.last_move().to_move());
        board.push_unchecked(move);
    }
    return text;
}

rsshogi::Result<> review(const rsshogi::Record &game, const std::string &name) {
    auto board = game.board(rsshogi::NodeId::root);
    if (!board) return board.error();
    for (Move played : game.main_line()) {
        const auto mate = board->mate_within(plies, node_limit);
        if (mate && !mate->empty() && !keeps_the_mate(*board, played)) {
            std::cout << name << ", move " << board->move_number() << ':'
                      << in_japanese(*board, *mate) << '\n';
        }
        if (!board->push(played)) break;  // A foul, or a pass.
    }
    return {};
}

bool complain(const std::string &name, const char *message) {
    std::cerr << name << ": " << message << '\n';
    return false;
}

bool review_file(const std::string &path) {
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf())) {
        return complain(path, "it is empty or cannot be read");
    }
    auto reader = rsshogi::RecordReader::open(bytes.str());
    if (!reader) return complain(path, reader.error().message());
    bool ok = true;
    for (int number = 1;; number++) {
        const std::string name = path + ", game " + std::to_string(number);
        const auto game = reader->next();
        if (game && !game->has_value()) return ok;
        const auto done = game ? review(**game, name) : game.error();
        if (!done) ok = complain(name, done.error().message());
    }
}

}  // namespace

int main(int argc, char **argv) {
    if (argc < 2) {
        std::cerr << "usage: missed_mates FILE...\n";
        return 2;
    }
    bool ok = true;
    for (int index = 1; index < argc; index++) ok = review_file(argv[index]) && ok;
    return ok ? 0 : 1;
}
