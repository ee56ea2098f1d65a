//! Builds a copy of a program that calls SDL itself, with a spy in it. `spy.rs.in` is the spy.

use crate::base::file_set::FileSet;
use crate::base::files;
use crate::compile::{Built, Compiler, Program};
use crate::model::sources::program_of;
use crate::syntax::{self, Edit, Outline, ProgramOutline, macros, names_in, tree};
use anyhow::Result;
use syn::Expr;
use syn::visit::{self, Visit};

const SPY: &str = include_str!("spy.rs.in");
/// The spy has its own version of each of these methods, with `spy_` before the name.
const REPLACED_METHODS: [&str; 4] = ["elapsed", "delay", "ticks", "present"];
/// The spy counts the calls of these methods, which read events.
const COUNTED_METHODS: [&str; 5] = [
    "pump_events",
    "poll_iter",
    "poll_event",
    "wait_event_timeout",
    "wait_timeout_iter",
];
/// What `sleep(WORK_TIME)` is given in place of its time. The check of `bare_pace` looks for it.
const WORK: &str = "spy::Skip | spy::work()";

/// Builds the copy. Its lines keep their numbers, so a panic names the learner's own line.
pub fn build(compiler: &Compiler, program: &Program) -> Result<Built> {
    let id = files::stem(&program.path);
    let copy = with_spy(&program.sources, &id);
    compiler.compile_files(&id, &copy, &program.assets)
}

fn with_spy(sources: &FileSet, id: &str) -> FileSet {
    let program = ProgramOutline::of(sources);
    let mut copy = sources.clone();
    for (path, bytes) in &mut copy {
        if path.ends_with(".rs") {
            *bytes = redirected(&String::from_utf8_lossy(bytes), &program).into();
        }
        if program_of(path) == Some(id) {
            bytes.extend(SPY.as_bytes());
        }
    }
    copy
}

/// One file, with its calls sent to the spy.
fn redirected(source: &str, program: &ProgramOutline) -> String {
    let found = tree::read(source, |file| {
        let mut finder = Finder {
            program,
            edits: Vec::new(),
        };
        finder.visit_file(file);
        finder.edits
    });
    let mut edits = found.unwrap_or_default();
    for call in &Outline::of(source).method_calls {
        if REPLACED_METHODS.contains(&call.name.as_str()) {
            edits.push(Edit::insert(call.place.start, "spy_"));
        } else if COUNTED_METHODS.contains(&call.name.as_str()) {
            edits.push(Edit::insert(call.place.start, "spy_read()."));
        }
    }
    syntax::edit(source, edits)
}

/// Finds the edits for `sleep`, for `Instant::now`, and for the ball's first place.
struct Finder<'a> {
    program: &'a ProgramOutline,
    edits: Vec<Edit>,
}

impl Finder<'_> {
    fn means(&self, value: &Expr, full_path: &str) -> bool {
        matches!(value, Expr::Path(value) if self.program.means(&names_in(&value.path), full_path))
    }

    fn skip_sleep(&mut self, time: &Expr) {
        let place = tree::place(time);
        if is_named(time, "WORK_TIME") {
            self.edits.push(Edit::replace(place, WORK));
        } else {
            self.edits.push(Edit::insert(place.start, "spy::Skip | ("));
            self.edits.push(Edit::insert(place.end, ")"));
        }
    }

    /// Lets the spy choose the two zeros of `Rect::new(0, 0, …)`.
    fn move_start(&mut self, ball: &Expr) {
        if let Expr::Call(call) = ball
            && self.means(&call.func, "sdl2::rect::Rect::new")
            && call.args.iter().take(2).all(is_zero)
        {
            for zero in call.args.iter().take(2) {
                let place = tree::place(zero);
                self.edits.push(Edit::replace(place, "spy::start()"));
            }
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_expr(&mut self, value: &Expr) {
        match value {
            Expr::Call(call) if self.means(&call.func, "std::thread::sleep") => {
                if let Some(time) = call.args.first() {
                    self.skip_sleep(time);
                }
            }
            Expr::Path(function) if self.means(value, "std::time::Instant::now") => {
                let name = tree::place(&function.path.segments.last());
                self.edits.push(Edit::insert(name.start, "spy_"));
            }
            Expr::Assign(change) if is_named(&change.left, "ball") => {
                self.move_start(&change.right);
            }
            _ => {}
        }
        visit::visit_expr(self, value);
    }

    fn visit_local(&mut self, variable: &syn::Local) {
        if tree::variable_name(variable).is_some_and(|name| name == "ball")
            && let Some(first_value) = &variable.init
        {
            self.move_start(&first_value.expr);
        }
        visit::visit_local(self, variable);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::visit_arguments(self, call);
    }
}

/// Is it a variable, a constant or a field with this name?
fn is_named(value: &Expr, name: &str) -> bool {
    match value {
        Expr::Path(value) => value.path.is_ident(name),
        Expr::Field(field) => matches!(&field.member, syn::Member::Named(own) if own == name),
        _ => false,
    }
}

fn is_zero(value: &Expr) -> bool {
    let Expr::Lit(value) = value else {
        return false;
    };
    matches!(&value.lit, syn::Lit::Int(number) if number.base10_digits() == "0")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What becomes of some code in `main`.
    fn spied(code: &str) -> String {
        let start = "use sdl2::rect::Rect; use std::thread::sleep as nap; \
            use std::time::Instant as Clock; fn main() {";
        let source = format!("{start}{code}}}");
        let files = [("src/bin/game.rs".to_owned(), source.clone().into())];
        let copy = redirected(&source, &ProgramOutline::of(&files.into()));
        copy[start.len()..copy.len() - 1].to_owned()
    }

    #[test]
    fn calls_are_found_by_what_they_mean_and_keep_their_lines() {
        for (code, wanted) in [
            ("nap(\nWORK_TIME,\n);", "nap(\nspy::Skip | spy::work(),\n);"),
            (
                "std::thread::sleep(Clock::now()\n- then);",
                "std::thread::sleep(spy::Skip | (Clock::spy_now()\n- then));",
            ),
            (
                "let ball: Rect = Rect::new(\n0,\n0, 9, 9);",
                "let ball: Rect = Rect::new(\nspy::start(),\nspy::start(), 9, 9);",
            ),
            (
                "println!(\"é {:?}\", then.elapsed()); events\n.poll_iter();",
                "println!(\"é {:?}\", then.spy_elapsed()); events\n.spy_read().poll_iter();",
            ),
            (
                "macro_rules! show { ($c:expr) => { $c.present() } }",
                "macro_rules! show { ($c:expr) => { $c.spy_present() } }",
            ),
        ] {
            assert_eq!(spied(code), wanted);
        }
    }

    #[test]
    fn what_only_looks_like_such_a_call_is_left_alone() {
        for code in [
            "fn sleep(hours: u32) {} sleep(8); cat.sleep(1);",
            "let left = FRAME_TIME.saturating_sub(WORK_TIME);",
            "let text = r#\"\" canvas.present() \"\"#; // nap(WORK_TIME)\n",
        ] {
            assert_eq!(spied(code), code);
        }
    }
}
