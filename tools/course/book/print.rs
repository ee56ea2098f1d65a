//! The whole course in one page, for a printer.
//!
//! Paper cannot be unfolded, so every fold is open. Two tick boxes leave out the answers, and what
//! is not for learners. The style sheet does that, with no script.

use super::anchor::Anchors;
use super::article::{Article, Placement};
use super::layout::{self, COURSE_NAME, words};
use super::paths::{self, LocalLink, PRINT_PAGE, html_name};
use crate::base::html::escape;
use crate::book::Book;
use arcade::internal::label;

pub fn page(book: &Book, articles: &[Article]) -> String {
    let addresses = Addresses::new(articles);
    let mut list = String::new();
    let mut texts = String::new();
    for (article, anchors) in articles.iter().zip(&addresses.anchors) {
        let text = article.to_html(&Placement {
            anchors,
            address_of: &|link| addresses.of(article.name, link),
            opens_folds: true,
        });
        let class = if book.is_for_learners(article.name) {
            "for-learners"
        } else {
            "for-teachers"
        };
        let id = escape(&html_name(article.name));
        let title = escape(article.title());
        list += &format!("<li class=\"{class}\"><a href=\"#{id}\">{title}</a></li>\n");
        texts += &format!("<article id=\"{id}\" class=\"{class}\">\n{text}</article>\n");
    }
    let body = format!(
        r#"<main class="whole-course">
<div class="print-choices">
<a href="index.html">{COURSE_NAME}</a>
<label><input type="checkbox" name="answers" checked> {answers}</label>
<label><input type="checkbox" name="teachers" checked> {teachers}</label>
</div>
<h1>{contents}</h1>
<ul class="print-contents">
{list}</ul>
{texts}</main>"#,
        answers = words(label!("Print the answers")),
        teachers = words(label!("Print the teacher's guide and the manual")),
        contents = words(label!("Contents")),
    );
    layout::document(PRINT_PAGE, &label!("The whole course").to_string(), &body)
}

/// Where each link leads once all the articles share a page.
struct Addresses<'a> {
    articles: &'a [Article<'a>],
    /// For each article, the `id` of each heading. Many lessons have headings of the same name.
    anchors: Vec<Vec<String>>,
}

impl<'a> Addresses<'a> {
    fn new(articles: &'a [Article]) -> Addresses<'a> {
        let mut names = Anchors::default();
        let mut anchors = Vec::new();
        for article in articles {
            let headings = article.headings.iter();
            anchors.push(
                headings
                    .map(|heading| names.name(&heading.anchor))
                    .collect(),
            );
        }
        Addresses { articles, anchors }
    }

    /// The new address of a link that is written on `page`.
    fn of(&self, page: &str, link: &LocalLink) -> String {
        let target = match link.path {
            "" => page.to_owned(),
            path => paths::resolve(page, path).unwrap_or_default(),
        };
        let Some(article) = self.articles.iter().position(|other| other.name == target) else {
            // A picture, or another file that is no page.
            return target;
        };
        let mut headings = self.articles[article].headings.iter();
        match headings.position(|heading| link.section == Some(&heading.anchor)) {
            Some(heading) => format!("#{}", self.anchors[article][heading]),
            None => format!("#{}", html_name(&target)),
        }
    }
}
