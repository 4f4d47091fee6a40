// Preparing training data: choosing, converting, shuffling, splitting and averaging. Paths are
// UTF-8.
#ifndef RSSHOGI_PIPELINE_HPP
#define RSSHOGI_PIPELINE_HPP

#include "flags.hpp"

namespace rsshogi {

enum class Count : std::int32_t {
    games = RSSHOGI_COUNT_GAMES,
    positions = RSSHOGI_COUNT_POSITIONS,
    kept = RSSHOGI_COUNT_KEPT,
    bad = RSSHOGI_COUNT_BAD,
    written = RSSHOGI_COUNT_WRITTEN,
    written_to_test = RSSHOGI_COUNT_WRITTEN_TO_TEST,
    undecided = RSSHOGI_COUNT_UNDECIDED,
    skipped_unscored = RSSHOGI_COUNT_SKIPPED_UNSCORED,
    rating = RSSHOGI_COUNT_RATING,
    length = RSSHOGI_COUNT_LENGTH,
    ending = RSSHOGI_COUNT_ENDING,
    drawn_games = RSSHOGI_COUNT_DRAWN_GAMES,
    one_sided = RSSHOGI_COUNT_ONE_SIDED,
    unbalanced = RSSHOGI_COUNT_UNBALANCED,
    repeated = RSSHOGI_COUNT_REPEATED,
    after_mate = RSSHOGI_COUNT_AFTER_MATE,
    draws = RSSHOGI_COUNT_DRAWS,
    skipped_plies = RSSHOGI_COUNT_SKIPPED_PLIES,
    score = RSSHOGI_COUNT_SCORE,
    move_number = RSSHOGI_COUNT_MOVE_NUMBER,
    in_check = RSSHOGI_COUNT_IN_CHECK,
    capture = RSSHOGI_COUNT_CAPTURE,
    untrained = RSSHOGI_COUNT_UNTRAINED,
    duplicates = RSSHOGI_COUNT_DUPLICATES,
    clamped = RSSHOGI_COUNT_CLAMPED,
    unscored_games = RSSHOGI_COUNT_UNSCORED_GAMES,
    unscored_plies = RSSHOGI_COUNT_UNSCORED_PLIES,
    large_scores = RSSHOGI_COUNT_LARGE_SCORES,
    fouls = RSSHOGI_COUNT_FOULS,
    cut_at_foul = RSSHOGI_COUNT_CUT_AT_FOUL,
    cut_at_pass = RSSHOGI_COUNT_CUT_AT_PASS,
    variations = RSSHOGI_COUNT_VARIATIONS,
};

enum class Endings : std::uint32_t {
    any = 0,
    resignation = RSSHOGI_ENDED_RESIGNATION,
    mate = RSSHOGI_ENDED_MATE,
    declaration = RSSHOGI_ENDED_DECLARATION,
    repetition = RSSHOGI_ENDED_REPETITION,
    perpetual_check = RSSHOGI_ENDED_PERPETUAL_CHECK,
    move_limit = RSSHOGI_ENDED_MOVE_LIMIT,
    time = RSSHOGI_ENDED_TIME,
    illegal_move = RSSHOGI_ENDED_ILLEGAL_MOVE,
    other = RSSHOGI_ENDED_OTHER,
};
template <>
inline constexpr bool is_bit_set<Endings> = true;

// 0 is no limit, or the default. The two scores are set together.
struct DatasetOptions {
    Flags flags = Flags::none;
    std::int32_t min_score = 0, max_score = 0;
    std::uint32_t min_ply = 0, max_ply = 0;
    std::uint32_t min_rating = 0, min_loser_rating = 0;
    std::uint32_t min_length = 0, max_length = 0;
    Endings endings = Endings::any;
    std::uint32_t mate_score = 0, clamp_score = 0;
    std::uint32_t threads = 1;
    std::uint64_t memory = 0;
    double rescale = 0;
};

class Dataset : public detail::Handle<rsshogi_dataset, rsshogi_dataset_free> {
public:
    using Handle::Handle;

    // Files and folders of training data or game records.
    static Result<Dataset> open(const std::vector<std::string> &paths,
                                const DatasetOptions &o = {}) {
        const rsshogi_dataset_options raw{sizeof raw,
                                          detail::raw(o.flags),
                                          o.min_score,
                                          o.max_score,
                                          o.min_ply,
                                          o.max_ply,
                                          o.min_rating,
                                          o.min_loser_rating,
                                          o.min_length,
                                          o.max_length,
                                          detail::raw(o.endings),
                                          o.mate_score,
                                          o.clamp_score,
                                          o.threads,
                                          o.memory,
                                          o.rescale};
        auto dataset =
            detail::explained_output<Dataset, rsshogi_dataset *>(rsshogi_dataset_new, &raw);
        if (!dataset) return dataset;
        for (const auto &path : paths) {
            if (auto added = dataset->add(path); !added) return added.error();
        }
        return dataset;
    }

    Result<> add(std::string_view path) { return with(rsshogi_dataset_add, path); }
    Result<> set_temp_dir(std::string_view path) {
        return with(rsshogi_dataset_set_temp_dir, path);
    }

    Result<> convert(std::string_view out) { return with(rsshogi_dataset_convert, out); }
    Result<> shuffle(std::string_view out, std::uint64_t seed) {
        return with(rsshogi_dataset_shuffle, out, seed);
    }
    Result<> sample(std::string_view out, std::uint64_t wanted, std::uint64_t seed) {
        return with(rsshogi_dataset_sample, out, wanted, seed);
    }
    Result<> dedup(std::string_view out) { return with(rsshogi_dataset_dedup, out); }
    Result<> average(std::string_view out) { return with(rsshogi_dataset_average, out); }
    Result<> split(std::string_view train, std::string_view test, double fraction,
                   std::uint64_t seed) {
        return with(rsshogi_dataset_split, train, test.data(), test.size(), fraction, seed);
    }
    // The coefficient of the scores, if they have one.
    Result<std::optional<double>> fit() {
        double coefficient = 0;
        const auto found = detail::explained<bool>(rsshogi_dataset_fit, get(), &coefficient);
        if (!found) return found.error();
        return *found ? std::optional(coefficient) : std::nullopt;
    }

    // Of the last job that succeeded.
    std::uint64_t count(Count what) const {
        return detail::must_count(rsshogi_dataset_count(get(), detail::raw(what)));
    }

private:
    template <class Function, class... Rest>
    Result<> with(Function function, std::string_view path, Rest... rest) {
        return detail::explained(function, get(), path.data(), path.size(), rest...);
    }
};

}  // namespace rsshogi

#endif
