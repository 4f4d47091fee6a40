#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzzing::records::read_as_cshogi(bytes));
