//! The window, with the tools that pause, rewind and inspect the game in it.

pub fn play(_session: &mut crate::engine::session::Session) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window yet. Use --headless.")
}
