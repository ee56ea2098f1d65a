//! Draw smileys with the left mouse button, and pop them with the right.

use arcade::{Color, Flag, Frame, Game, Key, Rect, Screen, Watch};

const WIDTH: i32 = 800;
const HEIGHT: i32 = 600;

#[derive(Clone)]
struct Smiley {
    x: i32,
    y: i32,
    size: i32,
    speed_x: i32,
    speed_y: i32,
}

impl Smiley {
    fn new(frame: &mut Frame, center_x: i32, center_y: i32) -> Self {
        let size = frame.random(10, 99);
        Self {
            // Near an edge, move the smiley so that all of it is in the window.
            x: (center_x - size / 2).clamp(0, WIDTH - size),
            y: (center_y - size / 2).clamp(0, HEIGHT - size),
            size,
            speed_x: frame.random(-5, 5),
            speed_y: frame.random(-5, 5),
        }
    }

    fn square(&self) -> Rect {
        Rect::new(self.x, self.y, self.size, self.size)
    }

    fn fly(&mut self) {
        self.x += self.speed_x;
        self.y += self.speed_y;

        // An edge turns only a smiley that is moving toward it.
        if (self.x <= 0 && self.speed_x < 0) || (self.x > WIDTH - self.size && self.speed_x > 0) {
            self.speed_x = -self.speed_x;
        }
        if (self.y <= 0 && self.speed_y < 0) || (self.y > HEIGHT - self.size && self.speed_y > 0) {
            self.speed_y = -self.speed_y;
        }
    }
}

#[derive(Clone)]
struct Pop {
    smileys: Vec<Smiley>,
    created: usize,
    popped: usize,
}

impl Pop {
    fn add_smiley(&mut self, frame: &mut Frame, x: i32, y: i32) {
        self.smileys.push(Smiley::new(frame, x, y));
        self.created += 1;
    }

    fn pop_smileys(&mut self, frame: &mut Frame, x: i32, y: i32) {
        let before = self.smileys.len();
        self.smileys
            .retain(|smiley| !smiley.square().contains(x, y));
        let gone = before - self.smileys.len();
        self.popped += gone;
        if gone > 0 {
            frame.play("pop");
        }
    }
}

impl Game for Pop {
    const TITLE: &str = "Pop a Smiley";
    const CONTROLS: &[&str] = &[
        "Left button: draw smileys",
        "Right button or Space: pop them",
        "Drop a file here: use your own picture or sound",
    ];
    const FLAGS: &[Flag] = &[
        Flag::picture("image", "smiley"),
        Flag::sound("sound", "pop"),
        Flag::number("sprites", 0, 200_000, "Start with N smileys"),
    ];

    fn new(frame: &mut Frame) -> Self {
        let mut game = Self {
            smileys: Vec::new(),
            created: 0,
            popped: 0,
        };
        for _ in 0..frame.number_flag("sprites") {
            let x = frame.random(0, WIDTH);
            let y = frame.random(0, HEIGHT);
            game.add_smiley(frame, x, y);
        }
        game
    }

    fn update(&mut self, frame: &mut Frame) {
        let x = frame.mouse_x() as i32;
        let y = frame.mouse_y() as i32;

        if frame.pressed(Key::MouseRight) || frame.pressed(Key::Space) {
            self.pop_smileys(frame, x, y);
        }
        for smiley in &mut self.smileys {
            smiley.fly();
        }
        // A quick click can be over before the frame starts, so `held` alone would miss it.
        if frame.held(Key::MouseLeft) || frame.pressed(Key::MouseLeft) {
            self.add_smiley(frame, x, y);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        for smiley in &self.smileys {
            screen.picture_fitted("smiley", smiley.square());
        }

        shade_top(screen);
        let mut message = format!("Bubbles created: {}", self.created);
        message += &format!(" - Bubbles popped: {}", self.popped);
        if self.created > 0 {
            let percent = 100.0 * self.popped as f64 / self.created as f64;
            message += &format!(" - Percent: {percent:.1}%");
        }
        screen.text_centered(message, WIDTH / 2, 10, 24, Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("created", self.created);
        watch.value("popped", self.popped);

        let newest = self.smileys.last();
        watch.value("newest_x", newest.map(|smiley| smiley.x));
        watch.value("newest_y", newest.map(|smiley| smiley.y));
        watch.value("newest_size", newest.map(|smiley| smiley.size));
        watch.value("newest_speed_x", newest.map(|smiley| smiley.speed_x));
        watch.value("newest_speed_y", newest.map(|smiley| smiley.speed_y));
        if let Some(smiley) = newest {
            watch.area("newest", smiley.square());
            watch.motion(smiley.x, smiley.y, smiley.speed_x, smiley.speed_y);
        }
    }
}

/// Darkens the top of the window, so that text can be read there with a smiley behind it.
fn shade_top(screen: &mut Screen) {
    screen.rect(Rect::new(0, 0, WIDTH, 48), Color::BLACK.with_alpha(190));
}

fn main() {
    arcade::run::<Pop>();
}
