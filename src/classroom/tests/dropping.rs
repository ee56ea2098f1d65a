use super::{Desk, Folder};
use crate::platform::WindowEvent;
use std::path::Path;

/// What the game then looks like, and what the player is told.
fn drop_on(desk: &mut Desk, file: &str) -> (Vec<u32>, String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    desk.send(WindowEvent::Dropped(path));
    desk.session.draw().unwrap();
    (
        desk.session.picture.pixels.clone(),
        desk.tools.toast.take().unwrap().text,
    )
}

#[test]
fn a_dropped_picture_replaces_the_games_and_anything_else_is_explained() {
    let mut desk = Desk::new(&Folder::new(), "");
    let (smiley, message) = drop_on(&mut desk, "assets");
    assert!(message.contains("is a folder"), "{message}");

    let (jet, message) = drop_on(&mut desk, "assets/pictures/jet.png");
    assert_eq!(message, "The game now uses jet.png.");
    assert!(jet != smiley);

    let (after, message) = drop_on(&mut desk, "Cargo.toml");
    assert!(message.contains("Cargo.toml") && after == jet, "{message}");
}
