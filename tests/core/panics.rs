//! No export is known to panic, so one is made here that does.

use rsshogi::ffi::library::rsshogi_error;
use rsshogi::ffi::{guard, guard_detail, guard_new};
use rsshogi_core::support::{Error, Status};

extern "C" fn broken(error: Option<&mut rsshogi_error>) -> i32 {
    let body = || -> Result<(), Error> { panic!("a forced panic") };
    error.map_or_else(|| guard(|| Ok(body()?)), |error| unsafe { guard_detail(error, body) })
}

#[test]
fn a_panic_comes_back_as_a_status() {
    let mut error = rsshogi_error::from(&Status::Syntax.into());
    let statuses = [broken(None), broken(Some(&mut error)), error.status];
    assert_eq!(statuses, [Status::Internal as i32; 3]);
    assert!(guard_new::<u8>(|| panic!("a forced panic")).is_null());
}
