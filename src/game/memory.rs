//! Keeping the memory of decoded pictures from lingering.

/// Once glibc has freed one large block, it serves the next from a heap that seldom shrinks. A
/// backdrop passes through 13 MB on its way to the graphics card, so 40 MB would stay resident.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    use std::ffi::c_int;

    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    // SAFETY: this is glibc's signature. It takes any numbers, and locks the heap itself.
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    // Bytes. Both are above what a frame needs, so that frames reuse their memory.
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
