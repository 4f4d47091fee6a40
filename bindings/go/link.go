package rsshogi

// Where the library is. A bundled copy of the package has its own file in place of this one.
// With --static, pkg-config also names the system libraries that a fully static program needs.

// #cgo pkg-config: --static rsshogi
import "C"
