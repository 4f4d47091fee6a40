//! The conventions of the ABI: text out, error detail, out-parameters and tiers.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::process::Command;
use std::ptr;

use rsshogi::ffi::library::{rsshogi_cpu_tier, rsshogi_error};
use rsshogi_core::support::cpu::Tier;

/// An `rsshogi_error`, owned.
#[derive(Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: i32,
    pub line: u32,
    pub offset: u64,
    pub item: u64,
    pub message: String,
}

/// Makes a call whose last argument is an `rsshogi_error *`.
pub fn detailed(call: impl FnOnce(*mut rsshogi_error) -> i32) -> Result<i32, Failure> {
    let mut error = rsshogi_error { status: 1, line: 0, offset: 0, item: 0, message: [0; 232] };
    let status = call(&mut error);
    if status >= 0 {
        assert_eq!(error.status, 1, "the error was written on success");
        return Ok(status);
    }
    assert_eq!(error.status, status);
    let message = unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_str().unwrap().to_owned();
    Err(Failure { status, line: error.line, offset: error.offset, item: error.item, message })
}

/// Makes a text-out call, first for the length and then for the bytes.
pub fn bytes_out(mut call: impl FnMut(*mut c_char, usize) -> i32) -> Result<Vec<u8>, i32> {
    let length = call(ptr::null_mut(), 0);
    let mut bytes = vec![0xff; usize::try_from(length).map_err(|_| length)? + 1];
    assert_eq!(call(bytes.as_mut_ptr().cast(), bytes.len()), length);
    assert_eq!(bytes.pop(), Some(0));
    Ok(bytes)
}

pub fn text_out(call: impl FnMut(*mut c_char, usize) -> i32) -> Result<String, i32> {
    bytes_out(call).map(|bytes| String::from_utf8(bytes).unwrap())
}

/// Makes a call that writes one out-parameter.
pub fn value_out<T>(call: impl FnOnce(*mut T) -> i32) -> Result<T, i32> {
    let mut value = MaybeUninit::uninit();
    let status = call(value.as_mut_ptr());
    if status < 0 { Err(status) } else { Ok(unsafe { value.assume_init() }) }
}

/// Makes a call that fills a buffer of up to 1,024 entries and returns the count.
pub fn list_out<T: Copy + Default>(call: impl FnOnce(*mut T, usize) -> i32) -> Vec<T> {
    let mut buffer = [T::default(); 1024];
    let count = call(buffer.as_mut_ptr(), buffer.len());
    buffer[..usize::try_from(count).unwrap_or_else(|_| panic!("status {count}"))].to_vec()
}

/// Makes a call that lists, first for the count and then for the entries.
pub fn counted_out<T: Copy + Default>(call: impl Fn(*mut T, usize) -> i32) -> Vec<T> {
    let count = call(ptr::null_mut(), 0);
    let mut list =
        vec![T::default(); count.try_into().unwrap_or_else(|_| panic!("status {count}"))];
    assert_eq!(call(list.as_mut_ptr(), list.len()), count);
    list
}

/// Runs the tests of this program that `arguments` select again, in a new process.
fn rerun(arguments: &[&str], variables: &[(&str, &str)]) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.args(arguments).envs(variables.iter().copied()).output().unwrap();
    let [report, errors] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        output.status.success() && !report.contains("ok. 0 passed"),
        "with {variables:?}:\n{report}{errors}"
    );
}

/// Runs the tests whose names contain one of `filters` again, on stacks of musl's default size.
pub fn rerun_on_small_stacks(filters: &[&str]) {
    // A lone test thread would be the main one, whose stack is large.
    rerun(&[filters, &["--test-threads=2"]].concat(), &[("RUST_MIN_STACK", "131072")]);
}

/// The tier is chosen once in a process, so this runs the tests of this program whose names contain
/// one of `filters` (all, if there is none) again in a new process for each other tier.
pub fn rerun_on_other_tiers(filters: &[&str]) {
    const MARK: &str = "RSSHOGI_TEST_TIER";
    let current = unsafe { CStr::from_ptr(rsshogi_cpu_tier()) };
    if let Ok(wanted) = std::env::var(MARK) {
        return assert_eq!(current.to_str().unwrap(), wanted);
    }
    for tier in Tier::available().map(Tier::name).filter(|&tier| tier != current) {
        let tier = tier.to_str().unwrap();
        rerun(filters, &[("RSSHOGI_CPU", tier), (MARK, tier)]);
    }
}
