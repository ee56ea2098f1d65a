//! The inspector's panel: what it shows, and the room that it leaves.

use super::{Folder, Tester};
use crate::Key;
use crate::classroom::action::{Action, Button};
use crate::classroom::notice::Notice;
use crate::classroom::tools::Places;
use crate::classroom::view::View;
use crate::paint::bitmap::Bitmap;
use crate::platform::{Page, WindowEvent};

#[test]
fn clicks_alone_reach_every_value_of_a_list_that_does_not_fit() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.wait(1);
    tester.tap(&[Key::P, Key::Tab]);
    let mut view = View::new();
    let mut low_window = Bitmap::new(940, 135);
    let mut seen = Vec::new();
    for _ in 0..4 {
        let target = &mut low_window.as_target();
        let places = view.compose(
            &mut tester.session,
            &mut tester.tools,
            Notice::default(),
            None,
            target,
        );
        tester.tools.places = places.unwrap();
        for Button { place, action } in tester.tools.places.buttons.clone() {
            match action {
                Action::Pick(id) => seen.push(id.name),
                Action::ShowValues(_) => {
                    let x = place.center_x() as i32;
                    let y = place.center_y() as i32;
                    tester.send(WindowEvent::Pointer(x, y));
                    tester.tap(&[Key::MouseLeft]);
                }
                _ => {}
            }
        }
    }
    assert_eq!(seen, ["mix", "points", "lives", "mix"]);
}

const ABOUT_LIVES: Notice = Notice {
    words: "The check stopped here.",
    value: Some("lives"),
};

impl Tester {
    pub(super) fn compose(
        &mut self,
        (width, height): (usize, usize),
        page: Option<Page>,
    ) -> Places {
        let mut window = Bitmap::new(width, height);
        let Tester { session, tools } = self;
        let places =
            View::new().compose(session, tools, ABOUT_LIVES, page, &mut window.as_target());
        places.unwrap()
    }
}

fn values_in(places: &Places) -> Vec<&'static str> {
    let mut names = Vec::new();
    for button in &places.buttons {
        if let Action::Pick(id) = button.action {
            names.push(id.name);
        }
    }
    names
}

#[test]
fn the_value_that_a_notice_names_is_in_sight_until_the_player_scrolls() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.wait(1);
    tester.tap(&[Key::P, Key::Tab]);
    tester.tools.places = tester.compose((940, 135), None);
    assert_eq!(values_in(&tester.tools.places), ["lives"]);
    tester.send(WindowEvent::Pointer(900, 20));
    tester.send(WindowEvent::Wheel(2));
    assert_eq!(values_in(&tester.compose((940, 135), None)), ["mix"]);
}

#[test]
fn in_a_low_frame_of_a_page_the_game_keeps_480_pixels_and_has_no_second_timeline() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.wait(1);
    tester.tap(&[Key::P]);
    let frames = [
        (720.0, 377.0, (0.0, 0.0)),
        (720.0, 361.0, (0.0, 0.0)),
        (700.0, 365.0, (210.0, 84.0)),
    ];
    for (width, height, covered_corner) in frames {
        for pixel_ratio in [1.0, 1.25, 2.0] {
            let page = Page {
                pixel_ratio,
                covered_corner,
                is_touched: false,
            };
            let size = (
                (width * pixel_ratio) as usize,
                (height * pixel_ratio) as usize,
            );
            for inspector in [false, true] {
                tester.tools.inspector = inspector;
                let places = tester.compose(size, Some(page));
                assert!(
                    places.game.width >= 480.0 * pixel_ratio,
                    "{size:?} {:?}",
                    places.game
                );
                assert_eq!(values_in(&places).contains(&"lives"), inspector);
                let is_control =
                    |button: &Button| matches!(button.action, Action::Drag { .. } | Action::Pause);
                assert!(!places.buttons.iter().any(is_control));
            }
        }
    }
}
