//! Which pages of the book are translated.

/// The lessons after this one are optional, and stay English.
pub const LAST_CORE_LESSON: u32 = 10;
pub const GLOSSARY: &str = "lessons/glossary.md";
/// What a reader meets before the lessons, and after them.
pub const FRONT_PAGES: [&str; 2] = ["lessons/README.md", "lessons/SUMMARY.md"];
pub const BACK_PAGES: [&str; 2] = [GLOSSARY, "lessons/reference.md"];

/// `path` is from the course's folder.
pub fn is_core_page(path: &str) -> bool {
    let name = path.strip_prefix("lessons/").unwrap_or_default();
    let digits = name.split(|letter: char| !letter.is_ascii_digit()).next();
    let lesson = digits.and_then(|digits| digits.parse::<u32>().ok());
    lesson.is_some_and(|number| number <= LAST_CORE_LESSON)
        || FRONT_PAGES.contains(&path)
        || BACK_PAGES.contains(&path)
}
