//! Keeping the memory of decoded pictures from lingering.

use libmimalloc_sys::{mi_option_arena_purge_immediate_size, mi_option_set};

/// A backdrop passes through 13 MB on its way to the graphics card, and an allocator keeps what is
/// freed for a while. Blocks larger than a frame needs now go straight back to the system.
pub fn return_large_blocks() {
    const KIB: std::ffi::c_long = 2048;
    // SAFETY: it stores a number, and is called before the game starts any thread.
    unsafe { mi_option_set(mi_option_arena_purge_immediate_size, KIB) };
}
