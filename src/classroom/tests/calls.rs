//! Typing, saving and tuning at the keyboard, and when a game waits.

use super::{Folder, Tester};
use crate::Key;
use crate::classroom::changes::ValueId;
use crate::platform::WindowEvent;

impl Tester {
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
    let mut tester = Tester::new(&folder, "--record r.replay");
    tester.write(Key::T, "t");
    tester.press(Key::T);
    tester.wait(1);
    assert_eq!(tester.typed(), "");
    tester.write(Key::P, "p");
    tester.write(Key::H, "ㅗ");
    tester.write(Key::Period, ".\u{7}");
    tester.wait(1);
    assert_eq!((tester.typed(), tester.frame()), ("pㅗ.", 2));

    tester.send(WindowEvent::Down {
        key: Key::P,
        ctrl: true,
    });
    tester.write(Key::Period, ".");
    tester.wait(9);
    assert_eq!((tester.typed(), tester.frame()), ("", 3));
    tester.session.save().unwrap();
    assert!(!folder.read("r.replay").contains("press p"));
}

#[test]
fn edits_that_come_in_one_instant_reach_the_game_in_order() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.press(Key::T);
    tester.wait(1);
    tester.send(WindowEvent::Text("Viet".to_owned()));
    tester.tap(&[Key::Backspace]);
    tester.write(Key::Backspace, "ệt");
    let mut name = String::new();
    for _ in 0..4 {
        tester.wait(1);
        name += tester.typed();
        let input = &tester.session.timeline.now().world().input;
        if input.pressed.contains(&Key::Backspace) {
            name.pop();
        }
    }
    assert_eq!(name, "Việt");
}

#[test]
fn neither_a_rewind_nor_the_play_after_it_writes_a_save() {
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
        let mut tester = Tester::new(&folder, flags);
        for _ in 0..3 {
            tester.tap(&[Key::Space]);
            tester.wait(5);
        }
        tester.seek(0);
        tester.tap(after_rewind);
        tester.wait(1);
        tester.session.save().unwrap();
    };
    play("", &[Key::Period]);
    assert_eq!(points(), "saved points 3");
    play("--record r.replay", &[Key::P, Key::Space]);
    assert_eq!(points(), "saved points 6");
    assert!(folder.read("r.replay").contains("\nsaved points 3\n"));
    play("--replay r.replay", &[]);
    assert_eq!(points(), "saved points 6");
}

#[test]
fn what_the_tools_helped_to_save_never_reaches_the_disk() {
    let cases: [(&[Key], &str); 7] = [
        (&[Key::P, Key::P], "2"),
        (&[Key::Comma, Key::P], "1"),
        (&[Key::LeftBracket], "1"),
        // The game asks for a name after the run's end.
        (&[Key::Comma, Key::P, Key::Enter], "1"),
        (&[Key::Comma, Key::P, Key::R], "2"),
        (&[Key::Comma, Key::P, Key::Space, Key::R], "1"),
        (&[Key::Comma, Key::P, Key::Space, Key::R, Key::R], "1"),
    ];
    for (keys, points) in cases {
        let folder = Folder::new();
        let mut tester = Tester::new(&folder, "");
        for key in [&[Key::Space], keys, &[Key::Space]].concat() {
            tester.tap(&[key]);
            tester.wait(8);
        }
        tester.session.save().unwrap();
        let line = format!("saved points {points}\n");
        assert!(folder.read("saves/blender.txt").contains(&line), "{keys:?}");
        if points == "1" {
            assert!(tester.tools.toast.unwrap().text.contains("saves nothing"));
        }
    }
}

#[test]
fn escape_puts_the_help_away_and_only_then_quits() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.tap(&[Key::H, Key::Escape]);
    assert!(!tester.tools.help && !tester.tools.quit);
    tester.tap(&[Key::Escape]);
    assert!(tester.tools.quit);
}

#[test]
fn a_slide_plays_the_last_seconds_again_and_can_be_undone() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "--seed 1");
    tester.wait(400);
    tester.tap(&[Key::Left]);
    tester.wait(100);
    let at_500 = tester.row();
    tester.seek(450);
    let at_450 = tester.row();

    tester.slide(Some(0.654_321));
    assert_eq!((tester.frame(), tester.stir()), (450, Some(6.5)));
    assert_ne!(tester.row(), at_450);
    tester.seek(271);
    assert_eq!(tester.stir(), Some(6.5));
    tester.seek(270);
    assert_eq!(tester.stir(), None);

    tester.seek(450);
    tester.slide(None);
    assert_eq!(tester.row(), at_450);
    tester.seek(500);
    assert_eq!(tester.row(), at_500);
}

#[test]
fn a_tuned_value_outlasts_a_rewind_and_sets_no_record() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.wait(400);
    tester.slide(Some(1.0));
    tester.seek(10);
    tester.tap(&[Key::P]);
    for key in [Key::Enter, Key::Space, Key::Enter] {
        tester.tap(&[key]);
        tester.wait(1);
        assert!(tester.stir() == Some(10.0) && tester.tools.tuning.old_trails.is_none());
    }
    assert_eq!(tester.session.scores.best("blender"), 0);
    tester.session.save().unwrap();
    assert!(!folder.0.join("saves/blender.txt").exists());
}

#[test]
fn one_key_goes_back_to_the_last_life_lost_or_the_picked_change() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    for key in [Key::L, Key::Space, Key::L, Key::Space] {
        tester.wait(9);
        tester.tap(&[key]);
        tester.wait(1);
    }
    for frame in [29, 9, 9] {
        tester.tap(&[Key::Backslash]);
        tester.wait(5);
        assert_eq!(tester.frame(), frame);
    }
    tester.seek(40);
    tester.tools.picked = Some(ValueId::first_called("points"));
    for frame in [39, 19] {
        tester.tap_with_ctrl(Key::Z);
        assert_eq!(tester.frame(), frame);
    }
}

#[test]
fn a_game_waits_for_the_focus_and_the_first_key_unless_a_script_plays_it() {
    let folder = Folder::new();
    for (flags, frames) in [("", [0, 0, 5, 5, 10]), ("--frames 99", [5, 10, 15, 20, 25])] {
        let mut tester = Tester::new(&folder, flags);
        tester.session.game_info.waits_for_player = true;
        let down = |key| WindowEvent::Down { key, ctrl: false };
        let events = [
            WindowEvent::Pointer(3, 4),
            down(Key::Tab),
            down(Key::Up),
            WindowEvent::Focus(false),
            WindowEvent::Focus(true),
        ];
        for (event, frame) in events.into_iter().zip(frames) {
            tester.send(event);
            tester.wait(5);
            assert_eq!(tester.frame(), frame, "{flags}");
        }
    }
}
