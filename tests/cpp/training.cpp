// Training records, labels, network inputs and files, on the vectors.
#include <fstream>

#include <cmath>

#include "test.hpp"

static std::vector<Psv> sample_psv() { return records<Psv>(data("sample.psv")); }
static std::vector<Hcpe> sample_hcpe() { return records<Hcpe>(data("sample.hcpe")); }

static Words ones(const std::vector<float> &values, std::size_t step) {
    Words found;
    for (std::size_t at = 0; at < values.size(); at += step) {
        if (values[at] != 0) found.push_back(values[at] == 1 ? std::to_string(at / step) : "?");
    }
    return found;
}

TEST(records_both_ways) {
    const auto psv = sample_psv();
    const auto hcpe = sample_hcpe();
    std::vector<Hcpe> converted(psv.size());
    std::vector<Psv> back(psv.size());
    std::vector<PositionState> states(psv.size()), unnumbered(psv.size());
    CHECK(convert(psv, converted, Flags::check_rules) && same_bytes(converted, hcpe));
    CHECK(convert(hcpe, back) && convert(psv, states) && convert(hcpe, unnumbered));
    Board board;
    std::size_t at = 0;
    for (const Row &row : rows("sample.tsv")) {
        const Targets read = *board.set(psv[at]);
        CHECK(board.to_sfen() == row["sfen"] && *to_sfen(states[at]) == row["sfen"]);
        CHECK(read.best == usi(row["usi"]) && read.score == row.number("score"));
        CHECK(same_bytes(*board.to_psv(read.best, read.score, read.result), psv[at]));
        CHECK(same_bytes(*board.to_hcpe(read.best, read.score, read.result), hcpe[at]));
        CHECK(board.set(hcpe[at])->best == read.best &&
              same_bytes(back[at].position, psv[at].position));
        CHECK(same_bytes(board.to_position_state(), unnumbered[at]));
        at++;
    }
    CHECK(set_result(back, GameResult::white_won) && back[0].mover_result == -1 &&
          back[1].mover_result == 1);
    CHECK(set_result(converted, GameResult::white_won) && converted[0].game_result == 2);
}

TEST(a_batch_names_its_bad_records_and_minds_its_sizes) {
    auto psv = sample_psv();
    psv.resize(3);
    psv[1].mover_result = 7;
    Hcpe out[3], few[2];
    Status statuses[3], one_status[1];
    CHECK(convert(psv, out, Flags::none, statuses).status() == Status::result);
    CHECK(statuses[0] == Status::ok && statuses[1] == Status::result &&
          same_bytes(out[2], sample_hcpe()[2]));

    std::vector<float> first(3 * features1_size), second(3 * features2_size), one_float(1);
    std::int32_t indices[3 * halfkp_size];
    std::int64_t one_label[1];
    for (const auto &refused :
         {convert(psv, few), convert(psv, out, Flags::none, one_status),
          to_halfkp(psv, indices, Flags::none, one_status), to_dlshogi(psv, {first, one_float}),
          to_dlshogi(psv, {first, second, one_label}),
          to_dlshogi(psv, {first, second, {}, one_float}),
          to_dlshogi(psv, {first, second, {}, {}, one_float}),
          to_dlshogi(psv, {first, second}, Flags::none, one_status),
          DatasetWriter::open_memory(DatasetFormat::psv)->write(psv, one_status)}) {
        CHECK(refused.status() == Status::buffer_too_small);
    }
    CHECK(convert(psv, out, Flags::mirror).status() == Status::flags);
}

TEST(labels) {
    std::array<std::uint16_t, max_moves> labels;
    for (const Row &row : rows("moves.tsv")) {
        const Board board = board_of(row);
        const Move move = usi(row["usi"]);
        const int label = *move_label(move, board.turn()), compact = *label_to_compact(label);
        CHECK(label == row.number("label") && compact == row.number("compact_label"));
        CHECK(*label_from_compact(compact) == label && *board.move_from_label(label) == move);
        const auto moves = board.legal_move_labels(labels, Flags::compact_labels);
        const auto at = std::find(moves.begin(), moves.end(), move) - moves.begin();
        CHECK(labels.at(static_cast<std::size_t>(at)) == compact);
    }
}

