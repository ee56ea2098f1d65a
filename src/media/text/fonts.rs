//! The fonts that a game has named, and those that stand in for letters that they lack.

use crate::media::find::{Kind, find, own_files};
use crate::platform::font::{Font, Typeface};
use crate::platform::fonts as installed;
use crate::platform::notes::note_for_programmer;
use crate::values::message::message;
use anyhow::{Context, Result};
use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use unicode_script::{Script, UnicodeScript};

pub const BUILT_IN: &str = "sans";
/// The built-in font, with stand-ins of its own. So the language of the classroom tools never
/// decides which font stands in for the game's.
pub const OF_TOOLS: &str = "sans, for the tools";
const MOST_OPEN_FONTS: usize = 32;

/// One of the typefaces in [`Fonts`], at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Face {
    is_of_tools: bool,
    typeface: usize,
    pub size: u16,
}

struct KnownTypeface {
    /// A stand-in has no name.
    name: Option<String>,
    typeface: Typeface,
}

/// Letters that one font is likely to have all or none of.
#[derive(Clone, Copy, PartialEq)]
enum LetterGroup {
    Script(Script),
    /// Signs and emoji belong to no script, and are grouped with their 1,024 neighbours.
    Signs {
        block: u32,
    },
}

impl LetterGroup {
    fn of(letter: char) -> LetterGroup {
        match letter.script() {
            Script::Common => LetterGroup::Signs {
                block: u32::from(letter) / 1024,
            },
            script => LetterGroup::Script(script),
        }
    }
}

#[derive(Default)]
struct Fonts {
    typefaces: Vec<KnownTypeface>,
    /// Indexes into `typefaces`.
    stand_ins: Vec<usize>,
    open: Vec<(Face, Rc<Font>)>,
    /// The groups that no font has, so that each is searched for once.
    lacking: Vec<LetterGroup>,
}

thread_local! {
    /// They are shared, since a game measures text while it draws, before any is painted.
    /// The game's come first, and then those of the tools.
    static FONTS: RefCell<[Fonts; 2]> = RefCell::default();
}

impl Face {
    pub fn named(name: &str, size: u16) -> Result<Face> {
        let is_of_tools = name == OF_TOOLS;
        let name = if is_of_tools { BUILT_IN } else { name };
        let typeface = FONTS.with_borrow_mut(|all| all[usize::from(is_of_tools)].load(name))?;
        Ok(Face {
            is_of_tools,
            typeface,
            size,
        })
    }

    pub fn font(self) -> Option<Rc<Font>> {
        FONTS.with_borrow_mut(|all| all[usize::from(self.is_of_tools)].open(self))
    }

    /// This font if it has all the letters, or else one that stands in.
    pub fn font_with(self, letters: &[char]) -> Option<Rc<Font>> {
        FONTS.with_borrow_mut(|all| all[usize::from(self.is_of_tools)].covering(self, letters))
    }
}

impl Fonts {
    fn load(&mut self, name: &str) -> Result<usize> {
        let is_wanted = |known: &KnownTypeface| known.name.as_deref() == Some(name);
        if let Some(index) = self.typefaces.iter().position(is_wanted) {
            return Ok(index);
        }
        let typeface = Typeface::InMemory(match find(Kind::Font, name.as_ref())?.bytes {
            Cow::Borrowed(file) => file,
            // Read once and needed to the end, so it need never be freed.
            Cow::Owned(file) => file.leak(),
        });
        Font::open(&typeface, 16).with_context(|| {
            message!(
                "the game cannot read the font \"{name}\". Use a TTF or OTF file.",
                name
            )
        })?;
        self.typefaces.push(KnownTypeface {
            name: Some(name.to_owned()),
            typeface,
        });
        Ok(self.typefaces.len() - 1)
    }

    fn open(&mut self, face: Face) -> Option<Rc<Font>> {
        if let Some((_, font)) = self.open.iter().find(|(known, _)| *known == face) {
            return Some(font.clone());
        }
        let font = Rc::new(Font::open(&self.typefaces[face.typeface].typeface, face.size).ok()?);
        self.open.truncate(MOST_OPEN_FONTS);
        self.open.insert(0, (face, font.clone()));
        Some(font)
    }

    /// Tries the face itself, the built-in font, and then each stand-in.
    fn covering(&mut self, face: Face, letters: &[char]) -> Option<Rc<Font>> {
        let mut lacked = letters.to_vec();
        for attempt in 0..self.stand_ins.len() + 2 {
            let typeface = match attempt {
                0 => face.typeface,
                1 => self.load(BUILT_IN).ok()?,
                _ => self.stand_ins[attempt - 2],
            };
            if let Some(font) = self.open(Face { typeface, ..face }) {
                if letters.iter().all(|letter| font.has(*letter)) {
                    return Some(font);
                }
                lacked.retain(|letter| !font.has(*letter));
            }
        }
        if !self.add_stand_in(*lacked.first()?, face) {
            return None;
        }
        self.covering(face, letters)
    }

    /// False if no font has the letter.
    fn add_stand_in(&mut self, letter: char, face: Face) -> bool {
        let group = LetterGroup::of(letter);
        if self.lacking.contains(&group) {
            return false;
        }
        let Some(typeface) = self.new_typeface_with(letter) else {
            self.lacking.push(group);
            if !face.is_of_tools {
                note_for_programmer(message!(
                    "no font on this computer has the letter {letter} (U+{code}), so it shows as a box. Put a TTF or OTF font that has it in your assets folder.",
                    letter,
                    code = format!("{:04X}", u32::from(letter))
                ));
            }
            return false;
        };
        self.stand_ins.push(self.typefaces.len());
        self.typefaces.push(KnownTypeface {
            name: None,
            typeface,
        });
        true
    }

    /// Looks among the game's own fonts, and then among the computer's.
    fn new_typeface_with(&self, letter: char) -> Option<Typeface> {
        for path in own_files(Kind::Font).into_iter().chain(installed::all()) {
            let typeface = Typeface::OnDisk(path);
            if self
                .typefaces
                .iter()
                .any(|known| known.typeface == typeface)
            {
                continue;
            }
            // A font of fixed pictures, such as some of emoji, keeps a size of its own.
            if let Ok(font) = Font::open(&typeface, 16)
                && font.has(letter)
                && font.height() <= 40
            {
                return Some(typeface);
            }
        }
        None
    }
}
