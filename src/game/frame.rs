use super::flag::{Choice, Choices};
use crate::values::input::Input;
use crate::values::key::Key;
use crate::values::limits::SOUNDS_PER_FRAME;
use crate::values::random::Random;

/// Your game's link to the world for one update: keys, mouse, random numbers and sound.
pub struct Frame {
    pub(crate) world: World,
    pub(crate) effects: Effects,
}

/// What lasts from one frame to the next, and so is part of a snapshot.
#[derive(Clone)]
pub(crate) struct World {
    pub number: u64,
    pub input: Input,
    pub random: Random,
    pub choices: Choices,
    pub music: Option<String>,
}

/// What one update asked of the outside. It is carried out in live play, and never on a rewind.
#[derive(Default)]
pub(crate) struct Effects {
    pub sounds: Vec<String>,
    pub score: Option<(&'static str, i32)>,
    pub run_ended: bool,
}

impl Frame {
    /// Which frame this is. The first update is frame 1, and 60 frames are one second.
    pub fn number(&self) -> i32 {
        self.world.number as i32
    }

    /// Is this key or mouse button down now? Use it for walking.
    pub fn held(&self, key: Key) -> bool {
        self.world.input.held.contains(&key)
    }

    /// Did this key or mouse button go down in this frame? Use it for jumping and shooting.
    pub fn pressed(&self, key: Key) -> bool {
        self.world.input.pressed.contains(&key)
    }

    /// Did this key or mouse button come up in this frame?
    pub fn released(&self, key: Key) -> bool {
        self.world.input.released.contains(&key)
    }

    /// Every key that went down in this frame, in the order that they did.
    pub fn presses(&self) -> Vec<Key> {
        self.world.input.pressed.clone()
    }

    /// How far the mouse pointer is from the left edge, in the game's own whole pixels.
    pub fn mouse_x(&self) -> f64 {
        f64::from(self.world.input.pointer.0)
    }

    /// How far the mouse pointer is from the top edge, in the game's own whole pixels.
    pub fn mouse_y(&self) -> f64 {
        f64::from(self.world.input.pointer.1)
    }

    /// A random whole number from `low` to `high`. Both can come up: `random(1, 6)` rolls a die.
    ///
    /// # Panics
    /// If `low` is more than `high`.
    #[track_caller]
    pub fn random(&mut self, low: i32, high: i32) -> i32 {
        assert!(
            low <= high,
            "random({low}, {high}) needs the smaller number first"
        );
        let count = u64::from(high.abs_diff(low)) + 1;
        low.wrapping_add_unsigned(self.world.random.below(count) as u32)
    }

    /// True by chance: `chance(0.25)` is true one time in four.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.world.random.fraction() < probability
    }

    /// A copy of a random item of the list, or `None` if the list is empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items
            .get(self.world.random.below(items.len() as u64) as usize)
            .cloned()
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

    /// Tells the library the score of the run that is being played. Call it when the score changes.
    ///
    /// At [`end_run`](Frame::end_run), or when the player quits, a best score is saved under the
    /// name `table`. Use your game's name, and another table for each mode. A run that was
    /// replayed, rewound or slowed sets no record.
    /// [`Screen::high_score`](crate::Screen::high_score) reads it back.
    pub fn report_score(&mut self, table: &'static str, score: i32) {
        self.effects.score = Some((table, score));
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
