//! The keyboard's places, as our keys.

use crate::platform::event::WindowEvent;
use crate::values::key::Key;
use sdl2::keyboard::{Mod, Scancode};

#[derive(Default)]
pub struct Keyboard {
    /// Each place that is down, and its key. Num Lock may change before it comes up.
    down: Vec<(i32, Key)>,
    /// The places that have been down since before typing began.
    stale: Vec<i32>,
    /// The last press was such a key repeating. Its text is not meant: the player was still firing
    /// when the game asked for a name.
    pub types_by_accident: bool,
}

impl Keyboard {
    pub fn begin_typing(&mut self) {
        self.stale = self.down.iter().map(|(place, _)| *place).collect();
    }

    pub fn press(&mut self, scancode: i32, modifiers: u16, repeats: bool) -> Option<WindowEvent> {
        let modifiers = Mod::from_bits_truncate(modifiers);
        self.types_by_accident = repeats && self.stale.contains(&scancode);
        if scancode == Scancode::F11 as i32 && !repeats {
            return Some(WindowEvent::FullscreenKey);
        }
        if scancode == Scancode::F12 as i32 && !repeats {
            return Some(WindowEvent::WhyKey);
        }
        // A Mac has no Num Lock.
        let num_lock = modifiers.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
        let key = key_at(scancode, num_lock)?;
        if repeats {
            return match key {
                Key::Backspace | Key::Delete => Some(WindowEvent::Repeat(key)),
                _ => None,
            };
        }
        self.down.retain(|(place, _)| *place != scancode);
        self.down.push((scancode, key));
        // Windows reports AltGr, which types letters, as Ctrl and Alt.
        let ctrl = modifiers.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD)
            && !modifiers.contains(Mod::RALTMOD);
        Some(WindowEvent::Down { key, ctrl })
    }

    pub fn release(&mut self, scancode: i32) -> Option<WindowEvent> {
        self.stale.retain(|place| *place != scancode);
        self.types_by_accident = false;
        let index = self.down.iter().position(|(place, _)| *place == scancode)?;
        let (_, key) = self.down.swap_remove(index);
        Some(WindowEvent::Up(key))
    }
}

/// `num_lock` chooses between the keypad's digits and its arrows.
pub fn key_at(scancode: i32, num_lock: bool) -> Option<Key> {
    use Key::*;
    // SDL numbers each of these runs of keys in a row, as the USB standard does.
    const RUNS: &[(Scancode, &[Key])] = &[
        (
            Scancode::A,
            &[
                A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
            ],
        ),
        (
            Scancode::Num1,
            &[
                Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
            ],
        ),
        (
            Scancode::Return,
            &[Enter, Escape, Backspace, Tab, Space, Minus, Equals],
        ),
        // The second Backslash is the key beside a tall Enter.
        (
            Scancode::LeftBracket,
            &[LeftBracket, RightBracket, Backslash, Backslash],
        ),
        (
            Scancode::Semicolon,
            &[Semicolon, Quote, Backquote, Comma, Period, Slash],
        ),
        (
            Scancode::Insert,
            &[Insert, Home, PageUp, Delete, End, PageDown],
        ),
        (Scancode::F1, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10]),
        (Scancode::Right, &[Right, Left, Down, Up]),
        (
            Scancode::KpDivide,
            &[KeypadDivide, KeypadTimes, KeypadMinus, KeypadPlus, Enter],
        ),
        (Scancode::LShift, &[LeftShift]),
        (Scancode::RShift, &[RightShift]),
    ];
    const DIGITS: &[Key] = &[
        Keypad1,
        Keypad2,
        Keypad3,
        Keypad4,
        Keypad5,
        Keypad6,
        Keypad7,
        Keypad8,
        Keypad9,
        Keypad0,
        KeypadPeriod,
    ];
    const ARROWS: &[Key] = &[
        End, Down, PageDown, Left, Keypad5, Right, Home, Up, PageUp, Insert, Delete,
    ];
    let keypad = [(Scancode::Kp1, if num_lock { DIGITS } else { ARROWS })];
    for (first, keys) in RUNS.iter().chain(&keypad) {
        let offset = scancode.wrapping_sub(*first as i32);
        if let Some(key) = keys.get(offset as usize) {
            return Some(*key);
        }
    }
    None
}
