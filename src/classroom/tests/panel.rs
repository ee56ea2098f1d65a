//! Clicks on the inspector's panel.

use super::{Desk, Folder};
use crate::Key;
use crate::classroom::action::{Action, Button};
use crate::classroom::view::View;
use crate::paint::bitmap::Bitmap;
use crate::platform::WindowEvent;

#[test]
fn clicks_alone_reach_every_value_of_a_list_that_does_not_fit() {
    let folder = Folder::new();
    let mut desk = Desk::new(&folder, "");
    desk.wait(1);
    desk.tap(&[Key::P, Key::Tab]);
    let mut view = View::new();
    let mut low_window = Bitmap::new(940, 240);
    let mut seen = Vec::new();
    for _ in 0..4 {
        let sheet = &mut low_window.sheet();
        let places = view.compose(&mut desk.session, &mut desk.tools, "", sheet);
        desk.tools.places = places.unwrap();
        for Button { place, action } in desk.tools.places.buttons.clone() {
            match action {
                Action::Plot(id) => seen.push(id.name),
                Action::ShowValues(_) => {
                    let (x, y) = (place.center_x() as i32, place.center_y() as i32);
                    desk.send(WindowEvent::Pointer(x, y));
                    desk.tap(&[Key::MouseLeft]);
                }
                _ => {}
            }
        }
    }
    assert_eq!(seen, ["mix", "points", "lives", "mix"]);
}
