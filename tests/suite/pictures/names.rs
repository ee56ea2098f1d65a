//! A file is found by its name as people on any system write it.

use super::canvas::Canvas;
use crate::media::fixture;

#[test]
fn accents_and_backslashes_may_be_written_either_way() {
    let joined = "z\u{e9}bre 한";
    let apart = "ze\u{301}bre \u{1112}\u{1161}\u{11ab}";
    for (saved, asked) in [(joined, apart), (apart, joined)] {
        let canvas = Canvas::with(&[(&format!("{saved}/{saved}.png"), &fixture("quarters.png"))]);
        canvas
            .scratch
            .write(&format!("art/{saved}.png"), fixture("quarters.png"));
        let names = ["@/@", r"@\@.png", r"assets\@\@.PNG", r"art\@.png"];
        let scene = names.map(|name| format!("picture 0 0|{};", name.replace('@', asked)));
        assert_eq!(canvas.draw(&scene.concat()).lines("picture").len(), 4);
    }
}

#[test]
fn a_missing_picture_names_the_folders_that_were_searched() {
    let canvas = Canvas::with(&[]);
    let folder = canvas.scratch.path("assets").join("art");
    let ran = canvas.run("picture 0 0|art/hero", "look\n");
    let folder = folder
        .strip_prefix(canvas.scratch.0.parent().unwrap())
        .unwrap();
    ran.failed(1, &["no picture", "hero", &folder.display().to_string()]);
}
