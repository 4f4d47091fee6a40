// The C++ wrapper beside the C API, taking turns on one board. Each time is the best of its rounds.
#include <chrono>

#include "from_c.h"
#include "rsshogi.hpp"

namespace {

constexpr int rounds = 41;

std::uint64_t perft(rsshogi::Board &board, int depth) {
    const auto moves = board.legal_moves();
    if (depth == 1) return moves.size();
    std::uint64_t nodes = 0;
    for (rsshogi::Move move : moves) {
        board.push_unchecked(move);
        nodes += perft(board, depth - 1);
        board.pop();
    }
    return nodes;
}

std::uint64_t turns(const rsshogi::Board &board, std::uint64_t calls) {
    std::uint64_t sum = 0;
    for (std::uint64_t call = 0; call < calls; call++)
        sum += static_cast<std::uint64_t>(board.turn());
    return sum;
}

// Both jobs must return `count`, the number of things that they did.
template <class C, class Cpp>
void compare(const char *name, std::uint64_t count, C from_c, Cpp from_cpp) {
    const auto time = [&](auto job) {
        const auto start = std::chrono::steady_clock::now();
        if (job() != count) {
            std::fprintf(stderr, "%s: wrong count\n", name);
            std::exit(1);
        }
        const std::chrono::duration<double, std::nano> spent =
            std::chrono::steady_clock::now() - start;
        return spent.count() / static_cast<double>(count);
    };
    double c = time(from_c), cpp = time(from_cpp);
    for (int round = 1; round < rounds; round++) {
        c = std::min(c, time(from_c));
        cpp = std::min(cpp, time(from_cpp));
    }
    std::printf("%-30s %8.3f %8.3f %8.3f\n", name, c, cpp, cpp / c);
}

void compare_perft(const char *name, const char *position, int depth, std::uint64_t nodes) {
    auto board = *rsshogi::Board::from_usi_position(position);
    compare(
        name, nodes, [&] { return c_perft(board.get(), depth); },
        [&] { return perft(board, depth); });
}

}  // namespace

int main() {
    std::printf("%-30s %8s %8s %8s\n", rsshogi_cpu_tier(), "C, ns", "C++, ns", "C++ / C");
    compare_perft("perft 5, initial, a leaf", "startpos", 5, 19'861'490);
    compare_perft("perft 3, middle game, a leaf",
                  "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 3,
                  4'809'015);

    // White is 1, so the sum counts the calls.
    const auto board = *rsshogi::Board::from_usi_position("startpos moves 7g7f");
    const std::uint64_t calls = 10'000'000;
    compare(
        "one call (turn)", calls, [&] { return c_turns(board.get(), calls); },
        [&] { return turns(board, calls); });
}
