//! Source in; a program or the compiler's errors out. Nothing here prints.
//!
//! Cargo builds the library once, for the stages. A learner's program is then one call of `rustc`,
//! every time, so it is always what the files say now.

pub mod browser;
mod cargo;
mod diagnostic;
mod library;
pub mod program;
mod sandbox;
mod scratch;
mod tips;
mod waiting;
mod wording;

use crate::base::bundle::{self, Bundle, fingerprint};
use crate::base::files;
use crate::model::course::Course;
use crate::model::work::Work;
use crate::model::{package, sources};
use anyhow::{Context, Result, bail, ensure};
use browser::Toolchain;
pub use diagnostic::{Diagnostic, Refusal};
use library::Library;
pub use program::Program;
use sandbox::Guard;
pub use scratch::Scratch;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use waiting::run_within;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MOST_TIPS: usize = 20;
const UNUSED: &str = "unused_variables";

/// A program, or why its source did not become one.
pub type Built = Result<Program, Refusal>;

/// Many threads may use one at once. An `Err` from it is the fault of the machine or the course.
pub struct Compiler<'a> {
    pub course: &'a Course,
    library: Library,
    guard: Guard,
    builds_tests: bool,
    /// Set if its programs are for a browser.
    browser: Option<Toolchain>,
}

