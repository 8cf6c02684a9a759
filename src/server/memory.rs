//! What the server asks of its allocator.

use libmimalloc_sys::{mi_option_set_default, mi_option_t};

/// `mi_option_purge_delay` in `mimalloc.h`, which the bindings do not name.
const PURGE_DELAY: mi_option_t = 15;

/// Has freed memory go back to the system after 100 ms instead of a second. Searches free large
/// tables so fast that a second's worth triples the server's size; with no delay, they run slower.
#[expect(unsafe_code, reason = "the allocator's options have no safe interface")]
pub fn return_memory_sooner() {
    // SAFETY: this writes one integer of the allocator's, and is called before any thread starts.
    unsafe { mi_option_set_default(PURGE_DELAY, 100) }
}
