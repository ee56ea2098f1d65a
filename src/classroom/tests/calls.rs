//! Typing, saving and tuning at the keyboard, and when a game waits.

use super::{Desk, Folder};
use crate::Key;
use crate::classroom::changes::ValueId;
use crate::platform::WindowEvent;

impl Desk {
    fn typed(&self) -> &str {
        &self.session.timeline.now().world().input.typed
    }

    fn write(&mut self, key: Key, text: &str) {
        self.tap(&[key]);
        self.send(WindowEvent::Text(text.to_owned()));
    }

    pub fn slide(&mut self, share: Option<f64>) {
        let world = self.session.timeline.now().world();
        self.tools.tuning.slide(0, share, world);
        self.wait(1);
    }

    fn stir(&self) -> Option<f64> {
        self.session.timeline.now().world().input.tuned("stir")
    }
}

#[test]
fn the_tools_keys_type_their_letters_but_not_with_ctrl_or_in_a_pause() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "--record r.replay");
    desk.write(Key::T, "t");
    desk.press(Key::T);
    desk.wait(1);
    assert_eq!(desk.typed(), "");
    desk.write(Key::P, "p");
    desk.write(Key::H, "ㅗ");
    desk.write(Key::Period, ".\u{7}");
    desk.wait(1);
    assert_eq!((desk.typed(), desk.frame()), ("pㅗ.", 2));

    desk.send(WindowEvent::Down {
        key: Key::P,
        ctrl: true,
    });
    desk.write(Key::Period, ".");
    desk.wait(9);
    assert_eq!((desk.typed(), desk.frame()), ("", 3));
    desk.session.save().unwrap();
    assert!(!folder.read("r.replay").contains("press p"));
}

#[test]
fn edits_that_come_in_one_instant_reach_the_game_in_order() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "");
    desk.press(Key::T);
    desk.wait(1);
    desk.send(WindowEvent::Text("Viet".to_owned()));
    desk.tap(&[Key::Backspace]);
    desk.write(Key::Backspace, "ệt");
    let mut name = String::new();
    for _ in 0..4 {
        desk.wait(1);
        name += desk.typed();
        let input = &desk.session.timeline.now().world().input;
        if input.pressed.contains(&Key::Backspace) {
            name.pop();
        }
    }
    assert_eq!(name, "Việt");
}

#[test]
fn a_rewind_writes_no_save_and_live_play_after_it_does() {
    let folder = Folder::new();
    let points = || {
        folder
            .read("saves/blender.txt")
            .lines()
            .nth(1)
            .unwrap()
            .to_owned()
    };
    let play = |flags, after_rewind: &[Key]| {
        let mut desk = Desk::new(&folder, flags);
        for _ in 0..3 {
            desk.tap(&[Key::Space]);
            desk.wait(5);
        }
        desk.seek(0);
        desk.tap(after_rewind);
        desk.wait(1);
        desk.session.save().unwrap();
    };
    play("", &[Key::Period]);
    assert_eq!(points(), "saved points 3");
    play("--record r.replay", &[Key::P, Key::Space]);
    assert_eq!(points(), "saved points 4");
    assert!(folder.read("r.replay").contains("\nsaved points 3\n"));
    play("--replay r.replay", &[]);
    assert_eq!(points(), "saved points 4");
}

#[test]
fn a_slide_plays_the_last_seconds_again_and_can_be_undone() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "--seed 1");
    desk.wait(400);
    desk.tap(&[Key::Left]);
    desk.wait(100);
    let at_500 = desk.row();
    desk.seek(450);
    let at_450 = desk.row();

    desk.slide(Some(0.654_321));
    assert_eq!((desk.frame(), desk.stir()), (450, Some(6.5)));
    assert_ne!(desk.row(), at_450);
    desk.seek(271);
    assert_eq!(desk.stir(), Some(6.5));
    desk.seek(270);
    assert_eq!(desk.stir(), None);

    desk.seek(450);
    desk.slide(None);
    assert_eq!(desk.row(), at_450);
    desk.seek(500);
    assert_eq!(desk.row(), at_500);
}

#[test]
fn a_tuned_value_outlasts_a_rewind_and_sets_no_record() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "");
    desk.wait(400);
    desk.slide(Some(1.0));
    desk.seek(10);
    desk.tap(&[Key::P]);
    for key in [Key::Enter, Key::Space, Key::Enter] {
        desk.tap(&[key]);
        desk.wait(1);
        assert!(desk.stir() == Some(10.0) && desk.tools.tuning.ghost.is_none());
    }
    assert_eq!(desk.session.scores.best("blender"), 0);
}

#[test]
fn one_key_goes_back_to_the_last_life_lost_or_the_picked_change() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "");
    for key in [Key::L, Key::Space, Key::L, Key::Space] {
        desk.wait(9);
        desk.tap(&[key]);
        desk.wait(1);
    }
    for frame in [29, 9, 9] {
        desk.tap(&[Key::Backslash]);
        desk.wait(5);
        assert_eq!(desk.frame(), frame);
    }
    desk.seek(40);
    desk.tools.plotted = Some(ValueId::first_called("points"));
    for frame in [39, 19] {
        desk.send(WindowEvent::Down {
            key: Key::Z,
            ctrl: true,
        });
        assert_eq!(desk.frame(), frame);
    }
}

#[test]
fn a_game_waits_for_the_focus_and_the_first_key_unless_a_script_plays_it() {
    let folder = Folder::new();
    for (flags, frames) in [("", [0, 0, 5, 5, 10]), ("--frames 99", [5, 10, 15, 20, 25])] {
        let mut desk = Desk::new(&folder, flags);
        desk.session.blueprint.waits_for_player = true;
        let down = |key| WindowEvent::Down { key, ctrl: false };
        let events = [
            WindowEvent::Pointer(3, 4),
            down(Key::Tab),
            down(Key::Up),
            WindowEvent::Focus(false),
            WindowEvent::Focus(true),
        ];
        for (event, frame) in events.into_iter().zip(frames) {
            desk.send(event);
            desk.wait(5);
            assert_eq!(desk.frame(), frame, "{flags}");
        }
    }
}
