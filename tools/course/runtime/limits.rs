//! How much one run of a program may take. `docs/confinement.md` states these.

use std::time::Duration;

pub const MEMORY_BYTES: usize = 256 * 1024 * 1024;
/// Each function takes at least 32 bytes of a stack at home, and that has 8 MB.
pub const CALL_DEPTH: usize = 256 * 1024;
/// The interpreter keeps the values of those functions outside the program's memory.
pub const VALUE_STACK_BYTES: usize = 64 * 1024 * 1024;
pub const TABLE_ENTRIES: usize = 1_000_000;

/// The next three are the limits of a check at home, but on the program's own clock.
pub const WORK_OF_AN_ANSWER: Duration = Duration::from_secs(2);
pub const TIME_OF_AN_ANSWER: Duration = Duration::from_secs(5);
pub const TIME_OF_A_GAME: Duration = Duration::from_secs(30);

/// One answer in lockstep.
pub const OUTPUT_BYTES: usize = 16 * 1024 * 1024;
/// The files that a program writes stay in memory, and go when it ends.
pub const WRITTEN_BYTES: usize = 16 * 1024 * 1024;
pub const WRITTEN_FILES: usize = 100;
/// A path, a message, or a line of text.
pub const TEXT_BYTES: usize = 64 * 1024;
/// The pictures, sounds and fonts of its own that one program may have decoded.
pub const DECODED_BYTES: usize = 200_000_000;
pub const DECODED_FILES: usize = 2000;
/// Only files that were made to be slow come near it.
pub const DECODING_TIME: Duration = Duration::from_secs(180);
