//! The list of all pages: the summary, and then the pages that only a link leads to.

use super::article::Article;
use super::markdown;
use super::paths::LocalLink;
use crate::base::html::escape;
use crate::book::Book;
use arcade::internal::label;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};

pub struct Contents<'a> {
    /// Each link is a page's name in the book.
    events: Vec<Event<'a>>,
}

impl<'a> Contents<'a> {
    pub fn new(book: &'a Book, articles: &'a [Article]) -> Contents<'a> {
        let mut events: Vec<Event> = markdown::parser(&book.contents).collect();
        let mut entries = Vec::new();
        for article in articles {
            if !book.is_chapter(article.name) {
                entries.extend(entry(article));
            }
        }
        if !entries.is_empty() {
            let heading = escape(&label!("Other pages").to_string());
            events.push(Event::Html(format!("<h1>{heading}</h1>\n").into()));
            events.push(Event::Start(Tag::List(None)));
            events.extend(entries);
            events.push(Event::End(TagEnd::List(false)));
        }
        Contents { events }
    }

    /// The `current` page is marked, and has its sections listed under it.
    pub fn to_html(
        &self,
        current: Option<&Article>,
        address_of: &dyn Fn(&LocalLink) -> String,
    ) -> String {
        let mut output = Vec::new();
        let mut sections = None;
        for event in &self.events {
            if let Event::Start(Tag::Link { dest_url, .. }) = event
                && let Some(article) = current
                && let Some(link) = LocalLink::parse(dest_url)
                && link.path == article.name
            {
                let address = escape(&address_of(&link));
                let tag = format!("<a href=\"{address}\" aria-current=\"page\">");
                output.push(Event::Html(tag.into()));
                sections = Some(sections_of(article));
                continue;
            }
            output.push(markdown::with_new_links(event, address_of));
            if *event == Event::End(TagEnd::Link)
                && let Some(list) = sections.take()
            {
                output.push(Event::Html(list.into()));
            }
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, output.into_iter());
        html
    }
}

fn entry<'a>(article: &'a Article) -> [Event<'a>; 5] {
    [
        Event::Start(Tag::Item),
        Event::Start(Tag::Link {
            link_type: LinkType::Inline,
            dest_url: article.name.into(),
            title: "".into(),
            id: "".into(),
        }),
        Event::Text(article.title().into()),
        Event::End(TagEnd::Link),
        Event::End(TagEnd::Item),
    ]
}

fn sections_of(article: &Article) -> String {
    let mut items = String::new();
    for heading in &article.headings {
        if heading.level == HeadingLevel::H2 {
            let text = escape(&heading.text);
            items += &format!("<li><a href=\"#{}\">{text}</a></li>", heading.anchor);
        }
    }
    format!("<ul class=\"sections\">{items}</ul>")
}
