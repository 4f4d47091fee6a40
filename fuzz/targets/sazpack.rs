#![no_main]

use rsshogi::ffi::training::games::RSSHOGI_DATASET_SAZPACK;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzzing::training::games(
    bytes,
    RSSHOGI_DATASET_SAZPACK
));
