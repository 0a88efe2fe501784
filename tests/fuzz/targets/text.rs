#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chessreel::harness::fuzz::text(bytes));
