"""Fills dlshogi training batches with NumPy and ctypes: load_batch.py LIBRARY FILE.hcpe"""

import ctypes
import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.ctypeslib import ndpointer
from numpy.typing import NDArray

HCPE = np.dtype("V38")


class Batch(NamedTuple):
    features1: NDArray[np.float32]
    features2: NDArray[np.float32]
    labels: NDArray[np.int64]
    results: NDArray[np.float32]
    values: NDArray[np.float32]


def load_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    records, floats, labels, statuses = (
        ndpointer(kind, flags="C") for kind in (HCPE, np.float32, np.int64, np.int32)
    )
    planes, targets = (floats, ctypes.c_size_t) * 2, (labels, floats, floats)
    arguments = (records, ctypes.c_size_t, *planes, *targets, statuses, ctypes.c_uint32)
    library.rsshogi_hcpe_to_dlshogi.argtypes = arguments
    library.rsshogi_status_message.restype = ctypes.c_char_p
    return library


def batches(library: ctypes.CDLL, path: str, size: int = 256) -> Iterator[Batch]:
    """Yields the file's records in order. ctypes releases the GIL while a batch is filled."""
    records = np.memmap(path, HCPE, "r")
    for start in range(0, len(records), size):
        part = records[start : start + size]
        count = len(part)
        first, second = (np.empty((count, planes, 9, 9), np.float32) for planes in (62, 57))
        labels, statuses = np.empty(count, np.int64), np.zeros(count, np.int32)
        results, values = np.empty((2, count), np.float32)
        out = (first, first.size, second, second.size, labels, results, values, statuses)
        status = library.rsshogi_hcpe_to_dlshogi(part, count, *out, 0)
        if status < 0:
            number = start + int(np.argmax(statuses < 0)) + 1
            raise ValueError(f"record {number}: {library.rsshogi_status_message(status).decode()}")
        yield Batch(first, second, labels, results, values)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        for batch in batches(load_library(sys.argv[1]), sys.argv[2]):
            print(batch.features1.shape, batch.features2.shape, f"won {batch.results.mean():.3f}")
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[2]}: {error}")
