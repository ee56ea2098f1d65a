//! A game that uses every public item that the second release added.

use arcade::{Color, Cutout, Files, Frame, Game, Key, Rect, Result, Screen, Vec2, Watch};

#[rustfmt::skip]
const KEYS: &[Key] = &[
    Key::LeftShift, Key::RightShift, Key::Shift, Key::Delete, Key::Insert, Key::Home, Key::End,
    Key::PageUp, Key::PageDown, Key::Quote, Key::Backquote, Key::Backslash,
    Key::Keypad0, Key::Keypad1, Key::Keypad2, Key::Keypad3, Key::Keypad4,
    Key::Keypad5, Key::Keypad6, Key::Keypad7, Key::Keypad8, Key::Keypad9,
    Key::KeypadPeriod, Key::KeypadPlus, Key::KeypadMinus, Key::KeypadTimes, Key::KeypadDivide,
];
#[rustfmt::skip]
const COLORS: &[Color] = &[
    Color::CYAN, Color::MAGENTA, Color::ORANGE, Color::GOLD, Color::PINK, Color::PURPLE,
    Color::BROWN, Color::SKY_BLUE, Color::DARK_BLUE, Color::DARK_GREEN,
    Color::LIGHT_GRAY, Color::GRAY, Color::DARK_GRAY,
];
const CUTOUTS: [Cutout; 3] = [Cutout::Never, Cutout::KeyColors, Cutout::AnyColor];
const PART: Rect = Rect::constant(0.0, 0.0, 4.0, 4.0);
const WIND: Vec2 = Vec2 { x: 0.5, y: -0.25 };

#[derive(Clone, Default)]
struct NewItems {
    coins: i32,
    name: String,
    note: String,
    jump: f64,
    place: Vec2,
    speed: Vec2,
    pointer: Vec2,
    wheel: i32,
    luck: f64,
    cards: Vec<i32>,
    keys: String,
    tiles: Vec<Vec<i32>>,
}

impl NewItems {
    fn fly(&mut self) {
        self.speed = Vec2::from_angle(30).rotated(self.wheel * 15).with_length(self.jump);
        self.speed += WIND;
        self.speed -= Vec2::from((1, 0.5));
        self.speed *= 3.0;
        self.speed /= 2.0;
        self.place = self.place + self.speed * 0.5 - 0.25 * -WIND / 2.0;
    }

    fn save(&self, frame: &mut Frame) {
        frame.save("coins", self.coins);
        frame.save("name", &self.name);
        frame.save("last note", "two\nlines, \"quoted\" # \\");
        frame.report_score("new_items", self.coins * 10);
        frame.end_run();
    }
}

impl Game for NewItems {
    const TITLE: &str = "New items";
    const WIDTH: i32 = 320;
    const HEIGHT: i32 = 240;
    const PIXEL_ART: bool = true;
    const WAITS_FOR_PLAYER: bool = false;
    const CLAIMED_KEYS: &[Key] = &[Key::Backslash];

    fn new(frame: &mut Frame) -> Self {
        Self {
            coins: frame.saved::<i32>("coins").unwrap_or(0),
            name: frame.saved("name").unwrap_or_default(),
            note: frame.saved("last note").unwrap_or_default(),
            place: Vec2::ZERO,
            cards: vec![1, 2, 3, 4, 5],
            ..Self::default()
        }
    }

    fn load(&mut self, files: &Files) -> Result<()> {
        self.tiles = files.text("tiles")?.grid()?;
        Ok(())
    }

    fn update(&mut self, frame: &mut Frame) {
        self.name += &frame.typed();
        self.wheel += frame.wheel();
        self.jump = frame.tune("jump height", 6.0, 1.0..=20.0);
        self.pointer = Vec2::new(frame.mouse_x(), frame.mouse_y());
        self.luck = frame.random_decimal(-1, 2.5);
        frame.shuffle(&mut self.cards);
        frame.set_volume(0.5);
        frame.set_music_volume(0.25);
        self.fly();

        self.keys.clear();
        for &key in KEYS {
            if frame.pressed(key) {
                self.keys += &format!("[{}]", key.name());
            }
        }
        if frame.pressed(Key::Up) {
            self.coins += 1;
        }
        if frame.pressed(Key::Enter) {
            self.save(frame);
        }
        if frame.pressed(Key::Left) {
            frame.restart();
        }
        if frame.pressed(Key::Down) {
            frame.quit();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for (index, &color) in COLORS.iter().enumerate() {
            screen.rect(Rect::new(index * 20, 0, 20, 20), color);
        }
        screen.set_camera(-10, -30.0);
        screen.polygon(&[(0, 0), (40, 0), (20, 30)], Color::GOLD);
        screen.polygon(&[WIND, Vec2::new(0, 60), Vec2::new(30, 60)], Color::PINK);
        screen.set_rotation(90);
        screen.set_tint(Color::CYAN.with_alpha(200));
        for (index, cutout) in CUTOUTS.into_iter().enumerate() {
            screen.set_cutout(cutout);
            screen.picture_part("sheet", PART, Rect::new(60 + index * 40, 0, 32, 32));
        }
        screen.set_camera(0, 0);
        let size = if screen.text_width("wide", 12) > 0.0 { 12 } else { 8 };
        screen.text_wrapped("short", Rect::new(0, 200, 300, 40), size, Color::GRAY);
        let best = screen.high_score("new_items");
        screen.set_title(format!("{} / {} / {best}", self.name, self.coins));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("coins", self.coins);
        watch.value("name", &self.name);
        watch.debug("note", &self.note);
        watch.value("jump", self.jump);
        watch.value("x", self.place.x);
        watch.value("y", self.place.y);
        watch.value("length", self.speed.length());
        watch.value("angle", self.speed.angle());
        watch.debug("pointer", &self.pointer);
        watch.value("wheel", self.wheel);
        watch.value("luck", self.luck);
        watch.debug("cards", &self.cards);
        watch.value("keys", &self.keys);
        watch.debug("tiles", &self.tiles);
    }
}

fn main() {
    arcade::run::<NewItems>();
}

#[cfg(test)]
mod tests {
    use super::NewItems;
    use arcade::{Key, Test, Vec2};

    #[test]
    fn a_test_gives_every_kind_of_input() {
        let mut test = Test::<NewItems>::new(1);
        test.game_mut().coins = 40;
        test.press(Key::Up);
        test.point_at(12, 34.0);
        test.type_text("Zoë");
        test.turn_wheel(-2);
        test.step(2);
        test.release(Key::Up);
        test.step(1);
        test.press(Key::Up);
        test.step(1);
        assert_eq!(test.frame(), 4);
        assert_eq!(test.game().coins, 42);
        assert_eq!(test.game().pointer, Vec2::new(12, 34));
        assert_eq!(test.game().name, "Zoë");
        assert_eq!(test.game().wheel, -2);
    }

    #[test]
    fn a_test_plays_on_from_a_replay_until_the_game_quits() {
        let mut test = Test::<NewItems>::after_replay("assets/new_items.replay");
        assert_eq!(test.game().coins, 4);
        assert_eq!(test.game().jump, 7.5);
        let last = test.frame() + 1;
        test.press(Key::Down);
        test.step(10);
        assert_eq!(test.frame(), last);
    }
}
