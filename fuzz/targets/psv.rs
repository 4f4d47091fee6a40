#![no_main]

use rsshogi::ffi::training::games::RSSHOGI_DATASET_PSV;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzzing::training::records(bytes, RSSHOGI_DATASET_PSV));
