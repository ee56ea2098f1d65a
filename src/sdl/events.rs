//! SDL's events, in our own words.
//!
//! They are read raw. The `sdl2` crate turns their numbers into enums unchecked, which is unsound
//! for a key or an event that only a newer SDL knows.

use super::controller::Controllers;
use crate::values::key::Key;
use sdl2::keyboard::{Mod, Scancode};
use sdl2_sys::{SDL_Event, SDL_EventType, SDL_WindowEventID};
use std::collections::VecDeque;
use std::ffi::CStr;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum WindowEvent {
    Quit,
    /// A key, mouse button or controller button. Never the repeat of one that is held.
    Down {
        key: Key,
        ctrl: bool,
    },
    Up(Key),
    /// In the window's own units.
    Pointer(i32, i32),
    /// Positive is away from the user.
    Wheel(i32),
    FullscreenKey,
    /// The focus or a controller has gone, so no release will come.
    AllReleased,
    Minimised(bool),
    NeedsRedraw,
    Dropped(PathBuf),
}

pub struct Events {
    sdl: sdl2::Sdl,
    controllers: Controllers,
    ready: VecDeque<WindowEvent>,
}

impl Events {
    pub(super) fn new(sdl: sdl2::Sdl) -> Events {
        Events {
            sdl,
            controllers: Controllers::default(),
            ready: VecDeque::new(),
        }
    }

    /// This can take a while, so it is not part of opening the window.
    pub fn look_for_controllers(&mut self) {
        self.controllers.switch_on(&self.sdl);
    }

    pub fn poll(&mut self) -> Option<WindowEvent> {
        while self.ready.is_empty() {
            let mut event = SDL_Event { padding: [0; 56] };
            // SAFETY: SDL has been started on this thread, and gives a whole, valid event.
            unsafe {
                if sdl2_sys::SDL_PollEvent(&mut event) == 0 {
                    break;
                }
                self.translate(&event);
            }
        }
        self.ready.pop_front()
    }

    /// # Safety
    /// `event` must come from SDL, so that its type says which part of the union is filled in, and
    /// must be translated only once.
    unsafe fn translate(&mut self, event: &SDL_Event) {
        use SDL_EventType::*;
        // SAFETY: each branch reads only plain numbers, from the part that its type names.
        unsafe {
            let is = |kind: SDL_EventType| event.type_ == kind as u32;
            let ready = &mut self.ready;
            if is(SDL_QUIT) {
                ready.push_back(WindowEvent::Quit);
            } else if (is(SDL_KEYDOWN) && event.key.repeat == 0) || is(SDL_KEYUP) {
                let scancode = (&raw const event.key.keysym.scancode).cast::<i32>().read();
                let ctrl = Mod::from_bits_truncate(event.key.keysym.mod_)
                    .intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
                if is(SDL_KEYDOWN) && scancode == Scancode::F11 as i32 {
                    ready.push_back(WindowEvent::FullscreenKey);
                }
                ready.extend(key_at(scancode).map(|key| change(key, is(SDL_KEYDOWN), ctrl)));
            } else if is(SDL_MOUSEMOTION) {
                ready.push_back(WindowEvent::Pointer(event.motion.x, event.motion.y));
            } else if is(SDL_MOUSEBUTTONDOWN) || is(SDL_MOUSEBUTTONUP) {
                ready.push_back(WindowEvent::Pointer(event.button.x, event.button.y));
                let buttons = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight];
                let button = buttons.get(usize::from(event.button.button).wrapping_sub(1));
                ready.extend(button.map(|key| change(*key, is(SDL_MOUSEBUTTONDOWN), false)));
            } else if is(SDL_MOUSEWHEEL) {
                ready.push_back(WindowEvent::Wheel(event.wheel.y));
            } else if is(SDL_WINDOWEVENT) {
                ready.push_back(window_change(event.window.event));
            } else if (is(SDL_DROPFILE) || is(SDL_DROPTEXT)) && !event.drop.file.is_null() {
                ready.extend(
                    is(SDL_DROPFILE)
                        .then(|| WindowEvent::Dropped(path_of(CStr::from_ptr(event.drop.file)))),
                );
                sdl2_sys::SDL_free(event.drop.file.cast());
            } else if is(SDL_CONTROLLERDEVICEADDED) {
                self.controllers.add(event.cdevice.which);
            } else if is(SDL_CONTROLLERDEVICEREMOVED) {
                self.controllers.forget_unplugged();
                ready.push_back(WindowEvent::AllReleased);
            } else if is(SDL_CONTROLLERBUTTONDOWN) || is(SDL_CONTROLLERBUTTONUP) {
                let key = Controllers::key_of(event.cbutton.button);
                ready.extend(key.map(|key| change(key, is(SDL_CONTROLLERBUTTONDOWN), false)));
            } else if is(SDL_CONTROLLERAXISMOTION) {
                let changes = self.controllers.tilt(event.caxis.axis, event.caxis.value);
                ready.extend(
                    changes
                        .into_iter()
                        .map(|(key, down)| change(key, down, false)),
                );
            }
        }
    }
}

fn change(key: Key, down: bool, ctrl: bool) -> WindowEvent {
    if down {
        WindowEvent::Down { key, ctrl }
    } else {
        WindowEvent::Up(key)
    }
}

fn window_change(id: u8) -> WindowEvent {
    use SDL_WindowEventID::*;
    let is = |kind: SDL_WindowEventID| id == kind as u8;
    if is(SDL_WINDOWEVENT_FOCUS_LOST) {
        WindowEvent::AllReleased
    } else if is(SDL_WINDOWEVENT_MINIMIZED) {
        WindowEvent::Minimised(true)
    } else if [
        SDL_WINDOWEVENT_RESTORED,
        SDL_WINDOWEVENT_MAXIMIZED,
        SDL_WINDOWEVENT_FOCUS_GAINED,
    ]
    .into_iter()
    .any(is)
    {
        WindowEvent::Minimised(false)
    } else {
        WindowEvent::NeedsRedraw
    }
}

fn path_of(name: &CStr) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes()).into();
    #[cfg(not(unix))]
    return name.to_string_lossy().into_owned().into();
}

fn key_at(scancode: i32) -> Option<Key> {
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
        (Scancode::LeftBracket, &[LeftBracket, RightBracket]),
        (Scancode::Semicolon, &[Semicolon]),
        (Scancode::Comma, &[Comma, Period, Slash]),
        (Scancode::F1, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10]),
        (Scancode::Right, &[Right, Left, Down, Up]),
        (Scancode::KpEnter, &[Enter]),
        (Scancode::LShift, &[Shift]),
        (Scancode::RShift, &[Shift]),
    ];
    RUNS.iter().find_map(|(first, keys)| {
        keys.get(scancode.wrapping_sub(*first as i32) as usize)
            .copied()
    })
}

#[cfg(test)]
#[path = "events_test.rs"]
mod tests;
