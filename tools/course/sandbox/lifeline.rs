//! For a program that someone else starts and watches, where there is no bubblewrap.

use std::process::Command;

/// What `command` starts will end when this program does, even if it is in an endless loop.
#[cfg(unix)]
pub fn end_with_us(command: &mut Command) {
    use arcade::internal::children::Group;
    use std::io;
    use std::sync::LazyLock;

    static OURS: LazyLock<io::Result<Group>> = LazyLock::new(Group::new);
    // If no shell could be started for the group, none can be for the program.
    if let Ok(group) = &*OURS {
        group.admit(command);
    }
}

/// Windows can tie only a process that has started, so whoever starts it does that.
#[cfg(windows)]
pub fn end_with_us(_command: &mut Command) {}
