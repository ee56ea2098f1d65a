//! Runs a pupil's tests in the interpreter.
//!
//! There a panic ends the whole program, so Rust's test runner leaves out each test that is marked
//! `#[should_panic]`. Each of those is made an ordinary test, which does its work in a run of its own.

use super::wording;
use crate::base::file_set::FileSet;
use crate::compile::Program;
use crate::runtime::{Ending, Run, Setup};
use crate::syntax::{self, Edit, tree};
use anyhow::Result;
use arcade::internal::{Message, message};
use syn::visit::{self, Visit};

/// It holds the number of the one `#[should_panic]` test that is to do its work.
const VARIABLE: &str = "ARCADE_PANICKING_TEST";

/// A test that was marked `#[should_panic]`.
pub struct PanickingTest {
    name: String,
    /// A part of the message that it must panic with. It may be empty.
    expected: String,
}

/// Changes the sources, and keeps every line number.
pub fn take_panicking_tests(sources: &mut FileSet) -> Vec<PanickingTest> {
    let mut tests = Vec::new();
    for bytes in sources.values_mut() {
        let Ok(source) = str::from_utf8(bytes) else {
            continue;
        };
        let edits = tree::read(source, |file| {
            let mut finder = Finder {
                tests: &mut tests,
                edits: Vec::new(),
            };
            finder.visit_file(file);
            finder.edits
        });
        *bytes = syntax::edit(source, edits.unwrap_or_default()).into_bytes();
    }
    tests
}

/// Gives what went wrong, or `None` if all passed. The program can read `variable`.
pub fn run(
    program: &Program,
    panicking_tests: &[PanickingTest],
    variable: (&str, usize),
) -> Result<Option<Message>> {
    let ending = run_once(program, &[variable])?;
    if ending != (Ending::Exited { status: 0 }) {
        return Ok(Some(describe(ending)));
    }
    for (number, test) in panicking_tests.iter().enumerate() {
        match run_once(program, &[variable, (VARIABLE, number)])? {
            Ending::Panicked { message, .. } if message.contains(&test.expected) => {}
            Ending::Exited { status: 0 } => {
                let name = &test.name;
                return Ok(Some(message!("the test {name} did not panic.", name)));
            }
            ending => return Ok(Some(describe(ending))),
        }
    }
    Ok(None)
}

fn run_once(program: &Program, variables: &[(&str, usize)]) -> Result<Ending> {
    let mut setup = Setup::default();
    for (name, number) in variables {
        setup.variables.insert(name.to_string(), number.to_string());
    }
    let mut run = Run::new(program.module()?, setup)?;
    loop {
        if let Err(ending) = run.play()? {
            return Ok(ending);
        }
    }
}

fn describe(ending: Ending) -> Message {
    match ending {
        Ending::Panicked { message, place } => {
            wording::with_report(&format!("panicked at {place}:\n{message}"))
        }
        Ending::Stuck | Ending::Slow => wording::never_ended(),
        _ => message!("a test failed."),
    }
}

struct Finder<'a> {
    tests: &'a mut Vec<PanickingTest>,
    edits: Vec<Edit>,
}

impl Visit<'_> for Finder<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        let attribute_named = |name: &str| {
            let mut attributes = function.attrs.iter();
            attributes.find(|attribute| attribute.path().is_ident(name))
        };
        if let Some(attribute) = attribute_named("should_panic")
            && attribute_named("test").is_some()
            && attribute_named("ignore").is_none()
        {
            let number = self.tests.len();
            let wait_for_turn = format!(
                "if std::env::var(\"{VARIABLE}\").as_deref() != Ok(\"{number}\") {{ return; }}"
            );
            let inside = tree::place(&function.block).start + 1;
            self.edits.push(Edit::replace(tree::place(attribute), ""));
            self.edits.push(Edit::insert(inside, &wait_for_turn));
            self.tests.push(PanickingTest {
                name: function.sig.ident.to_string(),
                expected: expected_words(attribute).unwrap_or_default(),
            });
        }
        visit::visit_item_fn(self, function);
    }
}

/// From `#[should_panic(expected = "…")]`, or `#[should_panic = "…"]`.
fn expected_words(attribute: &syn::Attribute) -> Option<String> {
    let value = match &attribute.meta {
        syn::Meta::NameValue(pair) => &pair.value,
        _ => &attribute.parse_args::<syn::MetaNameValue>().ok()?.value,
    };
    match value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(words),
            ..
        }) => Some(words.value()),
        _ => None,
    }
}