impl<'a> Compiler<'a> {
    /// Builds the library, if the course has changed since it was last built.
    pub fn new(course: &'a Course) -> Result<Compiler<'a>> {
        Compiler::with(course, None)
    }

    /// The same, but each program is a `.wasm` for `crate::web`. `None` if Rust lacks the target.
    pub fn for_browser(course: &'a Course) -> Result<Option<Compiler<'a>>> {
        let compiler = |toolchain| Compiler::with(course, Some(toolchain));
        Toolchain::find(course).map(compiler).transpose()
    }

    fn with(course: &'a Course, browser: Option<Toolchain>) -> Result<Compiler<'a>> {
        let mut build = cargo::command(course, browser.as_ref(), "build", &course.root);
        let report = cargo::run(build.args(["--lib", "--message-format=json-render-diagnostics"]))?;
        if !report.succeeded {
            scratch(course)?.ensure_room()?;
            bail!("the library did not build.\n{}", report.words);
        }
        Ok(Compiler {
            course,
            library: Library::from(&report)?,
            guard: Guard::None,
            browser,
            builds_tests: false,
        })
    }

    /// The same compiler, but its programs run their `#[test]` functions in place of `main`.
    pub fn for_tests(&self) -> Compiler<'a> {
        Compiler {
            course: self.course,
            library: self.library.clone(),
            guard: self.guard,
            browser: self.browser.clone(),
            builds_tests: true,
        }
    }

    /// For other people's code: from now on it is built and played with no network, and no sight
    /// of this user's files. An `Err` says why this machine cannot; the compiler still works.
    pub fn confine(&mut self) -> Result<()> {
        self.guard = Guard::Watched;
        self.library.confine()?;
        self.guard = Guard::Confined;
        if let Ok(folder) = self.scratch() {
            self.library.gather_in(folder);
        }
        Ok(())
    }

    /// The folders of the packages that the library is built on.
    pub fn crates(&self) -> &[PathBuf] {
        &self.library.crates
    }

    pub fn scratch(&self) -> Result<Scratch> {
        scratch(self.course)
    }

    /// Builds an exercise, or a game of the learner's own.
    pub fn compile(&self, work: &Work, name: &str) -> Result<Built> {
        let mut program = self.unbuilt(
            name,
            sources::of_program(&work.folder, name)?,
            &work.assets(),
        )?;
        for (file, bytes) in program
            .sources
            .iter()
            .filter(|(file, _)| file.ends_with(".rs"))
        {
            // UTF-16 with no byte order mark is valid UTF-8, but full of zeros.
            let Some(source) = str::from_utf8(bytes)
                .ok()
                .filter(|text| !text.contains('\0'))
            else {
                return Ok(Err(Refusal::NotUtf8 {
                    file: format!("{}/{file}", work.shown),
                }));
            };
            package::supply_included_assets(self.course, work, source)?;
        }
        let said = if self.guard == Guard::None && package::has_own_lines(work) {
            self.with_cargo(work, name, &mut program)?
        } else {
            match self.with_rustc(work, name, &program)? {
                Some(said) => said,
                None => return Ok(Err(Refusal::TooSlow)),
            }
        };
        let (mut errors, mut warnings): (Vec<_>, _) =
            said.into_iter().partition(|said| said.is_error);
        if errors.is_empty() {
            warnings
                .iter_mut()
                .take(MOST_TIPS)
                .for_each(|warning| self.add_tip(warning, &program));
            // A starter has variables that are not used yet. One with a tip is a bug, so it comes first.
            warnings
                .retain(|warning| warning.tip.is_some() || warning.code.as_deref() != Some(UNUSED));
            warnings.sort_by_key(|warning| warning.tip.is_none());
            program.warnings = warnings;
            return Ok(Ok(program));
        }
        if errors.iter().any(Diagnostic::is_about_source) {
            errors.retain(Diagnostic::is_about_source);
            self.add_tip(&mut errors[0], &program);
        } else {
            program.folder.ensure_room()?;
            errors.truncate(1);
            ensure!(
                self.links(&program)?,
                "this machine cannot build games. Run scripts/doctor.\n{}",
                errors[0]
            );
        }
        Ok(Err(Refusal::Errors(errors)))
    }

    /// Builds files that are in no work folder. The program finds its own pictures in `assets`,
    /// and may include them.
    pub fn compile_files(&self, name: &str, files: &Bundle, assets: &Path) -> Result<Built> {
        let scratch = self.scratch()?;
        let work = Work::copy_in(&scratch.path, files)?;
        if sources::reaches_out(files) {
            Work::copy_in(&work.assets(), &bundle::gather(assets, &["."])?)?;
        }
        let built = self.compile(&work, name)?;
        Ok(built.map(|program| Program {
            assets: assets.to_owned(),
            ..program
        }))
    }

    /// A file for something that is worked out from `key`, and holds as long as the library does.
    pub fn kept(&self, key: impl Hash) -> PathBuf {
        let all = self.course.kept(if self.browser.is_some() {
            "kept-web"
        } else {
            "kept"
        });
        let folder = all.join(&self.library.stamp);
        for old in files::entries(&all).iter().filter(|old| **old != folder) {
            let _ = fs::remove_dir_all(old);
        }
        folder.join(fingerprint(key))
    }

    /// Builds one of the course's finished games. It will look for assets in the work folder too.
    pub fn stage(&self, work: &Work, name: &str) -> Result<Program> {
        let root = &self.course.root;
        let program = self.unbuilt(name, sources::of_program(root, name)?, &work.assets())?;
        let mut build = cargo::command(self.course, self.browser.as_ref(), "build", root);
        build.args(["--bin", name, "--message-format=json-render-diagnostics"]);
        let report = self.cargo_into(&program, &mut build)?;
        ensure!(report.succeeded, "{name} did not build.\n{}", report.words);
        Ok(program)
    }

    fn add_tip(&self, said: &mut Diagnostic, program: &Program) {
        let file = said
            .marks
            .first()
            .map(|mark| mark.file.replace('\\', "/"))
            .unwrap_or_default();
        if let Some((_, source)) = program
            .sources
            .iter()
            .find(|(path, _)| file.ends_with(*path))
        {
            let table = files::read_text(&self.course.root.join("lessons/tips.txt"));
            said.tip = tips::find(
                &table.unwrap_or_default(),
                said,
                &String::from_utf8_lossy(source),
            );
        }
    }

    fn unbuilt(&self, name: &str, sources: Bundle, assets: &Path) -> Result<Program> {
        let folder = self.scratch()?;
        let path = folder.path.join(format!("{name}{EXE_SUFFIX}"));
        Ok(Program {
            path,
            sources,
            warnings: Vec::new(),
            assets: assets.to_owned(),
            crates: self.library.crates.clone(),
            folder,
            guard: self.guard,
        })
    }

    /// `None` if the time ran out.
    fn with_rustc(
        &self,
        work: &Work,
        name: &str,
        program: &Program,
    ) -> Result<Option<Vec<Diagnostic>>> {
        let mut rustc = self.library.rustc(&work.folder, &program.folder.path);
        rustc.arg(sources::main_file(&work.folder, name).strip_prefix(&work.folder)?);
        rustc.args([
            "--crate-name",
            &name.replace(|letter: char| !letter.is_alphanumeric(), "_"),
        ]);
        rustc
            .arg("-o")
            .arg(&program.path)
            .arg(naming(work))
            .arg("--error-format=json");
        rustc.args(self.builds_tests.then_some("--test"));
        rustc
            .args(package::ALLOWED_LINTS.map(|lint| format!("-A{lint}")))
            .args(["-W", UNUSED]);
        // What `env!` would find under Cargo.
        rustc
            .env("CARGO_MANIFEST_DIR", &work.folder)
            .env("CARGO_BIN_NAME", name);
        rustc
            .env("CARGO_PKG_NAME", package::name(work))
            .env("CARGO_PKG_VERSION", "0.0.0");
        let Some((succeeded, words)) = run_within(&mut rustc, TIME_LIMIT)? else {
            return Ok(None);
        };
        let read = |line| Diagnostic::read(&jzon::parse(line).ok()?, &shown_sources(work));
        let said: Vec<Diagnostic> = words.lines().filter_map(read).collect();
        if !succeeded && !said.iter().any(|said| said.is_error) {
            program.folder.ensure_room()?;
            bail!(
                "the compiler stopped before it had finished. Try again.\n{}",
                words.trim()
            );
        }
        Ok(Some(said))
    }

    /// For a work folder with crates of its own.
    fn with_cargo(
        &self,
        work: &Work,
        name: &str,
        program: &mut Program,
    ) -> Result<Vec<Diagnostic>> {
        // Cargo goes by dates, and would miss a file that was swapped for an older one.
        let mut clean = cargo::command(self.course, self.browser.as_ref(), "clean", &work.folder);
        cargo::run(clean.args(["--package", &package::name(work)]))?;
        let mut build = cargo::command(self.course, self.browser.as_ref(), "rustc", &work.folder);
        build.args(self.builds_tests.then_some("--profile=test"));
        build.args([
            "--bin",
            name,
            "--message-format=json",
            "--",
            &naming(work),
            "-W",
            UNUSED,
        ]);
        let report = self.cargo_into(program, &mut build)?;
        program.crates = report.crates();
        let said = report.diagnostics(name, &shown_sources(work));
        let is_explained = report.succeeded || said.iter().any(|said| said.is_error);
        ensure!(
            is_explained,
            "Cargo could not build the work folder.\n{}",
            report.words
        );
        Ok(said)
    }

    fn cargo_into(&self, program: &Program, build: &mut Command) -> Result<cargo::Report> {
        // Every package puts its programs in one folder, by name alone. This lock lasts until the
        // program has been copied out, which Cargo's own does not.
        let _lock = files::lock(&self.course.kept("cargo.lock"))?;
        let report = cargo::run(build)?;
        match report.executable() {
            Some(built) => drop(
                fs::copy(&built, &program.path)
                    .with_context(|| format!("could not copy {}", built.display()))?,
            ),
            None => program.folder.ensure_room()?,
        }
        Ok(report)
    }

    /// Can a program that is known to be right be built here?
    fn links(&self, program: &Program) -> Result<bool> {
        files::write(
            &program.scratch().join("right.rs"),
            "use arcade as _; fn main() {}",
        )?;
        let mut rustc = self.library.rustc(&program.scratch(), &program.folder.path);
        rustc.arg("right.rs");
        Ok(run_within(&mut rustc, TIME_LIMIT)?.is_some_and(|(succeeded, _)| succeeded))
    }
}

fn scratch(course: &Course) -> Result<Scratch> {
    Scratch::new(&course.kept("running"))
}

/// Makes errors and panics name `work/src/bin`: a learner would look for `src/bin` in the course.
fn naming(work: &Work) -> String {
    format!("--remap-path-prefix=src={}", shown_sources(work))
}

fn shown_sources(work: &Work) -> String {
    // The flag cannot give a name that has `=` in it.
    let shown = Some(work.shown.as_str()).filter(|shown| !shown.contains('='));
    Path::new(shown.unwrap_or("work"))
        .join("src")
        .display()
        .to_string()
}
