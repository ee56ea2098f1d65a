//! Every call that a game can make to its page. `web/worker/calls.js` has the other side, and so has
//! `tools/course/runtime/calls`, which takes the place of a page on a teacher's computer.

use crate::values::message::message;
use anyhow::Error;
use std::marker::PhantomData;
use std::path::Path;

/// Memory that the page may read during a call. It gets the address of these two numbers.
#[repr(C)]
pub struct Borrowed<'a> {
    start: *const u8,
    length: usize,
    owner: PhantomData<&'a [u8]>,
}

impl<'a, T> From<&'a [T]> for Borrowed<'a> {
    fn from(items: &'a [T]) -> Borrowed<'a> {
        Borrowed {
            start: items.as_ptr().cast(),
            length: size_of_val(items),
            owner: PhantomData,
        }
    }
}

impl<'a> From<&'a str> for Borrowed<'a> {
    fn from(text: &'a str) -> Borrowed<'a> {
        text.as_bytes().into()
    }
}

impl<'a> From<&'a Path> for Borrowed<'a> {
    fn from(path: &'a Path) -> Borrowed<'a> {
        path.as_os_str().as_encoded_bytes().into()
    }
}

/// The length of some bytes that the page has ready, or -1 if it has none. Take it at once.
#[repr(transparent)]
pub struct Answer(i32);

impl Answer {
    pub fn exists(self) -> bool {
        self.0 >= 0
    }

    pub fn bytes(self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; usize::try_from(self.0).ok()?];
        // SAFETY: the page writes no more than the length that it is given.
        unsafe { take_answer(bytes.as_mut_ptr(), bytes.len()) };
        Some(bytes)
    }

    pub fn pixels(self) -> Option<Vec<u32>> {
        let mut pixels = vec![0; usize::try_from(self.0).ok()? / size_of::<u32>()];
        // SAFETY: as above, and any four bytes are a `u32`.
        unsafe { take_answer(pixels.as_mut_ptr().cast(), size_of_val(pixels.as_slice())) };
        Some(pixels)
    }

    pub fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    /// Texts that each end in a NUL.
    pub fn list(self) -> Vec<String> {
        let text = self.text().unwrap_or_default();
        text.split_terminator('\0').map(str::to_owned).collect()
    }
}

/// The page writes these as five numbers in a row.
#[repr(C)]
#[derive(Default)]
pub struct Measures {
    pub width: i32,
    /// How far the line reaches above and below where its letters stand.
    pub ascent: i32,
    pub descent: i32,
    /// How far these letters really do.
    pub letters_above: i32,
    pub letters_below: i32,
}

/// The facts of a picture, as three numbers in a row.
#[repr(C)]
#[derive(Default)]
pub struct PictureFacts {
    pub width: usize,
    pub height: usize,
    /// 1 or 0.
    pub is_argb: usize,
}

#[link(wasm_import_module = "arcade")]
unsafe extern "C" {
    fn take_answer(into: *mut u8, length: usize);

    /// The program's name, and then its flags.
    pub safe fn words() -> Answer;
    pub safe fn random_seed() -> u32;
    pub safe fn milliseconds() -> f64;
    pub safe fn composed(text: &Borrowed) -> Answer;
    pub safe fn print(text: &Borrowed);
    pub safe fn tell(message: &Borrowed);
    pub safe fn exit(status: i32) -> !;
    pub safe fn if_stack_overflows(message: &Borrowed);
    pub safe fn panicked(message: &Borrowed, place: &Borrowed);

    pub safe fn begin_replay(header: &Borrowed, end: f64);
    pub safe fn set_input(first_frame: f64, lines: &Borrowed);
    pub safe fn will_play(frame: f64);
    pub safe fn will_draw(
        frame: f64,
        paused: bool,
        inspector: bool,
        first_frame: f64,
        last_frame: f64,
        speed: &Borrowed,
        fingerprint: u32,
    );
    pub safe fn set_tuned(report: &Borrowed);

    pub safe fn read_file(path: &Borrowed) -> Answer;
    pub safe fn names_in(folder: &Borrowed) -> Answer;
    pub safe fn write_file(path: &Borrowed, bytes: &Borrowed, appends: bool);
    pub safe fn remove_file(path: &Borrowed);

    pub safe fn open_window(hard_edges: bool);
    pub safe fn window_size(size: &mut [u32; 2]);
    pub safe fn pixel_ratio() -> f64;
    pub safe fn covered_corner(size: &mut [u32; 2]);
    pub safe fn is_touched() -> bool;
    pub safe fn set_game_size(width: i32, height: i32);
    pub safe fn next_event() -> Answer;
    /// `place` is left, top, width and height.
    pub safe fn show(pixels: &Borrowed, width: usize, place: &[i32; 4]);
    pub safe fn set_title(title: &Borrowed);
    pub safe fn set_typing(is_typing: bool);
    pub safe fn toggle_fullscreen();

    /// The number of the picture that was decoded from this file, or -1.
    pub safe fn find_picture(file: &Borrowed, facts: &mut PictureFacts) -> i32;
    /// Red, green, blue and alpha for each pixel.
    pub safe fn picture_rows(picture: i32, top: usize, count: usize) -> Answer;

    /// The number of the font that was read from this file, or -1.
    pub safe fn find_font(file: &Borrowed) -> i32;
    /// Chooses the text for `draw_text`, and measures it.
    pub safe fn measure_text(
        font: i32,
        size: u32,
        text: &Borrowed,
        backward: bool,
        script: &Borrowed,
        measures: &mut Measures,
    );
    /// Red, green, blue and alpha for each pixel, of white letters.
    pub safe fn draw_text(width: usize, height: usize, baseline: i32) -> Answer;

    pub safe fn load_sound(file: &Borrowed) -> i32;
    pub safe fn play_sound(sound: i32);
    /// -1 is silence.
    pub safe fn set_music(sound: i32);
    pub safe fn set_volumes(sounds: f64, music: f64);
    pub safe fn set_hushed(is_hushed: bool);
}

// With these, a game is checked on a teacher's computer just as it is at home. A page has no answers
// to them.
#[link(wasm_import_module = "arcade")]
unsafe extern "C" {
    /// The next line of standard input, without its end.
    pub safe fn read_line() -> Answer;
    /// Why the last file could not be decoded.
    pub safe fn decoding_error() -> Answer;

    /// The picture's number, or -1.
    pub safe fn decode_picture(file: &Borrowed, facts: &mut PictureFacts) -> i32;
    /// Pixels as a `Bitmap` holds them.
    pub safe fn decoded_rows(picture: i32, top: usize, count: usize) -> Answer;
    pub safe fn encode_png(pixels: &Borrowed, width: usize) -> Answer;

    /// The sound's length in seconds: -1 if it is no sound, and NaN in a page.
    pub safe fn decode_sound(file: &Borrowed) -> f64;

    pub safe fn installed_fonts() -> Answer;
    /// The font's number, or -1.
    pub safe fn open_font_file(path: &Borrowed) -> i32;
    pub safe fn font_lacks(font: i32, letter: u32) -> bool;
}

/// The error for a file that has just failed to decode.
pub fn could_not_decode() -> Error {
    match decoding_error().text() {
        Some(reason) => Error::msg(reason),
        None => Error::new(message!("this browser could not open it.")),
    }
}
