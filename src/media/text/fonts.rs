//! The fonts that a game has named, and those that stand in for letters that they lack.

use crate::media::find::{Kind, find, own_files};
use crate::platform::font::{Font, Typeface};
use crate::platform::fonts as installed;
use crate::platform::program::tell;
use anyhow::{Result, anyhow};
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use unicode_script::{Script, UnicodeScript};

pub const BUILT_IN: &str = "sans";
const MOST_OPEN_FONTS: usize = 32;

/// One of the typefaces in [`Fonts`], at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Face {
    typeface: usize,
    pub size: u16,
}

#[derive(Default)]
struct Fonts {
    /// A stand-in has no name.
    typefaces: Vec<(Option<String>, Typeface)>,
    stand_ins: Vec<usize>,
    open: Vec<(Face, Rc<Font>)>,
    /// The kinds of letter that no font has, so that each is searched for once.
    lacking: Vec<(Script, u32)>,
}

thread_local! {
    /// They are shared, since a game measures text while it draws, before any is painted.
    static FONTS: RefCell<Fonts> = RefCell::default();
}

impl Face {
    pub fn named(name: &str, size: u16) -> Result<Face> {
        let typeface = FONTS.with_borrow_mut(|fonts| fonts.load(name))?;
        Ok(Face { typeface, size })
    }

    pub fn font(self) -> Option<Rc<Font>> {
        FONTS.with_borrow_mut(|fonts| fonts.open(self))
    }

    /// This font if it has all the letters, or else one that stands in.
    pub fn font_with(self, letters: &[char]) -> Option<Rc<Font>> {
        FONTS.with_borrow_mut(|fonts| fonts.covering(self, letters))
    }
}

impl Fonts {
    fn load(&mut self, name: &str) -> Result<usize> {
        let is_wanted = |(known, _): &(Option<String>, _)| known.as_deref() == Some(name);
        if let Some(index) = self.typefaces.iter().position(is_wanted) {
            return Ok(index);
        }
        let typeface = Typeface::InMemory(match find(Kind::Font, name.as_ref())?.bytes {
            Cow::Borrowed(file) => file,
            // Read once and needed to the end, so it need never be freed.
            Cow::Owned(file) => file.leak(),
        });
        Font::open(&typeface, 16).map_err(|why| {
            anyhow!("cannot read the font \"{name}\" ({why}). Use a TTF or OTF file.")
        })?;
        self.typefaces.push((Some(name.to_owned()), typeface));
        Ok(self.typefaces.len() - 1)
    }

    fn open(&mut self, face: Face) -> Option<Rc<Font>> {
        if let Some((_, font)) = self.open.iter().find(|(known, _)| *known == face) {
            return Some(font.clone());
        }
        let font = Rc::new(Font::open(&self.typefaces[face.typeface].1, face.size).ok()?);
        self.open.truncate(MOST_OPEN_FONTS);
        self.open.insert(0, (face, font.clone()));
        Some(font)
    }

    fn covering(&mut self, face: Face, letters: &[char]) -> Option<Rc<Font>> {
        let mut lacked = letters.to_vec();
        for place in 0..self.stand_ins.len() + 2 {
            let typeface = match place {
                0 => face.typeface,
                1 => self.load(BUILT_IN).ok()?,
                _ => self.stand_ins[place - 2],
            };
            if let Some(font) = self.open(Face { typeface, ..face }) {
                if letters.iter().all(|letter| font.has(*letter)) {
                    return Some(font);
                }
                lacked.retain(|letter| !font.has(*letter));
            }
        }
        self.add_stand_in(*lacked.first()?)?;
        self.covering(face, letters)
    }

    /// Looks among the game's own fonts, and then among the computer's.
    fn add_stand_in(&mut self, letter: char) -> Option<()> {
        let kind = match letter.script() {
            // Signs and emoji count by their neighbourhood.
            Script::Common => (Script::Common, u32::from(letter) >> 10),
            script => (script, 0),
        };
        if self.lacking.contains(&kind) {
            return None;
        }
        let mut files = own_files(Kind::Font);
        files.extend(installed::all());
        let is_new = |it: &Typeface| self.typefaces.iter().all(|(_, known)| known != it);
        // A font of fixed pictures, such as some of emoji, keeps a size of its own.
        let serves = |font: Font| font.has(letter) && font.height() <= 40;
        let mut typefaces = files.into_iter().map(Typeface::OnDisk).filter(is_new);
        let Some(typeface) = typefaces.find(|it| Font::open(it, 16).is_ok_and(serves)) else {
            self.lacking.push(kind);
            tell(&format!(
                "note: no font on this computer has the letter {letter} (U+{:04X}), so it shows as \
                 a box. Put a TTF or OTF font that has it in your assets folder.",
                u32::from(letter)
            ));
            return None;
        };
        self.stand_ins.push(self.typefaces.len());
        self.typefaces.push((None, typeface));
        Some(())
    }
}
