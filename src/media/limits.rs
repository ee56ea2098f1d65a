//! How large a picture, and how long a sound, may be. `docs/limits.md` states these too.

pub const MOST_MEGAPIXELS: usize = 128;
/// In pixels.
pub const LONGEST_SIDE: usize = 32_000;
pub const MOST_SVG_MEGABYTES: u64 = 4;
pub const MOST_MINUTES: usize = 15;
