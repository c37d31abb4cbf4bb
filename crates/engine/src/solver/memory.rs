//! The large zeroed allocations behind the tables.

use std::ops::{Deref, DerefMut};

/// Why a solver could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MemoryError {
    /// The budget is under [`Sizes::MIN_BYTES`](super::Sizes::MIN_BYTES).
    #[error("the solver needs at least {} MiB", super::Sizes::MIN_BYTES >> 20)]
    TooSmall,
    /// The system would not give the memory.
    #[error("the system refused the solver {} MiB of memory", .bytes.div_ceil(1 << 20))]
    Refused {
        /// How much was asked for.
        bytes: u64,
    },
}

/// Zeroed bytes that start on a cache line.
pub struct Memory(Pages);

impl Memory {
    pub fn zeroed(bytes: u64) -> Result<Self, MemoryError> {
        let pages = usize::try_from(bytes).ok().and_then(allocate);
        pages.map(Self).ok_or(MemoryError::Refused { bytes })
    }
}

#[cfg(not(target_family = "wasm"))]
type Pages = memmap2::MmapMut;

#[cfg(not(target_family = "wasm"))]
fn allocate(bytes: usize) -> Option<Pages> {
    let pages = Pages::map_anon(bytes).ok()?;
    // Look-ups are scattered, so small pages miss the TLB. Without huge ones it is only slower.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Some(pages)
}

#[cfg(target_family = "wasm")]
type Pages = &'static mut [u8];

/// The allocator would write zeroes over all of it, so that a short proof would cost the time and the
/// real memory of the longest. These pages are never given back, as no wasm memory is.
#[cfg(target_family = "wasm")]
fn allocate(bytes: usize) -> Option<Pages> {
    const PAGE: usize = 1 << 16;
    let start = std::arch::wasm32::memory_grow::<0>(bytes.div_ceil(PAGE)).checked_mul(PAGE)?;
    #[expect(unsafe_code, reason = "only this gives memory that is zero without being written")]
    // SAFETY: the pages are new, so they are zero and nothing else refers to them. A refusal is
    // `usize::MAX`, which overflowed above.
    Some(unsafe {
        std::slice::from_raw_parts_mut(std::ptr::with_exposed_provenance_mut(start), bytes)
    })
}

impl Deref for Memory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[..]
    }
}

impl DerefMut for Memory {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0[..]
    }
}
