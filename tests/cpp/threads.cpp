// Many threads share const handles and one array, each with a board of its own.
#include <thread>

#include "test.hpp"

TEST(many_threads) {
    const std::size_t count = 16;
    const Board shared = *Board::from_usi_position("startpos moves 7g7f 3c3d");
    const Record record = *Record::parse(*shared.to_usi_position());
    const std::string kif = record.write(RecordFormat::kif)->bytes;
    const Book book = *Book::open(data_path("books/small.db"));
    Board alone = shared;
    const long long nodes = perft(alone, 3);
    const auto psv = records<Psv>(data("sample.psv"));
    const std::size_t share = psv.size() / count;
    std::vector<Hcpe> hcpe(psv.size());

    std::vector<std::thread> threads;
    for (std::size_t at = 0; at < psv.size(); at += share) {
        threads.emplace_back([&, at] {
            for (int round = 0; round < 20; round++) {
                Board board = shared;
                CHECK(perft(board, 3) == nodes && board.to_sfen() == shared.to_sfen());
                CHECK(record.write(RecordFormat::kif)->bytes == kif);
                CHECK(book.probe(shared)->at(0).move == usi("2g2f"));
                CHECK(convert(Span(&psv[at], share), Span(&hcpe[at], share)));
                // Each thread must get its own message.
                const std::string word = "x" + std::to_string(at);
                CHECK(std::strstr(board.push_usi(word).error().message(), word.c_str()));
            }
        });
    }
    for (auto &thread : threads) thread.join();
    CHECK(same_bytes(hcpe, records<Hcpe>(data("sample.hcpe"))));
}
