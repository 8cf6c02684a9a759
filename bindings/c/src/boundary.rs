//! From C's pointers to a call, and from its result or its panic back to C.

use std::any::Any;
use std::ffi::{CStr, CString, c_char, c_void};
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use unshuffle_calls::{Call, Error, Progress};

use crate::{OnProgress, Status};

/// # Safety
/// `request` is null or ends with a NUL, `out` is null or can be written, and `on_progress` can be
/// called with `user_data`.
pub(crate) unsafe fn answer(
    call: Call,
    request: *const c_char,
    on_progress: OnProgress,
    user_data: *mut c_void,
    out: *mut *mut c_char,
) -> Status {
    if out.is_null() {
        return Status::BadInput;
    }
    let mut tell = |progress: Progress| match on_progress {
        Some(listener) if unsafe { listener(&progress, user_data) } != 0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let (status, text) =
        guarded(|| call.answer(unsafe { text_at(request) }?, spare_seed(), &mut tell));
    unsafe { out.write(text.into_raw()) };
    status
}

/// The standard library keys each hasher from the system's randomness, which is enough for a seed.
fn spare_seed() -> u32 {
    RandomState::new().hash_one(()) as u32
}

unsafe fn text_at<'a>(request: *const c_char) -> Result<&'a str, Error> {
    if request.is_null() {
        return Err(Error::Input("the request is a null pointer".into()));
    }
    let text = unsafe { CStr::from_ptr(request) }.to_str();
    text.map_err(|cause| Error::Input(format!("the request is not UTF-8: {cause}")))
}

fn guarded(work: impl FnOnce() -> Result<String, Error>) -> (Status, CString) {
    // Calls share only finished tables, so a panic leaves nothing half made.
    let (status, text) = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(json)) => (Status::Ok, json),
        Ok(Err(error @ Error::Input(_))) => (Status::BadInput, error.to_string()),
        Ok(Err(error @ Error::Cancelled(_))) => (Status::Cancelled, error.to_string()),
        Err(panic) => (Status::InternalError, format!("the engine failed: {}", message(&*panic))),
    };
    // A message may quote the request, in whose JSON a NUL can be written.
    (status, CString::new(text.replace('\0', "\\u0000")).unwrap_or_default())
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no reason was given")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        let fault = (Status::InternalError, c"the engine failed: move 3".into());
        assert_eq!(guarded(|| panic!("move 3")), fault);
        assert_eq!(guarded(|| panic!("move {}", std::hint::black_box(3))), fault);
    }

    #[test]
    fn a_nul_does_not_cut_a_message_short() {
        let (_, text) = guarded(|| Err(Error::Input("“a\0b” is no game".into())));
        assert_eq!(text.to_str(), Ok("“a\\u0000b” is no game"));
    }
}
