//! Clicks on the inspector's panel.

use super::{Folder, Tester};
use crate::Key;
use crate::classroom::action::{Action, Button};
use crate::classroom::view::View;
use crate::paint::bitmap::Bitmap;
use crate::platform::WindowEvent;

#[test]
fn clicks_alone_reach_every_value_of_a_list_that_does_not_fit() {
    let folder = Folder::new();
    let mut tester = Tester::new(&folder, "");
    tester.wait(1);
    tester.tap(&[Key::P, Key::Tab]);
    let mut view = View::new();
    let mut low_window = Bitmap::new(940, 240);
    let mut seen = Vec::new();
    for _ in 0..4 {
        let target = &mut low_window.as_target();
        let places = view.compose(&mut tester.session, &mut tester.tools, "", target);
        tester.tools.places = places.unwrap();
        for Button { place, action } in tester.tools.places.buttons.clone() {
            match action {
                Action::Plot(id) => seen.push(id.name),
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
