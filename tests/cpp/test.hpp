// What the C++ tests share. It uses no exceptions, since they are also built without.
#ifndef TEST_HPP
#define TEST_HPP

#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "rsshogi.hpp"

using namespace rsshogi;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define TEST(name)                                     \
    static void name();                                \
    static const bool name##_added = add(#name, name); \
    static void name()

void check(bool holds, const char *condition, const char *file, int line);
bool add(const char *name, void (*test)());

using Words = std::vector<std::string>;

// A line of a table in tests/data.
struct Row {
    std::map<std::string, std::string> cells;

    const std::string &operator[](const std::string &column) const { return cells.at(column); }
    long long number(const std::string &column) const { return std::stoll(cells.at(column)); }
    // "-" is an empty list.
    Words list(const std::string &column) const;
};

std::vector<Row> rows(const std::string &name);
std::string data_path(const std::string &name);
std::string scratch_path(const std::string &name);
std::string read_file(const std::string &path);

inline std::string data(const std::string &name) { return read_file(data_path(name)); }
inline Move usi(std::string_view text) { return *Move::from_usi(text); }
inline Board board_of(const Row &row) { return *Board::from_sfen(row["sfen"]); }

template <class Range>
Words names(const Range &moves) {
    Words words;
    for (Move move : moves) words.push_back(*move.to_usi());
    return words;
}

template <class Range>
Range sorted(Range range) {
    std::sort(range.begin(), range.end());
    return range;
}

template <class T>
std::vector<T> records(const std::string &bytes) {
    std::vector<T> all(bytes.size() / sizeof(T));
    std::memcpy(all.data(), bytes.data(), all.size() * sizeof(T));
    return all;
}

template <class T>
bool same_bytes(const T &a, const T &b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
}

template <class T>
bool same_bytes(const std::vector<T> &a, const std::vector<T> &b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const T &x, const T &y) { return same_bytes(x, y); });
}

inline long long perft(Board &board, long long depth) {
    const auto moves = board.legal_moves();
    if (depth == 1) return static_cast<long long>(moves.size());
    long long nodes = 0;
    for (Move move : moves) {
        board.push_unchecked(move);
        nodes += perft(board, depth - 1);
        board.pop();
    }
    return nodes;
}

#endif
