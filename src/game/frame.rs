use super::flag::Choice;
use super::world::{Effects, Score, World};
use crate::values::key::Key;
use crate::values::limits::SOUNDS_PER_FRAME;
use crate::values::message::message;
use crate::values::number::Number;
use crate::values::vec2::Vec2;

/// Your game's link to the world for one update: keys, mouse, random numbers and sound.
///
/// A call that asks about a controller's button, such as `pressed(Key::ButtonB)`, panics unless
/// that button is in the game's [`CLAIMED_KEYS`](crate::Game::CLAIMED_KEYS).
pub struct Frame {
    pub(crate) world: World,
    pub(crate) effects: Effects,
    pub(crate) claimed_keys: &'static [Key],
}

impl Frame {
    /// Which frame this is. The first update is frame 1, and 60 frames are one second.
    pub fn number(&self) -> i32 {
        self.world.number as i32
    }

    /// Is this key or mouse button down now? Use it for walking.
    #[track_caller]
    pub fn held(&self, key: Key) -> bool {
        self.check_claim(key);
        self.world.input.frames_held(key).is_some()
    }

    /// Did this key or mouse button go down in this frame? Use it for jumping and shooting.
    #[track_caller]
    pub fn pressed(&self, key: Key) -> bool {
        self.check_claim(key);
        key.is_among(&self.world.input.pressed)
    }

    /// Like [`pressed`](Frame::pressed), but true again and again while the key stays down: after
    /// 15 frames, and then in every 4th frame. Use it for menus, and for moving square by square.
    #[track_caller]
    pub fn repeated(&self, key: Key) -> bool {
        self.pressed(key) || self.world.input.repeats(key)
    }

    /// Did this key or mouse button come up in this frame?
    #[track_caller]
    pub fn released(&self, key: Key) -> bool {
        self.check_claim(key);
        key.is_among(&self.world.input.released)
    }

    /// The answer about a button that is not claimed would be "no" for ever.
    #[track_caller]
    fn check_claim(&self, key: Key) {
        if key.is_of_controller() && !self.claimed_keys.contains(&key) {
            key.needs_claim().panic();
        }
    }

    /// Every key that went down in this frame, in the order that they did. A Shift key is there
    /// twice: as `LeftShift` or `RightShift`, and then as `Shift`.
    pub fn presses(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for key in &self.world.input.pressed {
            keys.push(*key);
            if let Some(other) = key.also() {
                keys.push(other);
            }
        }
        keys
    }

    /// How far the mouse pointer is from the left edge, in the game's own whole pixels.
    pub fn mouse_x(&self) -> f64 {
        f64::from(self.world.input.pointer.0)
    }

    /// How far the mouse pointer is from the top edge, in the game's own whole pixels.
    pub fn mouse_y(&self) -> f64 {
        f64::from(self.world.input.pointer.1)
    }

    /// Where the mouse pointer is: [`mouse_x`](Frame::mouse_x) and [`mouse_y`](Frame::mouse_y)
    /// together. `(frame.mouse() - self.ship).angle()` aims at it.
    pub fn mouse(&self) -> Vec2 {
        Vec2::new(self.mouse_x(), self.mouse_y())
    }

    /// How many notches the mouse's wheel turned in this frame. Up is positive, down is negative.
    pub fn wheel(&self) -> i32 {
        self.world.asked_for.reads_wheel.set(true);
        self.world.input.wheel
    }

    /// The text that the player typed in this frame, in their own language. It is often empty.
    ///
    /// ```
    /// # use arcade::Key;
    /// # fn update(name: &mut String, frame: &mut arcade::Frame) {
    /// *name += &frame.typed();
    /// if frame.pressed(Key::Backspace) {
    ///     name.pop();
    /// }
    /// # }
    /// ```
    ///
    /// Calling it is how a game says that it wants text, so call it in every frame while you do,
    /// and only then. For that time, keys such as H and P type their letters, and work the
    /// classroom tools only with Ctrl.
    pub fn typed(&self) -> String {
        self.world.wants_text.set(true);
        self.world.input.typed.clone()
    }

    /// A random whole number from `low` to `high`. Both can come up: `random(1, 6)` rolls a die.
    ///
    /// # Panics
    /// If `low` is more than `high`.
    #[track_caller]
    pub fn random(&mut self, low: i32, high: i32) -> i32 {
        if low > high {
            let mut problem = message!(
                "random({low}, {high}) needs the smaller number first.",
                low,
                high
            );
            // This is what `len() as i32 - 1` gives.
            if (low, high) == (0, -1) {
                problem = problem.and(message!("Is your list empty? Then use frame.pick."));
            }

            problem.panic();
        }
        let count = u64::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(self.world.random.below(count) as u32)
    }

