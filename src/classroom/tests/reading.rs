//! Watched values that are long or many, and the replay for a question about a frame.

use super::{Folder, Tester};
use crate::classroom::action::Action;
use crate::engine::simulation::GameInfo;
use crate::platform::WindowEvent;
use crate::{Frame, Game, Key, Screen, Watch};

/// In frame 5, the last number of each list changes.
#[derive(Clone)]
struct Lists {
    long: Vec<u8>,
    huge: Vec<u8>,
}

impl Game for Lists {
    const TITLE: &str = "Lists";

    fn new(_: &mut Frame) -> Self {
        Lists {
            long: vec![0; 500],
            huge: vec![0; 5000],
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if frame.number() == 5 {
            self.long[499] = 7;
            self.huge[4999] = 7;
        }
    }

    fn draw(&self, _: &mut Screen) {}

    fn watch(&self, watch: &mut Watch) {
        watch.debug("long", &self.long);
        watch.debug("huge", &self.huge);
        for _ in 0..101 {
            watch.value("one", 1);
        }
    }
}

fn tester_of_lists(folder: &Folder, flags: &str) -> Tester {
    let mut tester = Tester::of(folder.session_of(GameInfo::of::<Lists>(), flags));
    tester.wait(9);
    tester
}

#[test]
fn a_kept_frame_holds_only_the_start_of_a_text_but_a_later_change_is_found() {
    let folder = Folder::new();
    let mut tester = tester_of_lists(&folder, "");
    let kept = &tester.session.timeline.row(9).unwrap().values[1].value;
    assert_eq!(kept.as_text().unwrap().len(), 100);
    tester.tap_with_ctrl(Key::O);
    tester.tap_with_ctrl(Key::O);
    tester.tap(&[Key::Backslash]);
    assert_eq!(
        (tester.tools.picked.unwrap().name, tester.frame()),
        ("huge", 4)
    );
}

#[test]
fn a_trace_holds_a_long_text_whole_and_marks_all_that_it_leaves_out() {
    let folder = Folder::new();
    tester_of_lists(&folder, "--trace t.csv")
        .session
        .save()
        .unwrap();
    let trace = folder.read("t.csv");
    let lines: Vec<&str> = trace.lines().collect();
    assert!(lines[0].ends_with(",one,values left out") && lines[1].ends_with(",1,3"));
    let cells = |frame: usize| -> Vec<&str> { lines[frame].split('"').collect() };
    assert_eq!(cells(5)[1], format!("[{}7]", "0, ".repeat(499)));
    let (start, mark) = cells(5)[3].split_once('…').unwrap();
    assert!(start.len() == 10_000 && mark.starts_with(" [15000 letters, code "));
    assert!(cells(4)[3] != cells(5)[3] && cells(5)[3] == cells(6)[3]);
}

#[test]
fn keys_the_wheel_and_the_track_scroll_an_open_text_to_its_end() {
    let folder = Folder::new();
    let mut tester = tester_of_lists(&folder, "");
    tester.tap_with_ctrl(Key::O);
    tester.tools.places = tester.compose((940, 600), None);
    let rows = tester.tools.reading.rows;
    tester.tap_with_ctrl(Key::Down);
    assert_eq!(tester.tools.reading.first_line, rows);
    tester.send(WindowEvent::Pointer(800, 300));
    tester.send(WindowEvent::Wheel(1));
    assert_eq!(tester.tools.reading.first_line, rows - 3);

    let mut buttons = tester.tools.places.buttons.iter();
    let track = buttons.find(|button| matches!(button.action, Action::DragText { .. }));
    let x = track.unwrap().place.center_x() as i32;
    tester.send(WindowEvent::Pointer(x, 300));
    tester.press(Key::MouseLeft);
    tester.send(WindowEvent::Pointer(x, 700));
    // A line for each number, and one for each bracket.
    assert_eq!(tester.tools.reading.first_line + rows, 502);
}

#[test]
fn the_replay_so_far_leads_to_the_frame_on_show() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    // Some of this input is too old to rewind, and some comes after the frame on show.
    for _ in 0..40 {
        tester.tap(&[Key::Space]);
        tester.wait(100);
    }
    tester.seek(3850);
    tester.session.timeline.retune(3800, "stir", 4.0).unwrap();
    let replay = tester.session.timeline.replay_so_far().unwrap();
    std::fs::write(folder.0.join("so_far.replay"), replay).unwrap();
    let mut again = Tester::new(&folder, "--replay so_far.replay");
    again.seek(9999);
    assert_eq!(again.row(), tester.row());
}
