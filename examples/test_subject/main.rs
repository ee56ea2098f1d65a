//! A game that misbehaves on request. The tests use it to see how the library copes.

mod diary;

use arcade::{Color, Flag, Frame, Game, Key, Rect, Screen, Watch};

const ODD_NUMBERS: [f64; 10] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    -1e12,
    -5.0,
    0.0,
    0.3,
    30.0,
    1e7,
];

/// It does what the last key asked for.
#[derive(Clone)]
struct Subject {
    key: Option<Key>,
    list: Vec<i32>,
    odd: [f64; 5],
}

impl Game for Subject {
    const TITLE: &str = "Test\0 subject";
    const WIDTH: i32 = 200;
    const HEIGHT: i32 = 150;
    const CLAIMED_KEYS: &[Key] = &[Key::P];
    const FLAGS: &[Flag] = &[
        Flag::switch("early", "Panic in new"),
        Flag::switch("blank", "Panic in the first draw"),
    ];

    fn new(frame: &mut Frame) -> Self {
        assert!(!frame.switch_flag("early"), "too early");
        Self {
            key: if frame.switch_flag("blank") {
                Some(Key::D)
            } else {
                None
            },
            list: vec![1, 2, 3],
            odd: [0.0; 5],
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.key = frame.presses().pop().or(self.key);
        self.odd = self.odd.map(|_| frame.pick(&ODD_NUMBERS).unwrap_or(0.0));
        match self.key {
            Some(Key::U) => self.list[frame.random(3, 9) as usize] = 0,
            Some(Key::S) => frame.play("pip"),
            Some(Key::M) => {
                for sound in ["pop", "coin", "hit"] {
                    frame.play(sound);
                }
            }
            Some(Key::R) => self.list[0] = use_stack(i32::MAX),
            // Almost 6 MB, which is more than Windows gives a program unasked.
            Some(Key::A) => self.list[0] = use_stack(90),
            Some(Key::L) => loop {
                std::thread::sleep(std::time::Duration::from_millis(10));
            },
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let [a, b, c, d, e] = self.odd;
        match self.key {
            Some(Key::D) => panic!("cannot draw"),
            Some(Key::E) => loop {
                screen.rect(Rect::default(), Color::RED);
            },
            Some(Key::N) => screen.picture("smily", 0, 0),
            Some(Key::O) => {
                let rect = Rect::new(a, b, c, d);
                screen.set_mirrored(e > 0.0);
                screen.rect(rect, Color::RED);
                screen.outline(rect, e, Color::RED);
                screen.circle(a, b, c, Color::RED);
                screen.line((a, b), (c, d), e, Color::RED);
                screen.picture("smiley", a, b);
                screen.picture_centered("smiley", rect);
                screen.picture_fitted("smiley", rect);
                screen.text_centered("odd\nnumbers", a, b, c, Color::RED);
            }
            Some(Key::T) => {
                screen.set_title("a\0b");
                for text in ["", "\n\n", "\0", "\u{200b}", &"long ".repeat(100_000)] {
                    screen.text(text, 0, 120, 20, Color::BLUE);
                }
                screen.text("o\0ne\r\ntwo", 0, 0, 20, Color::WHITE);
            }
            Some(Key::V) => screen.text("Ếch Việt ở đây", 0, 20, 24, Color::WHITE),
            // The same words, with each mark as a character of its own.
            Some(Key::W) => screen.text(
                "E\u{302}\u{301}ch Vie\u{323}\u{302}t o\u{31b}\u{309} đa\u{302}y",
                0,
                20,
                24,
                Color::WHITE,
            ),
            Some(Key::F) => {
                screen.text("iiii", 0, 0, 20, Color::WHITE);
                screen.set_font("mine");
                screen.text("iiii", 0, 50, 20, Color::WHITE);
            }
            _ => {}
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("key", self.key.map(Key::name));
        watch.value("odd", self.odd[0]);
        watch.value("text", "=1+1");
        if self.key == Some(Key::X) {
            watch.value("twin", 1);
            watch.value("twin", self.odd[0] > 0.0);
        }
        if self.key == Some(Key::O) {
            let [a, b, c, d, _] = self.odd;
            watch.area("odd", Rect::new(a, b, c, d));
            watch.motion(a, b, c, d);
        }
    }
}

/// Takes 64 KB of stack for each level.
fn use_stack(levels: i32) -> i32 {
    let mut array = [0_u8; 65_536];
    std::hint::black_box(&mut array);
    let below = if levels > 0 { use_stack(levels - 1) } else { 0 };
    below + i32::from(array[0])
}

fn main() {
    // Two games in one program cost the tests only one build.
    if std::path::Path::new("be-a-diary").exists() {
        arcade::run::<diary::Diary>();
    } else {
        arcade::run::<Subject>();
    }
}
