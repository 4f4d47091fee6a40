// Reading and writing training files. Paths are UTF-8.
#ifndef RSSHOGI_DATASET_HPP
#define RSSHOGI_DATASET_HPP

#include "position.hpp"

namespace rsshogi {

// `unspecified` goes by the extension of the path.
enum class DatasetFormat : std::int32_t {
    unspecified = RSSHOGI_DATASET_UNSPECIFIED,
    psv = RSSHOGI_DATASET_PSV,
    hcpe = RSSHOGI_DATASET_HCPE,
    hcpe3 = RSSHOGI_DATASET_HCPE3,
    pack = RSSHOGI_DATASET_PACK,
    sbinpack = RSSHOGI_DATASET_SBINPACK,
    sazpack = RSSHOGI_DATASET_SAZPACK,
    hcp = RSSHOGI_DATASET_HCP,
};

// The bits of an HCPE3 game's `end_code`.
namespace hcpe3_end {
inline constexpr std::uint8_t repetition = RSSHOGI_HCPE3_END_REPETITION;
inline constexpr std::uint8_t declaration = RSSHOGI_HCPE3_END_DECLARATION;
inline constexpr std::uint8_t move_limit = RSSHOGI_HCPE3_END_MOVE_LIMIT;
}  // namespace hcpe3_end

using DatasetPly = rsshogi_dataset_ply;
using DatasetCandidate = rsshogi_dataset_candidate;

struct DatasetGame {
    // A writer takes the two counts from the vectors.
    rsshogi_dataset_game header = {};
    std::vector<DatasetPly> plies;
    // Those of every ply in turn.
    std::vector<DatasetCandidate> candidates;
};

// A bad record or game makes one read fail, and the next goes on after it.
class DatasetReader : public detail::Handle<rsshogi_dataset_reader, rsshogi_dataset_reader_free> {
public:
    using Handle::Handle;

    static Result<DatasetReader> open(std::string_view path,
                                      DatasetFormat format = DatasetFormat::unspecified,
                                      Flags flags = Flags::none) {
        return detail::explained_output<DatasetReader, rsshogi_dataset_reader *>(
            rsshogi_dataset_reader_open, path.data(), path.size(), detail::raw(format),
            detail::raw(flags));
    }
    // It copies the bytes.
    static Result<DatasetReader> open_memory(std::string_view bytes, DatasetFormat format,
                                             Flags flags = Flags::none) {
        return detail::explained_output<DatasetReader, rsshogi_dataset_reader *>(
            rsshogi_dataset_reader_open_memory, bytes.data(), bytes.size(), detail::raw(format),
            detail::raw(flags));
    }

    // The part of `out` that was filled, which is empty at the end of the file.
    Result<Span<Psv>> read(Span<Psv> out) { return fill(rsshogi_dataset_reader_read_psv, out); }
    Result<Span<Hcpe>> read(Span<Hcpe> out) { return fill(rsshogi_dataset_reader_read_hcpe, out); }

    // Nothing at the end of the file.
    Result<std::optional<DatasetGame>> read_game() {
        DatasetGame game;
        const auto found =
            detail::explained<bool>(rsshogi_dataset_reader_read_game, get(), &game.header);
        if (!found) return found.error();
        if (!*found) return std::optional<DatasetGame>();
        game.plies.resize(game.header.ply_count);
        game.candidates.resize(game.header.candidate_count);
        detail::must(rsshogi_dataset_reader_plies(get(), game.plies.data(), game.plies.size()));
        detail::must(rsshogi_dataset_reader_candidates(get(), game.candidates.data(),
                                                       game.candidates.size()));
        return std::optional(std::move(game));
    }

private:
    template <class Function, class T>
    Result<Span<T>> fill(Function function, Span<T> out) {
        const auto count = detail::explained<std::size_t>(function, get(), out.data(), out.size());
        if (!count) return count.error();
        return Span(out.data(), *count);
    }
};

// From open(), the file takes its name only in finish(), and without that nothing is left.
class DatasetWriter : public detail::Handle<rsshogi_dataset_writer, rsshogi_dataset_writer_free> {
public:
    using Handle::Handle;

    static Result<DatasetWriter> open(std::string_view path,
                                      DatasetFormat format = DatasetFormat::unspecified,
                                      Flags flags = Flags::none) {
        return detail::explained_output<DatasetWriter, rsshogi_dataset_writer *>(
            rsshogi_dataset_writer_open, path.data(), path.size(), detail::raw(format),
            detail::raw(flags));
    }
    static Result<DatasetWriter> open_memory(DatasetFormat format, Flags flags = Flags::none) {
        return detail::explained_output<DatasetWriter, rsshogi_dataset_writer *>(
            rsshogi_dataset_writer_open_memory, detail::raw(format), detail::raw(flags));
    }
    // Adds to a file in place. A torn last game is Status::truncated, unless Flags::drop_torn.
    static Result<DatasetWriter> open_append(std::string_view path,
                                             DatasetFormat format = DatasetFormat::unspecified,
                                             Flags flags = Flags::none) {
        return detail::explained_output<DatasetWriter, rsshogi_dataset_writer *>(
            rsshogi_dataset_writer_open_append, path.data(), path.size(), detail::raw(format),
            detail::raw(flags));
    }
    // What Flags::drop_torn removed.
    Result<std::uint64_t> dropped_bytes() const {
        const std::int64_t count = rsshogi_dataset_writer_dropped_bytes(get());
        if (count < 0) return Error(static_cast<Status>(count));
        return static_cast<std::uint64_t>(count);
    }

    // Writes the good records, and fails with the first bad one. `statuses`, if given, has each.
    Result<> write(Span<const Psv> records, Span<Status> statuses = {}) {
        return write_records(rsshogi_dataset_writer_write_psv, records, statuses);
    }
    Result<> write(Span<const Hcpe> records, Span<Status> statuses = {}) {
        return write_records(rsshogi_dataset_writer_write_hcpe, records, statuses);
    }
    Result<> write_game(const DatasetGame &game) {
        if (game.plies.size() > UINT32_MAX || game.candidates.size() > UINT32_MAX) {
            return Error(Status::limit);
        }
        auto header = game.header;
        header.ply_count = static_cast<std::uint32_t>(game.plies.size());
        header.candidate_count = static_cast<std::uint32_t>(game.candidates.size());
        return detail::explained(rsshogi_dataset_writer_write_game, get(), &header,
                                 game.plies.data(), game.candidates.data());
    }
    // For a writer that appends: returns once all that it has taken is on the disk.
    Result<> flush() { return detail::explained(rsshogi_dataset_writer_flush, get()); }
    Result<> finish() { return detail::explained(rsshogi_dataset_writer_finish, get()); }

    // The file of a finished memory writer.
    Result<std::string> bytes() const {
        const std::int64_t size = rsshogi_dataset_writer_bytes(get(), nullptr, 0);
        if (size < 0) return Error(static_cast<Status>(size));
        std::string out(static_cast<std::size_t>(size), '\0');
        rsshogi_dataset_writer_bytes(get(), reinterpret_cast<std::uint8_t *>(out.data()),
                                     out.size());
        return out;
    }

private:
    template <class Function, class T>
    Result<> write_records(Function function, Span<T> records, Span<Status> statuses) {
        if (!detail::fits_or_absent(statuses, records.size()))
            return Error(Status::buffer_too_small);
        return detail::explained(function, get(), records.data(), records.size(),
                                 detail::raw_statuses(statuses));
    }
};

}  // namespace rsshogi

#endif
