package rsshogi

import (
	"runtime"
	"unsafe"
)

// A handle holds its pointer indirectly, so that closing one copy of it closes them all.
//
// The collector cannot see that the library is using the pointer, so a function that passes it on
// begins with defer runtime.KeepAlive. A test checks that each does.
type handle struct{ shared *owner }

type owner struct {
	pointer unsafe.Pointer
	free    func()
	cleanup runtime.Cleanup
}

// own has free called once: by release or, failing that, when the last copy is unreachable.
func own(pointer unsafe.Pointer, free func()) handle {
	shared := &owner{pointer: pointer, free: free}
	shared.cleanup = runtime.AddCleanup(shared, func(free func()) { free() }, free)
	return handle{shared}
}

// get is nil for a closed or zero handle, which the library answers with ErrClosed.
func (h handle) get() unsafe.Pointer {
	if h.shared == nil {
		return nil
	}
	return h.shared.pointer
}

func (h handle) release() {
	if h.get() != nil {
		h.shared.cleanup.Stop()
		h.shared.pointer = nil
		h.shared.free()
	}
}
