use super::{Folder, Tester};
use crate::platform::WindowEvent;
use std::path::Path;

/// What the game then looks like, and what the player is told.
fn drop_on(tester: &mut Tester, file: &str) -> (Vec<u32>, String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    tester.send(WindowEvent::Dropped(path));
    tester.session.draw().unwrap();
    (
        tester.session.picture.pixels.clone(),
        tester.tools.toast.take().unwrap().text,
    )
}

#[test]
fn a_dropped_picture_replaces_the_games_and_anything_else_is_explained() {
    let mut tester = Tester::new(&Folder::new(), "");
    let (smiley, message) = drop_on(&mut tester, "assets");
    assert!(message.contains("is a folder"), "{message}");

    let (jet, message) = drop_on(&mut tester, "assets/pictures/jet.png");
    assert_eq!(message, "The game now uses jet.png.");
    assert!(jet != smiley);

    let (after, message) = drop_on(&mut tester, "Cargo.toml");
    assert!(message.contains("Cargo.toml") && after == jet, "{message}");
}
