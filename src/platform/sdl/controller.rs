//! Game controllers, as the keys that they stand for.

use crate::values::key::Key;
use sdl2::GameControllerSubsystem;
use sdl2::controller::GameController;
use sdl2_sys::SDL_GameControllerButton::*;

/// A stick presses its key past the first tilt, and lets go inside the second. The gap between
/// them keeps a trembling stick from pressing again and again.
const PRESS_TILT: u16 = 18_000;
const RELEASE_TILT: u16 = 12_000;

/// Left, right, up, down and the buttons, for each of two players at one keyboard.
const KEYS: [[Key; 5]; 2] = [
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space],
    [Key::A, Key::D, Key::W, Key::S, Key::LeftShift],
];

#[derive(Default)]
pub struct Controllers {
    open: Vec<Pad>,
    subsystem: Option<GameControllerSubsystem>,
}

struct Pad {
    controller: GameController,
    /// An index into `KEYS`. It stays the same when the other player's controller is unplugged.
    player: usize,
    /// The key that each axis of the left stick is pressing.
    stick: [Option<Key>; 2],
}

impl Controllers {
    /// If this fails, the keyboard still works.
    pub fn switch_on(&mut self, sdl: &sdl2::Sdl) {
        self.subsystem = sdl.game_controller().ok();
    }

    /// It goes to the player who has fewer.
    pub fn add(&mut self, index: i32) {
        let subsystem = self.subsystem.as_ref();
        if let Some(controller) = subsystem.and_then(|subsystem| subsystem.open(index as u32).ok())
            && self.pad(controller.instance_id() as i32).is_none()
        {
            let of_first = self.open.iter().filter(|pad| pad.player == 0).count();
            self.open.push(Pad {
                controller,
                player: usize::from(2 * of_first > self.open.len()),
                stick: [None; 2],
            });
        }
    }

    pub fn forget_unplugged(&mut self) {
        self.open.retain(|pad| pad.controller.attached());
        self.open.iter_mut().for_each(|pad| pad.stick = [None; 2]);
    }

    fn pad(&mut self, id: i32) -> Option<&mut Pad> {
        (self.open.iter_mut()).find(|pad| pad.controller.instance_id() as i32 == id)
    }

    pub fn key_of(&mut self, id: i32, button: u8) -> Option<Key> {
        let [left, right, up, down, fire] = KEYS[self.pad(id)?.player];
        let keys = [
            (SDL_CONTROLLER_BUTTON_DPAD_LEFT, left),
            (SDL_CONTROLLER_BUTTON_DPAD_RIGHT, right),
            (SDL_CONTROLLER_BUTTON_DPAD_UP, up),
            (SDL_CONTROLLER_BUTTON_DPAD_DOWN, down),
            (SDL_CONTROLLER_BUTTON_A, fire),
            (SDL_CONTROLLER_BUTTON_B, fire),
            (SDL_CONTROLLER_BUTTON_X, fire),
            (SDL_CONTROLLER_BUTTON_Y, fire),
            (SDL_CONTROLLER_BUTTON_START, Key::Enter),
        ];
        keys.into_iter()
            .find(|(known, _)| *known as u8 == button)
            .map(|(_, key)| key)
    }

    /// The keys that this move of a stick releases (false) and presses (true).
    pub fn tilt(&mut self, id: i32, axis: u8, value: i16) -> Vec<(Key, bool)> {
        let axis = usize::from(axis);
        let Some(pad) = self.pad(id).filter(|_| axis < 2) else {
            return Vec::new();
        };
        let held = &mut pad.stick[axis];
        let toward = KEYS[pad.player][2 * axis + usize::from(value > 0)];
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
