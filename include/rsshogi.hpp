// rsshogi for C++17: a header-only wrapper of rsshogi.h, which documents each call. MIT licence.
//
// A call that its input can make fail returns a Result, and does not throw. The others fail only
// when memory runs out or on misuse, such as a square off the board or a moved-from handle. They
// then throw rsshogi::Exception or, with exceptions off, print its message and abort.
#ifndef RSSHOGI_HPP
#define RSSHOGI_HPP

#include "rsshogi/board.hpp"
#include "rsshogi/book.hpp"
#include "rsshogi/dataset.hpp"
#include "rsshogi/feen.hpp"
#include "rsshogi/loader.hpp"
#include "rsshogi/nnue.hpp"
#include "rsshogi/record.hpp"
#include "rsshogi/solver.hpp"
#include "rsshogi/training.hpp"
#include "rsshogi/usi.hpp"

namespace rsshogi {

inline std::string_view version() noexcept { return rsshogi_version(); }
inline std::string_view cpu_tier() noexcept { return rsshogi_cpu_tier(); }

}  // namespace rsshogi

#endif