TEST(planes_and_halfkp) {
    std::vector<float> first(features1_size), second(features2_entering_king_size);
    for (const Row &row : rows("features.tsv")) {
        const Board board = board_of(row);
        CHECK(dlshogi_features(board, first, second, Flags::entering_king));
        CHECK(row["features1_set"] == "-" || ones(first, 1) == row.list("features1_set"));
        CHECK(ones(second, 81) == row.list("features2_planes"));

        const Psv psv[] = {*board.to_psv(Move::none(), 0, GameResult::draw)};
        const Hcpe hcpe[] = {*board.to_hcpe(Move::none(), 0, GameResult::draw)};
        std::array<std::int32_t, halfkp_size> indices, same;
        CHECK(to_halfkp(psv, indices) && to_halfkp(hcpe, same) && sorted(indices) == sorted(same));
        Words lists[2];
        for (std::size_t at = 0; at < halfkp_size; at++)
            lists[at / 38].push_back(std::to_string(indices[at]));
        CHECK(sorted(lists[0]) == sorted(row.list("halfkp_black")));
        CHECK(sorted(lists[1]) == sorted(row.list("halfkp_white")));
    }
}

TEST(a_dlshogi_batch) {
    const std::size_t count = 200;
    const auto table = rows("sample.tsv");
    const auto psv = sample_psv();
    const auto hcpe = sample_hcpe();
    std::vector<float> first(count * features1_size), second(count * features2_size);
    std::vector<float> results(count), values(count), other_first = first, other_second = second;
    std::vector<std::int64_t> labels(count);
    CHECK(to_dlshogi(Span(hcpe.data(), count), {first, second, labels, results, values}));
    CHECK(to_dlshogi(Span(psv.data(), count), {other_first, other_second}));
    CHECK(first == other_first && second == other_second);
    for (std::size_t at = 0; at < count; at++) {
        CHECK(labels[at] == table[at].number("label") &&
              results[at] == std::stof(table[at]["result_label"]));
        CHECK(std::abs(values[at] - std::stof(table[at]["value_label"])) < 1e-5f);
        CHECK(dlshogi_features(board_of(table[at]),
                               {&other_first[at * features1_size], features1_size},
                               {&other_second[at * features2_size], features2_size}));
    }
    CHECK(first == other_first && second == other_second);
}

TEST(symmetries) {
    CHECK(*transform(usi("7g7f"), Flags::mirror) == usi("3g3f"));
    CHECK(*transform(usi("7g7f"), Flags::flip | Flags::mirror) == usi("7c7d"));
    const auto psv = sample_psv();
    std::vector<Psv> flipped(psv.size());
    std::vector<Hcpe> hcpe(psv.size()), expected(psv.size());
    CHECK(transform(psv, flipped, Flags::flip) && !same_bytes(flipped, psv));
    CHECK(transform(sample_hcpe(), hcpe, Flags::flip) && convert(flipped, expected) &&
          same_bytes(hcpe, expected));
    const PositionState lance[] = {Board(Handicap::lance).to_position_state()};
    PositionState mirrored[1];
    CHECK(transform(lance, mirrored, Flags::mirror) &&
          to_sfen(mirrored[0])->rfind("1nsgkgsnl/1b5r1/", 0) == 0);
}

TEST(files_are_streamed_and_written_whole) {
    const std::string path = scratch_path("棋譜.hcpe");
    auto reader = *DatasetReader::open(data_path("sample.psv"));
    auto writer = *DatasetWriter::open(path);
    Psv buffer[300];
    for (Span<Psv> batch; !(batch = *reader.read(buffer)).empty();) CHECK(writer.write(batch));
    CHECK(DatasetReader::open(path).status() == Status::io && writer.finish());
    // One that is never finished leaves the file as it was.
    CHECK(DatasetWriter::open(path)->write(Span(buffer, 1)));

    std::vector<Hcpe> written(3000);
    written.resize(DatasetReader::open(path)->read(written)->size());
    CHECK(same_bytes(written, sample_hcpe()));

    auto cut = *DatasetReader::open_memory(data("cut-short.psv"), DatasetFormat::psv);
    CHECK(cut.read(buffer)->size() == 1);
    const Error error = cut.read(buffer).error();
    CHECK(error.status() == Status::truncated && error.item() == 2 && error.offset() == 40);
}

