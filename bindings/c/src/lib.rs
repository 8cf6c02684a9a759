//! The C library. The comments on its functions become those of `unshuffle.h`, and what holds for
//! them all is in `cbindgen.toml`, as the header's opening.

#![allow(unsafe_code, reason = "a C interface takes raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "the header's opening has the one contract")]

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, or it would end the program that calls this library");

mod boundary;

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::null_mut;

use unshuffle_calls::{Call, Progress};

use boundary::answer;

/// How a call ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub enum Status {
    /// `*out` is the answer, as JSON.
    Ok,
    /// The request cannot be used, and `*out` says why.
    BadInput,
    /// The progress callback asked to stop.
    Cancelled,
    /// A fault in the library, which `*out` describes. Later calls still work.
    InternalError,
}

/// Hears of progress, on the thread that made the call, and cancels by returning other than 0.
/// It may be called thousands of times a second. It must not throw or `longjmp`.
pub type OnProgress =
    Option<unsafe extern "C" fn(progress: *const Progress, user_data: *mut c_void) -> c_int>;

/// A recipe, such as `{"game": "gridlock", "grade": 4, "seed": "42"}`, gives a puzzle.
/// Without a seed, one is drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_generate(
    recipe: *const c_char,
    on_progress: OnProgress,
    user_data: *mut c_void,
    out: *mut *mut c_char,
) -> Status {
    unsafe { answer(Call::Generate, recipe, on_progress, user_data, out) }
}

/// `{"recipe"}`, with any of `"count"`, `"from"`, `"to"` and `"name"`, gives a pack of levels
/// that rise through the grades.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_campaign(
    request: *const c_char,
    on_progress: OnProgress,
    user_data: *mut c_void,
    out: *mut *mut c_char,
) -> Status {
    unsafe { answer(Call::Campaign, request, on_progress, user_data, out) }
}

/// `{"game", "board"}`, with any of `"budget"`, `"metric"`, `"hero"`, `"target"`, `"goal"`,
/// `"stages"` and `"method"`, gives the result of a search.
/// The board is JSON, or text in a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_solve(
    request: *const c_char,
    on_progress: OnProgress,
    user_data: *mut c_void,
    out: *mut *mut c_char,
) -> Status {
    unsafe { answer(Call::Solve, request, on_progress, user_data, out) }
}

/// A code, a link or puzzle JSON gives `{"valid", "steps", "reason"}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_verify(
    code_or_puzzle: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    unsafe { answer(Call::Verify, code_or_puzzle, None, null_mut(), out) }
}

/// `{"game", "board", "move"}` gives `{"board", "won", "stuck"}`. A move that the rules refuse is
/// bad input, and the message says what is in its way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_apply(request: *const c_char, out: *mut *mut c_char) -> Status {
    unsafe { answer(Call::Apply, request, None, null_mut(), out) }
}

/// Frees what a call left in `*out`, from any thread. It ignores NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unshuffle_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: it came from `CString::into_raw` in `answer`.
        drop(unsafe { CString::from_raw(text) });
    }
}
