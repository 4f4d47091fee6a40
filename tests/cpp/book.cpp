// Opening books.
#include "test.hpp"

static Words names_of(const std::vector<BookMove> &moves) {
    Words words;
    for (const BookMove &move : moves) words.push_back(*move.move.to_usi());
    return words;
}

TEST(book_lookups) {
    for (const Row &row : rows("books/lookups.tsv")) {
        const auto flags =
            (row["flip"] == "1" ? ProbeFlags::flip : ProbeFlags::none) |
            (row["ignore_ply"] == "1" ? ProbeFlags::ignore_move_number : ProbeFlags::none);
        const Words expected =
            row["moves"] == "miss" || row["moves"] == "empty" ? Words() : row.list("moves");
        const std::string name = "books/" + row["file"];
        CHECK(names_of(*Book::open(data_path(name))->probe(board_of(row), flags)) == expected);
        const auto entry = *Book::open_memory(data(name))->find(board_of(row), flags);
        CHECK(entry.has_value() == (row["moves"] != "miss"));
        CHECK(!entry || names_of(entry->moves()) == expected);
    }
}

TEST(what_a_book_says_of_itself) {
    const Book rich = *Book::open(data_path("books/rich.book"), BookFlags::load);
    CHECK(rich.format() == BookFormat::native && rich.check() && rich.torn_offset() == 0);
    CHECK(rich.title() == "見本" && rich.description() == "Sample book" && rich.depth_kind() == 2);
    CHECK(Book::open(data_path("books/torn.book"))->torn_offset() > 0);
    CHECK(Book::open(data_path("books/unsorted.db"))->check().status() == Status::unsorted);
    CHECK(Book::open(data_path("books/unsorted.db"), BookFlags::index)->probe(Board())->size() > 0);
    CHECK(Book::open(data_path("books/absent.db")).status() == Status::io);
}

TEST(converting_a_book) {
    auto cursor = Book::open(data_path("books/large.db"))->cursor();
    auto writer = *BookWriter::open(scratch_path("定跡.ybb"));
    std::vector<BookEntry> entries;
    while (auto entry = *cursor.next()) entries.push_back(std::move(*entry));
    for (const BookEntry &entry : entries) CHECK(writer.add(entry));
    CHECK(has(*writer.finish(), BookLosses::counts) && entries.size() > 100);

    const Book written = *Book::open(scratch_path("定跡.ybb"));
    Board board;
    for (const BookEntry &entry : entries) {
        CHECK(board.set(entry.to_position_state()));
        CHECK(sorted(names_of(*written.probe(board))) == sorted(names_of(entry.moves())));
    }
}

TEST(building_a_book) {
    auto entry = *BookEntry::from_position_state(Board().to_position_state());
    CHECK(*entry.add_move({usi("7g7f"), usi("3c3d"), ScoreKind::cp, 50, Bound::lower, 20, 3}) == 0);
    CHECK(*entry.add_move({usi("2g2f")}) == 1 && entry.set_comment("初手") &&
          entry.set_comment(1, "飛車先"));
    const BookMove full = entry.moves().at(0), bare = entry.moves().at(1);
    CHECK(full.reply == usi("3c3d") && full.score_kind == ScoreKind::cp && full.score == 50);
    CHECK(full.bound == Bound::lower && full.depth == 20u && full.count == 3u);
    CHECK(bare.score_kind == ScoreKind::none && !bare.depth && !bare.count && !entry.comment(2));

    auto writer = *BookWriter::open(scratch_path("built"), BookFormat::native);
    CHECK(writer.set_metadata("題", "説明", 1) && writer.add(entry));
    CHECK(has(*writer.finish(), BookLosses::replies));
    const Book book = *Book::open(scratch_path("built"));
    const BookEntry found = **book.find(Board());
    CHECK(book.title() == "題" && book.description() == "説明" && book.depth_kind() == 1);
    CHECK(found.comment() == "初手" && *found.comment(0) + *found.comment(1) == "飛車先");
}

TEST(linked_books_count_what_they_cannot_reach) {
    auto cursor = Book::open(data_path("books/quirks.sbk"))->cursor();
    const BookEntry entry = **cursor.next();
    CHECK(*entry.mark(1) == BookMark::forced && entry.games().count == 219 &&
          cursor.unreached() == 1);
    CHECK(Book::open(data_path("books/rich.sbk"))->author() == "作者");
    CHECK(Book::open(data_path("books/both.bin"))->format() == BookFormat::apery);
    CHECK(Board().apery_key() == 0xeebe8ee7e1ad7e15);
}
