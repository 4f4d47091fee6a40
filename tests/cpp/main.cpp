// Runs every TEST. The arguments are tests/data and a folder to write in.
#include <atomic>
#include <fstream>
#include <sstream>

#include "test.hpp"

namespace {

std::string data_folder, scratch_folder;
std::atomic<long> checks_passed;

auto &tests() {
    static std::vector<std::pair<const char *, void (*)()>> all;
    return all;
}

Words split(const std::string &text, char separator) {
    Words parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

}  // namespace

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
        std::_Exit(1);
    }
    checks_passed++;
}

bool add(const char *name, void (*test)()) {
    tests().emplace_back(name, test);
    return true;
}

std::string data_path(const std::string &name) { return data_folder + "/" + name; }
std::string scratch_path(const std::string &name) { return scratch_folder + "/" + name; }

std::string read_file(const std::string &path) {
    std::ifstream file(path, std::ios::binary);
    CHECK(file);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

Words Row::list(const std::string &column) const {
    return cells.at(column) == "-" ? Words() : split(cells.at(column), ' ');
}

std::vector<Row> rows(const std::string &name) {
    const Words lines = split(data(name), '\n'), columns = split(lines.at(0), '\t');
    std::vector<Row> table(lines.size() - 1);
    CHECK(!table.empty());
    for (std::size_t line = 1; line < lines.size(); line++) {
        std::size_t column = 0;
        for (const auto &cell : split(lines[line], '\t')) {
            table[line - 1].cells[columns.at(column++)] = cell;
        }
    }
    return table;
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    data_folder = argv[1];
    scratch_folder = argv[2];
    for (const auto &[name, test] : tests()) {
        const long before = checks_passed;
        test();
        check(checks_passed > before, "the test checks something", name, 0);
    }
    std::printf("rsshogi %s on %s: %d C++ tests passed\n", version().data(), cpu_tier().data(),
                static_cast<int>(tests().size()));
}