TEST(games_are_rewritten_byte_for_byte) {
    for (const auto &[name, format] : {std::pair("sample.hcpe3", DatasetFormat::hcpe3),
                                       {"sample.pack", DatasetFormat::pack},
                                       {"packs/games.sbinpack", DatasetFormat::sbinpack}}) {
        auto reader = *DatasetReader::open(data_path(name));
        auto writer = *DatasetWriter::open_memory(format);
        while (auto game = *reader.read_game()) {
            game->header.ply_count = game->header.candidate_count = 0;
            CHECK(writer.write_game(*game));
        }
        CHECK(writer.bytes().status() == Status::state);
        CHECK(writer.finish() && *writer.bytes() == data(name));
    }
}

TEST(compressed_games) {
    auto writer = *DatasetWriter::open_memory(DatasetFormat::sazpack);
    const DatasetGame game = **DatasetReader::open(data_path("packs/games.sazpack"))->read_game();
    CHECK(!game.candidates.empty() && writer.write_game(game) && writer.finish());
    const DatasetGame back =
        **DatasetReader::open_memory(*writer.bytes(), DatasetFormat::sazpack)->read_game();
    CHECK(same_bytes(back.plies, game.plies) && same_bytes(back.candidates, game.candidates));
}

TEST(appending_goes_on_after_a_torn_game) {
    const std::string path = scratch_path("torn.hcpe3");
    DatasetGame game = **DatasetReader::open(data_path("sample.hcpe3"))->read_game();
    game.header.end_code = hcpe3_end::declaration;
    std::ofstream(path, std::ios::binary) << data("sample.hcpe3").substr(0, 50);
    CHECK(DatasetWriter::open_append(path).status() == Status::truncated);
    auto writer = *DatasetWriter::open_append(path, DatasetFormat::hcpe3, Flags::drop_torn);
    CHECK(*writer.dropped_bytes() == 50 && writer.write_game(game) && writer.flush());
    CHECK((*DatasetReader::open(path)->read_game())->header.end_code == 0x08);
}

TEST(a_dataset_is_prepared_and_loaded) {
    DatasetOptions keep;
    keep.flags = Flags::skip_draws, keep.endings = Endings::resignation | Endings::move_limit;
    auto games = *Dataset::open({data_path("sample.hcpe3")}, keep);
    const std::string train = scratch_path("train.psv.zst"), test = scratch_path("test.psv");
    CHECK(games.split(train, test, 0.2, 1) && games.count(Count::drawn_games) > 0);
    CHECK(games.count(Count::written) + games.count(Count::written_to_test) ==
          games.count(Count::kept));
    CHECK(games.sample(test, 9999, 1).status() == Status::not_found);

    auto samples = *Dataset::open({data_path("sample.psv")});
    CHECK(static_cast<int>(samples.fit()->value_or(0)) == 4611);
    LoaderOptions order;
    order.flags = Flags::in_order;
    auto loader = *Loader::nnue(samples, FeatureSet::halfka_hm2, order);
    std::vector<std::int32_t> loaded(2 * index_count(FeatureSet::halfka_hm2)), bare(loaded.size());
    Psv first[1];
    CHECK(DatasetReader::open(data_path("sample.psv"))->read(Span<Psv>(first)) &&
          to_nnue(Span<const Psv>(first), FeatureSet::halfka_hm2, bare));
    NnueArrays arrays;
    arrays.indices = loaded;
    CHECK(*loader.next(1, arrays) == 1 && loaded == bare && loader.tell().row == 1);

    std::vector<std::uint8_t> bits1(packed_features1_size), bits2(packed_features2_size);
    std::vector<std::int64_t> labels(1);
    const DlshogiArrays planes{Planes::bits(bits1, bits2), {}, labels};
    auto policy = *Loader::dlshogi(samples, order);
    CHECK(policy.next(2, planes).status() == Status::buffer_too_small);
    CHECK(*policy.next(1, planes) == 1 && labels[0] == 32);
}
