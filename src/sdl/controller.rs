//! Game controllers, as the keys that they stand for.

use crate::values::key::Key;
use sdl2::GameControllerSubsystem;
use sdl2::controller::GameController;
use sdl2_sys::SDL_GameControllerButton::*;

/// A stick presses its key past the first tilt, and lets go inside the second. The gap between
/// them keeps a trembling stick from pressing again and again.
const PRESS_TILT: u16 = 18_000;
const RELEASE_TILT: u16 = 12_000;

#[derive(Default)]
pub struct Controllers {
    open: Vec<GameController>,
    subsystem: Option<GameControllerSubsystem>,
    /// The key that each axis of the left stick is pressing.
    stick: [Option<Key>; 2],
}

impl Controllers {
    /// If this fails, the keyboard still works.
    pub fn switch_on(&mut self, sdl: &sdl2::Sdl) {
        self.subsystem = sdl.game_controller().ok();
    }

    pub fn add(&mut self, index: i32) {
        self.open.extend(
            self.subsystem
                .as_ref()
                .and_then(|subsystem| subsystem.open(index as u32).ok()),
        );
    }

    pub fn forget_unplugged(&mut self) {
        self.open.retain(GameController::attached);
        self.stick = [None; 2];
    }

    pub fn key_of(button: u8) -> Option<Key> {
        let keys = [
            (SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::Left),
            (SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::Right),
            (SDL_CONTROLLER_BUTTON_DPAD_UP, Key::Up),
            (SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::Down),
            (SDL_CONTROLLER_BUTTON_A, Key::Space),
            (SDL_CONTROLLER_BUTTON_B, Key::Space),
            (SDL_CONTROLLER_BUTTON_X, Key::Space),
            (SDL_CONTROLLER_BUTTON_Y, Key::Space),
            (SDL_CONTROLLER_BUTTON_START, Key::Enter),
        ];
        keys.into_iter()
            .find(|(known, _)| *known as u8 == button)
            .map(|(_, key)| key)
    }

    /// The keys that this move of a stick releases (false) and presses (true).
    pub fn tilt(&mut self, axis: u8, value: i16) -> Vec<(Key, bool)> {
        let axis = usize::from(axis);
        let Some(held) = self.stick.get_mut(axis) else {
            return Vec::new();
        };
        let toward = [[Key::Left, Key::Right], [Key::Up, Key::Down]][axis][usize::from(value > 0)];
        let needed = if *held == Some(toward) {
            RELEASE_TILT
        } else {
            PRESS_TILT
        };
        let now = (value.unsigned_abs() > needed).then_some(toward);
        let before = std::mem::replace(held, now);
        let changes = [before.map(|key| (key, false)), now.map(|key| (key, true))];
        changes
            .into_iter()
            .flatten()
            .filter(|_| before != now)
            .collect()
    }
}
