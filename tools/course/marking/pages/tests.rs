//! Fills every branch of the templates with text that tries to be HTML.

use super::gallery::Gallery;
use super::{feedback, is_ours, report};
use crate::base::file_set::FileSet;
use crate::class::commented_line::CommentedLine;
use crate::class::comments::Comment;
use crate::marking::class_list::Listed;
use crate::marking::marks::{Answer, Mark, Pupil};
use crate::marking::set_work::SetWork;
use crate::model::exercise::Exercise;
use arcade::internal::Message;
use std::path::PathBuf;

const HOSTILE: &str = "\"'><evil>{{ 6 * 7 }}";
const ESCAPED: &str = "&quot;&#x27;&gt;&lt;evil&gt;{{ 6 * 7 }}";

fn set_work() -> SetWork {
    let mut exercise = Exercise::default();
    exercise.id = HOSTILE.into();
    exercise.title = HOSTILE.into();
    SetWork {
        title: Message::verbatim(HOSTILE),
        exercises: vec![exercise],
        rubric: Vec::new(),
        unnamed_insertions: Vec::new(),
    }
}

fn comment_on(program: &str) -> Comment {
    Comment {
        id: HOSTILE.into(),
        program: program.into(),
        title: HOSTILE.into(),
        line: CommentedLine::new(&format!("{HOSTILE}.rs"), 1, HOSTILE),
        text: HOSTILE.into(),
    }
}

fn pupil_with(mark: Mark) -> Pupil {
    let answer = Answer {
        name: HOSTILE.into(),
        mark,
        feedback: HOSTILE.into(),
        cause: HOSTILE.into(),
        picture: Some(HOSTILE.into()),
        sources: FileSet::from([(format!("{HOSTILE}.rs"), HOSTILE.into())]),
        is_earlier: true,
        ..Answer::default()
    };
    let mut listed = Listed::default();
    listed.comment = HOSTILE.into();
    Pupil {
        name: HOSTILE.into(),
        listed: Some(listed),
        source: HOSTILE.into(),
        made: HOSTILE.into(),
        work: Some(PathBuf::new()),
        answers: vec![answer.clone()],
        games: vec![answer],
        comments: vec![comment_on(HOSTILE), comment_on("other")],
        ..Pupil::default()
    }
}

fn feedback_pages(class: &[Pupil]) -> Vec<String> {
    let pages = feedback::pages(&set_work(), class).unwrap();
    pages
        .into_values()
        .map(|page| String::from_utf8(page).unwrap())
        .collect()
}

#[test]
fn all_that_a_pupil_wrote_stays_text() {
    let mut class: Vec<Pupil> = Mark::ALL.into_iter().map(pupil_with).collect();
    for source in [HOSTILE, ""] {
        class.push(Pupil {
            name: HOSTILE.into(),
            source: source.into(),
            problem: Some(HOSTILE.into()),
            ..Pupil::default()
        });
    }
    let mut pages = feedback_pages(&class);
    assert_eq!(pages.len(), class.len() - 1);
    let remarks = [HOSTILE.to_owned()];
    pages.push(report::page(&set_work(), &class, &remarks, &Gallery::of(&class)).unwrap());

    for page in pages {
        assert!(is_ours(&page) && page.contains(ESCAPED), "{page}");
        let rest = page.replace(ESCAPED, "");
        assert!(
            !rest.contains("evil") && !rest.contains("<script"),
            "{rest}"
        );
    }
}

#[test]
fn a_pupil_is_not_told_of_an_identical_answer_or_of_a_score_that_may_be_too_low() {
    let page = &feedback_pages(&[pupil_with(Mark::Identical)])[0];
    assert!(page.contains("You passed 1 of 1.") && !page.contains("identical to"));
    let page = &feedback_pages(&[pupil_with(Mark::Unmarked)])[0];
    assert!(page.contains("not marked") && !page.contains("You passed"));
}
