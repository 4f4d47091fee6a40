// Shuffled batches of network inputs and targets.
#ifndef RSSHOGI_LOADER_HPP
#define RSSHOGI_LOADER_HPP

#include "nnue.hpp"
#include "pipeline.hpp"

namespace rsshogi {

struct LoaderOptions {
    std::uint64_t seed = 0;
    std::uint32_t rank = 0, world_size = 1;
    // The chance that a position has left and right swapped.
    double mirror = 0;
    Flags flags = Flags::none;
};

using LoaderPlace = rsshogi_loader_place;

// Where dlshogi's planes go, and in which form.
class Planes {
public:
    Planes() = default;
    static Planes floats(Span<float> first, Span<float> second) {
        return {RSSHOGI_PLANES_FLOATS, first, second};
    }
    static Planes bytes(Span<std::uint8_t> first, Span<std::uint8_t> second) {
        return {RSSHOGI_PLANES_BYTES, first, second};
    }
    static Planes bits(Span<std::uint8_t> first, Span<std::uint8_t> second) {
        return {RSSHOGI_PLANES_BITS, first, second};
    }

private:
    friend class Loader;
    template <class T>
    Planes(std::int32_t form, Span<T> first, Span<T> second)
        : form_(form),
          first_(detail::or_null(first)),
          second_(detail::or_null(second)),
          size1_(first.size() * sizeof(T)),
          size2_(second.size() * sizeof(T)) {}

    std::int32_t form_ = RSSHOGI_PLANES_FLOATS;
    void *first_ = nullptr, *second_ = nullptr;
    std::size_t size1_ = 0, size2_ = 0;
};

// In both of these, an array that is left empty is not written.
struct DlshogiArrays {
    Planes planes = {};
    Span<float> policy = {};
    Span<std::int64_t> labels = {};
    Span<float> results = {}, values = {};
};

struct NnueArrays {
    Span<std::int32_t> indices = {}, buckets = {};
    Span<float> results = {}, scores = {};
    Span<std::int32_t> turns = {}, move_numbers = {};
};

class Loader : public detail::Handle<rsshogi_loader, rsshogi_loader_free> {
public:
    using Handle::Handle;

    static Result<Loader> dlshogi(const Dataset &dataset, const LoaderOptions &options = {},
                                  double temperature = 1) {
        return open(rsshogi_loader_open_dlshogi, dataset, temperature, options);
    }
    static Result<Loader> nnue(const Dataset &dataset, FeatureSet set,
                               const LoaderOptions &options = {}) {
        return open(rsshogi_loader_open_nnue, dataset, detail::raw(set), options);
    }

    // How many positions were written: fewer than `wanted` at the end of an epoch, and then 0 once.
    Result<std::size_t> next(std::size_t wanted, const DlshogiArrays &out) {
        using detail::or_null;
        if (!fit(wanted, out.labels, out.results, out.values))
            return Error(Status::buffer_too_small);
        const Planes &planes = out.planes;
        return detail::explained<std::size_t>(
            rsshogi_loader_next_dlshogi, get(), wanted, planes.form_, planes.first_, planes.size1_,
            planes.second_, planes.size2_, or_null(out.policy), out.policy.size(),
            or_null(out.labels), or_null(out.results), or_null(out.values));
    }
    Result<std::size_t> next(std::size_t wanted, const NnueArrays &out) {
        using detail::or_null;
        if (!fit(wanted, out.buckets, out.results, out.scores, out.turns, out.move_numbers))
            return Error(Status::buffer_too_small);
        return detail::explained<std::size_t>(
            rsshogi_loader_next_nnue, get(), wanted, or_null(out.indices), out.indices.size(),
            or_null(out.buckets), or_null(out.results), or_null(out.scores), or_null(out.turns),
            or_null(out.move_numbers));
    }

    LoaderPlace tell() const {
        return detail::output<LoaderPlace>(rsshogi_loader_tell, get()).value();
    }
    Result<> seek(const LoaderPlace &place) {
        return detail::explained(rsshogi_loader_seek, get(), &place);
    }
    std::uint64_t count(Count what) const {
        return detail::must_count(rsshogi_loader_count(get(), detail::raw(what)));
    }

private:
    template <class Function, class Network>
    static Result<Loader> open(Function function, const Dataset &dataset, Network network,
                               const LoaderOptions &o) {
        const rsshogi_loader_options raw{sizeof raw, detail::raw(o.flags), o.seed,
                                         o.rank,     o.world_size,         o.mirror};
        return detail::explained_output<Loader, rsshogi_loader *>(function, dataset.get(), network,
                                                                  &raw);
    }

    template <class... Spans>
    static bool fit(std::size_t wanted, Spans... spans) noexcept {
        return (detail::fits_or_absent(spans, wanted) && ...);
    }
};

}  // namespace rsshogi

#endif
