//! The processes that `course` starts: how to measure them, and see that none outlives it.

#[cfg(all(feature = "teacher", unix))]
mod group_on_unix;
#[cfg(all(feature = "teacher", windows))]
mod group_on_windows;
#[cfg(windows)]
mod job_object;
#[cfg(feature = "teacher")]
mod resources;
#[cfg(all(feature = "teacher", unix, not(target_os = "macos")))]
mod usage_on_linux;
#[cfg(all(feature = "teacher", target_os = "macos"))]
mod usage_on_macos;

#[cfg(all(feature = "teacher", unix))]
pub use group_on_unix::Group;
#[cfg(all(feature = "teacher", windows))]
pub use group_on_windows::Group;
#[cfg(windows)]
pub use job_object::end_with_us;
#[cfg(feature = "teacher")]
pub use resources::{Limits, Usage};
