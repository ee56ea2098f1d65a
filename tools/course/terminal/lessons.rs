//! The book, for the commands that make one.

use super::{Context, problems};
use crate::base::file_set::FileSet;
use crate::book::languages::{Choice, folder_of};
use crate::book::{Book, page};
use crate::judge::parallel;
use crate::language::{Translation, page_words};
use anyhow::Result;
use arcade::internal::language::{in_english, speaking};
use std::sync::Arc;

/// A command that cannot be read costs only its own button, so it is a warning.
pub fn with_commands(context: &Context, mut book: Book) -> Result<Book> {
    book.read_commands(&context.course, &context.usage_lines)?;
    for problem in &book.commands.problems {
        problems::warn(problem.clone());
    }
    Ok(book)
}

/// For a reader who types commands.
pub fn english_book(context: &Context) -> Result<Book> {
    let book = in_english(|| Book::gather(&context.course.root))?;
    with_commands(context, book)
}

/// The pages of the book in each of these languages, with a menu between them.
pub fn pages_in(context: &Context, english: &Book, codes: &[String]) -> Result<FileSet> {
    let course = &context.course;
    let mut languages = Vec::new();
    for code in codes {
        let translation = Translation::read(&course.root, code)?;
        let language = Arc::new(page_words::for_pages(&translation));
        languages.push((language, page_words::script(&translation)));
    }
    let menu: Vec<Choice> = languages.iter().map(|(one, _)| Choice::of(one)).collect();

    let books = parallel::side_by_side(&languages, parallel::cores(), |(language, script)| {
        let pages = speaking(language, || {
            if language.is_english() {
                return anyhow::Ok(page::render_with_menu(english, &menu));
            }
            let mut book = Book::gather(&course.root)?;
            book.read_commands(course, &context.usage_lines)?;
            let mut pages = page::render_with_menu(&book, &menu);
            pages.insert(page::LANGUAGE_SCRIPT.into(), script.clone().into());
            Ok(pages)
        })?;
        let folder = folder_of(&language.code);
        let in_folder = |(name, bytes)| (format!("{folder}{name}"), bytes);
        anyhow::Ok(pages.into_iter().map(in_folder).collect::<FileSet>())
    })?;
    Ok(books.into_iter().flatten().collect())
}
