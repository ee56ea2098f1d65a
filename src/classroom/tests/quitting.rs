//! Looking around in a replay whose game quits.

use super::Folder;
use crate::engine::session::Session;
use crate::engine::simulation::GameInfo;
use crate::formats::arguments::Arguments;
use crate::{Frame, Game, Screen};

/// It quits in a frame of which the timeline keeps a snapshot.
#[derive(Clone)]
struct Quitter;

impl Game for Quitter {
    const TITLE: &str = "Quitter";

    fn new(_: &mut Frame) -> Self {
        Quitter
    }

    fn update(&mut self, frame: &mut Frame) {
        if frame.number() == 60 {
            frame.quit();
        }
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
fn seeking_stops_before_the_game_quits_however_often_it_is_tried() {
    let folder = Folder::new();
    let replay = folder.0.join("r.replay");
    std::fs::write(&replay, "replay 1\nend 100\n").unwrap();
    let words = vec!["--mute".into(), "--replay".into(), replay.into()];
    let arguments = Arguments::parse(words, &[]).unwrap();
    let game_info = GameInfo::of::<Quitter>();
    let mut session = Session::with_data_in(None, "quitter", game_info, arguments).unwrap();
    session.begin().unwrap();
    for _ in 0..2 {
        session.timeline.seek(100).unwrap();
        assert_eq!((session.timeline.frame(), session.is_over()), (59, false));
    }
}
