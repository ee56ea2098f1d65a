//! A quiz with typed answers. It shows the recipe for a quiz.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

/// Each question, and its answer.
const QUESTIONS: [(&str, &str); 4] = [
    ("Which planet is called the red planet?", "Mars"),
    ("How many legs has a spider?", "8"),
    (
        "Which big animal has a trunk, and two long teeth that are called tusks?",
        "elephant",
    ),
    ("Which river flows through Cairo?", "Nile"),
];

#[derive(Clone)]
struct Quiz {
    /// Those that are still to come. The first is on show.
    questions: Vec<(&'static str, &'static str)>,
    typed: String,
    news: String,
    score: i32,
}

impl Quiz {
    fn mark(&mut self, frame: &mut Frame) {
        let (_, answer) = self.questions.remove(0);
        if self.typed.trim().to_lowercase() == answer.to_lowercase() {
            self.score += 1;
            self.news = String::from("Right!");
            frame.play("coin");
        } else {
            self.news = format!("The answer was {answer}.");
            frame.play("hurt");
        }
        self.typed = String::new();
    }
}

impl Game for Quiz {
    const TITLE: &str = "Quiz";
    const CONTROLS: &[&str] = &["Type your answer, and press Enter"];

    fn new(frame: &mut Frame) -> Self {
        let mut questions = QUESTIONS.to_vec();
        frame.shuffle(&mut questions);
        Self {
            questions,
            typed: String::new(),
            news: String::new(),
            score: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if self.questions.is_empty() {
            if frame.pressed(Key::Enter) {
                frame.restart();
            }
            return;
        }

        self.typed += &frame.typed();
        if frame.pressed(Key::Backspace) {
            self.typed.pop();
        }
        if frame.pressed(Key::Enter) && !self.typed.is_empty() {
            self.mark(frame);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::DARK_BLUE);
        screen.text(format!("Score: {}", self.score), 60, 40, 28, Color::GOLD);
        screen.text(&self.news, 60, 500, 28, Color::SKY_BLUE);

        let area = Rect::new(60, 130, 680, 200);
        if let Some((question, _)) = self.questions.first() {
            screen.text_wrapped(question, area, 40, Color::WHITE);
            screen.outline(Rect::new(60, 360, 680, 70), 3, Color::GOLD);
            screen.text(format!("{}_", self.typed), 80, 375, 36, Color::GOLD);
        } else {
            screen.text_wrapped("That was all. Enter plays again.", area, 40, Color::WHITE);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("questions", self.questions.len());
        watch.value("typed", &self.typed);
        watch.value("score", self.score);
    }
}

fn main() {
    arcade::run::<Quiz>();
}
