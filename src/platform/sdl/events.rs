//! SDL's events, in our own words.
//!
//! They are read raw. The `sdl2` crate turns their numbers into enums unchecked, which is unsound
//! for a key or an event that only a newer SDL knows.

use super::controller::Controllers;
use super::keyboard::Keyboard;
use crate::platform::event::WindowEvent;
use crate::values::key::Key;
use sdl2_sys::{SDL_Event, SDL_EventType, SDL_WindowEventID};
use std::collections::VecDeque;
use std::ffi::{CStr, c_char};
use std::path::PathBuf;

pub struct Events {
    sdl: sdl2::Sdl,
    pub(super) keyboard: Keyboard,
    controllers: Controllers,
    ready: VecDeque<WindowEvent>,
}

impl Events {
    pub(super) fn new(sdl: sdl2::Sdl) -> Events {
        Events {
            sdl,
            keyboard: Keyboard::default(),
            controllers: Controllers::default(),
            ready: VecDeque::new(),
        }
    }

    /// This can take a while, so it is not part of opening the window.
    pub fn look_for_controllers(&mut self) {
        self.controllers.start(&self.sdl);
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
            } else if is(SDL_KEYDOWN) || is(SDL_KEYUP) {
                let scancode = (&raw const event.key.keysym.scancode).cast::<i32>().read();
                let translated = if is(SDL_KEYDOWN) {
                    let repeats = event.key.repeat != 0;
                    self.keyboard
                        .press(scancode, event.key.keysym.mod_, repeats)
                } else {
                    self.keyboard.release(scancode)
                };
                if let Some(translated) = translated {
                    ready.push_back(translated);
                }
            } else if is(SDL_TEXTINPUT) && !self.keyboard.types_by_accident {
                ready.push_back(WindowEvent::Text(text_of(&event.text.text)));
            } else if is(SDL_TEXTEDITING) {
                ready.push_back(WindowEvent::Composing(text_of(&event.edit.text)));
            } else if is(SDL_MOUSEMOTION) {
                ready.push_back(WindowEvent::Pointer(event.motion.x, event.motion.y));
            } else if is(SDL_MOUSEBUTTONDOWN) || is(SDL_MOUSEBUTTONUP) {
                ready.push_back(WindowEvent::Pointer(event.button.x, event.button.y));
                if let Some(key) = mouse_button(event.button.button) {
                    ready.push_back(key_event(key, is(SDL_MOUSEBUTTONDOWN)));
                }
            } else if is(SDL_MOUSEWHEEL) {
                ready.push_back(WindowEvent::Wheel(event.wheel.y));
            } else if is(SDL_WINDOWEVENT) {
                ready.extend(window_changes(event.window.event));
            } else if (is(SDL_DROPFILE) || is(SDL_DROPTEXT)) && !event.drop.file.is_null() {
                if is(SDL_DROPFILE) {
                    let path = path_of(CStr::from_ptr(event.drop.file));
                    ready.push_back(WindowEvent::Dropped(path));
                }
                sdl2_sys::SDL_free(event.drop.file.cast());
            } else if is(SDL_CONTROLLERDEVICEADDED) {
                self.controllers.add(event.cdevice.which);
            } else if is(SDL_CONTROLLERDEVICEREMOVED) {
                self.controllers.forget_unplugged();
                ready.push_back(WindowEvent::AllReleased);
            } else if is(SDL_CONTROLLERBUTTONDOWN) || is(SDL_CONTROLLERBUTTONUP) {
                let button = event.cbutton;
                if let Some(key) = self.controllers.key_of(button.which, button.button) {
                    ready.push_back(key_event(key, is(SDL_CONTROLLERBUTTONDOWN)));
                }
            } else if is(SDL_CONTROLLERAXISMOTION) {
                let axis = event.caxis;
                ready.extend(self.controllers.tilt(axis.which, axis.axis, axis.value));
            }
        }
    }
}

fn mouse_button(number: u8) -> Option<Key> {
    match number {
        1 => Some(Key::MouseLeft),
        2 => Some(Key::MouseMiddle),
        3 => Some(Key::MouseRight),
        _ => None,
    }
}

fn key_event(key: Key, is_down: bool) -> WindowEvent {
    if is_down {
        WindowEvent::Down { key, ctrl: false }
    } else {
        WindowEvent::Up(key)
    }
}

fn window_changes(id: u8) -> Vec<WindowEvent> {
    use SDL_WindowEventID::*;
    use WindowEvent::*;
    let is = |kind: SDL_WindowEventID| id == kind as u8;
    if is(SDL_WINDOWEVENT_FOCUS_LOST) {
        vec![AllReleased, Focus(false)]
    } else if is(SDL_WINDOWEVENT_FOCUS_GAINED) {
        vec![Minimised(false), Focus(true)]
    } else if is(SDL_WINDOWEVENT_MINIMIZED) {
        vec![Minimised(true)]
    } else if is(SDL_WINDOWEVENT_RESTORED) || is(SDL_WINDOWEVENT_MAXIMIZED) {
        vec![Minimised(false)]
    } else {
        vec![NeedsRedraw]
    }
}

/// An input method may send bytes that are not UTF-8.
fn text_of(letters: &[c_char]) -> String {
    let bytes = letters.iter().map(|letter| *letter as u8);
    let bytes: Vec<u8> = bytes.take_while(|byte| *byte != 0).collect();
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

fn path_of(name: &CStr) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name.to_bytes()).into();
    #[cfg(not(unix))]
    return name.to_string_lossy().into_owned().into();
}

#[cfg(test)]
mod tests;
