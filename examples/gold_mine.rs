//! Click for gold, and hire miners. It shows the recipe for saving.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const CHEST: Rect = Rect::constant(300.0, 150.0, 200.0, 200.0);
const BUTTON: Rect = Rect::constant(200.0, 420.0, 400.0, 70.0);

#[derive(Clone)]
struct GoldMine {
    gold: i32,
    miners: i32,
}

impl GoldMine {
    fn price(&self) -> i32 {
        10 * (self.miners + 1)
    }
}

fn is_clicked(rect: Rect, frame: &Frame) -> bool {
    frame.pressed(Key::MouseLeft) && rect.contains(frame.mouse_x(), frame.mouse_y())
}

impl Game for GoldMine {
    const TITLE: &str = "Gold Mine";
    const CONTROLS: &[&str] = &["Click the chest: gold", "Delete: start from nothing"];

    fn new(frame: &mut Frame) -> Self {
        Self {
            gold: frame.saved::<i32>("gold").unwrap_or(0),
            miners: frame.saved::<i32>("miners").unwrap_or(0),
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if is_clicked(CHEST, frame) {
            self.gold += 1;
            frame.play("coin");
        }
        if is_clicked(BUTTON, frame) && self.gold >= self.price() {
            self.gold -= self.price();
            self.miners += 1;
            frame.play("unlock");
        }
        if frame.number() % 60 == 0 {
            self.gold += self.miners;
        }
        if frame.pressed(Key::Delete) {
            self.gold = 0;
            self.miners = 0;
        }

        frame.save("gold", self.gold);
        frame.save("miners", self.miners);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::DARK_BLUE);
        let news = format!("Gold: {}    Miners: {}", self.gold, self.miners);
        screen.text_centered(news, 400, 50, 40, Color::GOLD);
        screen.picture_fitted("treasure", CHEST);
        screen.rect(BUTTON, Color::DARK_GREEN);
        let offer = format!("Hire a miner: {} gold", self.price());
        screen.text_centered(offer, 400, 438, 28, Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("gold", self.gold);
        watch.value("miners", self.miners);
    }
}

fn main() {
    arcade::run::<GoldMine>();
}