    /// A random number with a decimal point, from `low` to `high`: `random_decimal(0.5, 2.0)`.
    ///
    /// # Panics
    /// If `low` is more than `high`.
    #[track_caller]
    pub fn random_decimal(&mut self, low: impl Number, high: impl Number) -> f64 {
        let low = low.to_f64();
        let high = high.to_f64();
        if low > high || low.is_nan() || high.is_nan() {
            let problem = message!(
                "random_decimal({low}, {high}) needs the smaller number first.",
                low,
                high
            );
            problem.panic();
        }
        (low + self.world.random.fraction() * (high - low)).min(high)
    }

    /// True by chance: `chance(0.25)` is true one time in four.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.world.random.fraction() < probability
    }

    /// A copy of a random item of the list, or `None` if the list is empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        let index = self.world.random.below(items.len() as u64);
        items.get(index as usize).cloned()
    }

    /// Puts the items of a list in a random order: `frame.shuffle(&mut self.cards)`.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.world.random.below(last as u64 + 1) as usize);
        }
    }

    /// Plays a sound once: a built-in one such as `"pop"`, or a file in your `assets` folder.
    pub fn play(&mut self, sound: &str) {
        if self.effects.sounds.len() < SOUNDS_PER_FRAME {
            self.effects.sounds.push(sound.to_owned());
        }
    }

    /// Plays a sound round and round, in place of any other music. If it is already playing, it
    /// just goes on, so you can call this in every frame.
    pub fn play_music(&mut self, sound: &str) {
        if self.world.music.as_deref() != Some(sound) {
            self.world.music = Some(sound.to_owned());
        }
    }

    /// Stops the music.
    pub fn stop_music(&mut self) {
        self.world.music = None;
    }

    /// How loud the sounds of [`play`](Frame::play) are from now on: 0.0 is silent, 1.0 is full.
    pub fn set_volume(&mut self, volume: impl Number) {
        self.world.volume = loudness(volume.to_f64());
    }

    /// How loud the music is from now on: 0.0 is silent, 1.0 is full.
    pub fn set_music_volume(&mut self, volume: impl Number) {
        self.world.music_volume = loudness(volume.to_f64());
    }

    /// Starts a new game when this update ends: `new` runs again, and then `load`, with the files
    /// as it first read them. Saved values, the music and the frame's number go on as they are.
    /// It ends the run, as [`end_run`](Frame::end_run) does.
    pub fn restart(&mut self) {
        self.effects.restart = true;
        self.end_run();
    }

    /// Ends the game when this update ends, as Esc does.
    pub fn quit(&mut self) {
        self.world.has_quit = true;
    }

    /// Tells the library the score of the run that is being played. Call it when the score changes.
    ///
    /// At [`end_run`](Frame::end_run), or when the player quits, a best score is saved under the
    /// name `table`. Use your game's name, and another table for each mode. A run that was
    /// replayed, rewound or slowed sets no record.
    /// [`Screen::high_score`](crate::Screen::high_score) reads it back.
    pub fn report_score(&mut self, table: &'static str, score: i32) {
        self.effects.score = Some(Score {
            table,
            points: score,
        });
    }

    /// Tells the library that the run is over, so that its score is final. Call it once, in the
    /// frame where the player wins or loses.
    pub fn end_run(&mut self) {
        self.effects.run_ended = true;
    }

    /// Did the player give this [`Flag::switch`](crate::Flag::switch)?
    ///
    /// # Panics
    /// If the game's `FLAGS` has no such flag.
    #[track_caller]
    pub fn switch_flag(&self, flag: &str) -> bool {
        match self.world.choices.get(flag) {
            Some(Choice::Switch(on)) => *on,
            _ => self.world.choices.undeclared("switch", flag),
        }
    }

    /// The number that the player gave with this [`Flag::number`](crate::Flag::number).
    ///
    /// # Panics
    /// If the game's `FLAGS` has no such flag.
    #[track_caller]
    pub fn number_flag(&self, flag: &str) -> i32 {
        match self.world.choices.get(flag) {
            Some(Choice::Number(number)) => *number,
            _ => self.world.choices.undeclared("number", flag),
        }
    }
}

/// NaN is silent.
fn loudness(volume: f64) -> f64 {
    if volume > 0.0 { volume.min(1.0) } else { 0.0 }
}
