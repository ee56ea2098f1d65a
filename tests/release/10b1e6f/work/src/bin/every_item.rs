//! A game that uses every public item of the first release.

use arcade::{
    Color, Context, Files, Flag, Frame, Game, Key, Number, Rect, Result, Screen, TextFile, Watch,
    Watchable, bail,
};
use std::collections::HashSet;

#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        Left, Right, Up, Down, Space, Enter, Backspace, Shift, Minus, Equals, Slash, Semicolon,
        Escape, Tab, Comma, Period, LeftBracket, RightBracket, MouseLeft, MouseRight, MouseMiddle,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    ]
};
const COLORS: [Color; 6] = [
    Color::BLACK,
    Color::WHITE,
    Color::RED,
    Color::GREEN,
    Color::BLUE,
    Color::YELLOW,
];
const MIST: Color = Color::rgb(10, 20, 30).with_alpha(40);
const BOX: Rect = Rect { x: 10.0, y: 20.0, width: 30.0, height: 40.0 };

#[derive(Clone, Debug, Default)]
struct Everything {
    number: i32,
    keys: String,
    pointer: (f64, f64),
    luck: (i32, bool, Option<char>),
    flags: (bool, i32),
    level: String,
}

fn square(side: impl Number) -> Rect {
    Rect::new(side, &side, side, side)
}

fn show(watch: &mut Watch, name: &'static str, value: impl Watchable) {
    watch.value(name, value);
}

impl Game for Everything {
    const TITLE: &str = "Everything";
    const WIDTH: i32 = 320;
    const HEIGHT: i32 = 240;
    const CONTROLS: &[&str] = &["P: nothing"];
    const FLAGS: &[Flag] = &[
        Flag::switch("wrap", "A switch"),
        Flag::number("apples", 1, 10, "A number"),
        Flag::text_file("level", "A file"),
        Flag::picture("image", "smiley"),
        Flag::sound("sound", "pop"),
    ];
    const CLAIMED_KEYS: &[Key] = &[Key::P];

    fn new(frame: &mut Frame) -> Self {
        let flags = (frame.switch_flag("wrap"), frame.number_flag("apples"));
        Self { flags, ..Self::default() }
    }

    fn load(&mut self, files: &Files) -> Result<()> {
        let file: TextFile = match files.chosen("level") {
            Some(file) => file.clone(),
            None => files.text("cave")?,
        };
        if file.name.is_empty() {
            bail!("{file:?} has no name");
        }
        self.level = file.text.lines().next().context("it is empty")?.to_owned();
        Ok(())
    }

    fn update(&mut self, frame: &mut Frame) {
        self.number = frame.number();
        self.keys.clear();
        for &key in KEYS {
            for (mark, is_so) in [('=', frame.held(key)), ('+', frame.pressed(key)), ('-', frame.released(key))] {
                if is_so {
                    self.keys += &format!("{}{mark}", key.name());
                }
            }
        }
        let presses: Vec<Key> = frame.presses();
        self.keys += &presses.into_iter().collect::<HashSet<_>>().len().to_string();
        self.pointer = (frame.mouse_x(), frame.mouse_y());
        self.luck = (frame.random(1, 100), frame.chance(0.5), frame.pick(&['a', 'b', 'c']));
        match self.number {
            1 => frame.play_music("snake_music"),
            2 => frame.play("pop"),
            3 => frame.stop_music(),
            4 => frame.report_score("every_item", 7),
            _ => frame.end_run(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(COLORS[4]);
        screen.rect(BOX, Color { red: 1, green: 2, blue: 3, alpha: 4 });
        screen.outline(BOX.grow(2), 1, MIST);
        screen.circle(50_u8, 60_i64, 7.5_f32, COLORS[2]);
        screen.line((0, 1.5), (100_usize, 2), 3, COLORS[3]);
        screen.picture("smiley", 5, 6);
        screen.set_mirrored(true);
        screen.picture_centered("smiley", square(100_i16));
        screen.picture_fitted("smiley", square(50_u32).shrink(5));
        screen.set_font("sans");
        screen.text("left", 0, 200, 12, COLORS[1]);
        screen.text_centered(12, 160, 200, 12, COLORS[5]);
        screen.text_right(String::from("right"), 320, 200, 12, COLORS[0]);
        screen.set_title(format!("Best: {}", screen.high_score("every_item")));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("number", self.number);
        watch.value("keys", &self.keys);
        watch.value("pointer", self.pointer.0 + self.pointer.1 / 1000.0);
        watch.value("random", self.luck.0);
        watch.value("chance", self.luck.1);
        watch.value("pick", self.luck.2);
        watch.value("level", self.level.as_str());
        watch.debug("flags", &self.flags);
        let edges = [BOX.right(), BOX.bottom(), BOX.center_x(), BOX.center_y()];
        show(watch, "edges", format!("{edges:?}"));
        let beside = Rect { x: 40.0, ..BOX };
        let facts = [BOX.contains(10, 20), BOX.overlaps(beside), BOX.touches(beside), BOX == Rect::default()];
        watch.debug("boxes", &facts);
        watch.value("colors", COLORS.into_iter().chain([MIST]).collect::<HashSet<_>>().len());
        watch.area("box", BOX);
        watch.motion(1, 2.0, 3_u64, -4_isize);
    }
}

fn main() {
    arcade::run::<Everything>();
}
