//! How much one pupil or one computer may take. `docs/serving.md` states these.

use super::rate_limit::Rate;

pub const PUPILS: usize = 400;
pub const SOURCE_BYTES: usize = 200_000;
pub const FILES_OF_A_GAME: usize = 30;
pub const UPLOAD_BYTES: usize = 10_000_000;
pub const ASSET_BYTES: u64 = 20_000_000;
pub const HAND_IN_BYTES: usize = 25_000_000;
pub const EXERCISE_BYTES: usize = 1_000_000;
pub const STOP_MESSAGE_BYTES: usize = 2000;
pub const LETTERS_OF_A_COMMENT: usize = 2000;
pub const COMMENTS_FOR_A_PUPIL: usize = 300;
/// A comment on a line comes with its file, as JSON.
pub const COMMENT_BYTES: usize = 3 * SOURCE_BYTES;
pub const FOLDER_BYTES: u64 = 60_000_000;
pub const FOLDER_FILES: usize = 3000;
/// Each connection is an open file, and a request opens a few more.
pub const OPEN_FILES: u64 = 4096;
pub const CONNECTIONS: usize = 600;
pub const CONNECTIONS_OF_AN_ADDRESS: usize = 200;

pub const REQUESTS_OF_AN_ADDRESS: Rate = Rate {
    at_once: 5000.0,
    each_second: 500.0,
};
pub const CALLS_OF_A_PUPIL: Rate = Rate {
    at_once: 100.0,
    each_second: 10.0,
};
pub const WRONG_CODES: Rate = Rate {
    at_once: 10.0,
    each_second: 0.2,
};
pub const NEW_NAMES: Rate = Rate {
    at_once: 60.0,
    each_second: 1.0 / 60.0,
};
