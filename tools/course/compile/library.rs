//! The library as Cargo built it for the stages, and the `rustc` call that builds a game on it.

use super::cargo::Report;
use super::sandbox;
use super::scratch::Scratch;
use crate::base::bundle::fingerprint;
use crate::base::files;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// The crates that a work folder's manifest offers.
const OFFERED: [&str; 2] = ["arcade", "sdl2"];
/// No core file, 4 GB of memory, and no file over 256 MB.
const CONFINED_COMPILER: &str =
    "ulimit -c 0; ulimit -d 4194304; ulimit -f 524288; exec \"$0\" \"$@\"";

#[derive(Clone)]
pub struct Library {
    /// What our build script passed on: the compiler, and the user's settings for it.
    settings: BTreeMap<String, String>,
    /// The files of every crate.
    built: Vec<PathBuf>,
    /// A crate that a game may name, and the place of one of its files in `built`.
    offered: Vec<(String, usize)>,
    /// Where the linker finds SDL, as `-L` takes it.
    native: BTreeSet<String>,
    gathered: Option<Arc<Scratch>>,
    /// The compiler's and the linker's own folders, once the compiler is confined.
    tools: Option<[PathBuf; 2]>,
    /// Changes whenever the library is built again.
    pub stamp: String,
    pub crates: Vec<PathBuf>,
}

impl Library {
    /// Every path comes from Cargo's report, since the layout of its folders is its own affair.
    pub fn from(report: &Report) -> Result<Library> {
        let (mut built, mut offered, mut date) = (Vec::new(), Vec::new(), None);
        for artifact in report.all("compiler-artifact") {
            let name = artifact["target"]["name"].as_str().unwrap_or_default();
            if artifact["target"]["kind"][0] == "custom-build" {
                continue;
            }
            for file in artifact["filenames"].members().map(|it| it.to_string()) {
                if OFFERED.contains(&name) && (file.ends_with(".rlib") || file.ends_with(".rmeta"))
                {
                    date = date.max(files::date(file.as_ref()));
                    offered.push((name.to_owned(), built.len()));
                }
                built.push(file.into());
            }
        }
        let (mut native, mut settings) = (BTreeSet::new(), BTreeMap::new());
        for script in report.all("build-script-executed") {
            native.extend(script["linked_paths"].members().map(|it| it.to_string()));
            settings.extend(
                script["env"]
                    .members()
                    .map(|pair| (pair[0].to_string(), pair[1].to_string())),
            );
        }
        let stamp = fingerprint(date.context("Cargo did not say where it built the library")?);
        Ok(Library {
            settings,
            built,
            offered,
            native,
            gathered: None,
            tools: None,
            stamp,
            crates: report.crates(),
        })
    }

    /// Links the crates' files into one folder. A sandbox takes longer to start for each path
    /// that it is shown, and their own folder holds other things too.
    pub fn gather_in(&mut self, folder: Scratch) {
        for file in &mut self.built {
            let link = folder.path.join(file.file_name().unwrap_or_default());
            if fs::hard_link(&file, &link).is_ok() {
                *file = link;
            }
        }
        self.gathered = Some(Arc::new(folder));
    }

    /// The files and folders that the compiler reads for the library.
    fn inputs(&self) -> BTreeSet<PathBuf> {
        let gathered = self.gathered.as_ref().map(|folder| &folder.path);
        let built = self.built.iter().map(|file| {
            gathered
                .filter(|folder| file.starts_with(folder))
                .unwrap_or(file)
        });
        let native = self.native.iter();
        let native = native.map(|path| path.trim_start_matches("native=").into());
        built.cloned().chain(native).collect()
    }

    fn flags(&self) -> BTreeSet<String> {
        let folder = |file: &PathBuf| format!("-Ldependency={}", file.with_file_name("").display());
        let offer =
            |(name, at): &(String, usize)| format!("--extern={name}={}", self.built[*at].display());
        let native = self.native.iter().map(|path| format!("-L{path}"));
        let flags = self.built.iter().map(folder).chain(native);
        flags.chain(self.offered.iter().map(offer)).collect()
    }

    fn setting(&self, name: &str) -> Option<&str> {
        self.settings
            .get(name)
            .map(String::as_str)
            .filter(|value| !value.is_empty())
    }

    fn compiler(&self) -> &str {
        self.setting("ARCADE_RUSTC").unwrap_or("rustc")
    }

    pub fn confine(&mut self) -> Result<()> {
        sandbox::probe()?;
        let said = Command::new(self.compiler())
            .arg("--print=sysroot")
            .output()?;
        let sysroot = PathBuf::from(String::from_utf8_lossy(&said.stdout).trim());
        let linker = files::on_path(self.setting("ARCADE_LINKER").unwrap_or("cc"))
            .and_then(|linker| linker.canonicalize().ok());
        let prefix = linker
            .as_deref()
            .and_then(|linker| linker.ancestors().nth(2));
        self.tools = Some([sysroot, prefix.unwrap_or("/usr".as_ref()).to_owned()]);
        Ok(())
    }

    /// It runs in `work`, and puts what it makes in `output`.
    pub fn rustc(&self, work: &Path, output: &Path) -> Command {
        let mut rustc = Command::new(self.compiler());
        if let Some([sysroot, linker]) = &self.tools {
            let parts = [
                "bin",
                "lib",
                "libexec",
                "x86_64-conda-linux-gnu",
                "aarch64-conda-linux-gnu",
            ];
            let tools = parts
                .iter()
                .flat_map(|part| [sysroot.join(part), linker.join(part)]);
            let own = [work.join("src"), work.join("assets")];
            let readable: Vec<PathBuf> = tools.chain(self.inputs()).chain(own).collect();
            rustc = sandbox::command("/bin/sh", &readable, Some(output), work);
            rustc.env("PATH", format!("{}/bin:/usr/bin:/bin", linker.display()));
            rustc
                .args(["-c", CONFINED_COMPILER])
                .arg(sysroot.join("bin/rustc"));
        }
        rustc.current_dir(work);
        // Most of a link's time would go on copying the standard library's debugging data.
        rustc.args(["--edition=2024", "-Cstrip=debuginfo", "-Cembed-bitcode=no"]);
        rustc.args(self.flags());
        rustc.args(
            self.setting("ARCADE_TARGET")
                .map(|target| format!("--target={target}")),
        );
        rustc.args(
            self.setting("ARCADE_LINKER")
                .map(|linker| format!("-Clinker={linker}")),
        );
        rustc.args(
            self.setting("ARCADE_RUSTFLAGS")
                .into_iter()
                .flat_map(|flags| flags.split('\x1f')),
        );
        rustc
    }
}
