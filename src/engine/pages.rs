//! Large pages for large tables.

/// Asks for 2 MiB pages behind a table that is reached at random. With small ones nearly every
/// probe also misses the address cache, and every first touch is a fault.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(super) fn prefer_large<T>(table: &[T]) {
    const PAGE: usize = 2 << 20;
    let start = table.as_ptr().cast::<u8>();
    let skipped = start.addr().next_multiple_of(PAGE) - start.addr();
    let bytes = size_of_val(table).saturating_sub(skipped) / PAGE * PAGE;
    if bytes > 0 {
        let start = start.wrapping_add(skipped).cast_mut().cast();
        // SAFETY: the range lies within `table`, and this advice changes no contents.
        let _ = unsafe { rustix::mm::madvise(start, bytes, rustix::mm::Advice::LinuxHugepage) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn prefer_large<T>(_table: &[T]) {}
