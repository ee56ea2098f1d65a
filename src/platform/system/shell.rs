//! Commands for the user to paste, spelt for the shell that started this program.

use super::program::variable;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Sh,
    Cmd,
    PowerShell,
}

/// A word that the user's shell reads as one argument, and as nothing more.
pub fn shell_word(word: &str) -> String {
    Dialect::of_this_user().word(word)
}

/// A program as the user would type it at the start of a command, from the working folder.
/// A bare name stays one, for the shell to look up.
pub fn shell_program(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    Dialect::of_this_user().program(&seen_from(&here, path).to_string_lossy())
}

/// A path from nearby is short, and leaves out the spaces and accents of the folders above.
fn seen_from(here: &Path, path: &Path) -> PathBuf {
    let mut way = PathBuf::new();
    for folder in here.ancestors().take(4) {
        match path.strip_prefix(folder) {
            Ok(rest) if folder == here => return Path::new(".").join(rest),
            Ok(rest) if path.parent() == Some(folder) => return way.join(rest),
            _ => way.push(".."),
        }
    }
    path.to_owned()
}

impl Dialect {
    fn of_this_user() -> Dialect {
        // Git's Bash sets MSYSTEM.
        if !cfg!(windows) || variable("MSYSTEM").is_some() {
            return Dialect::Sh;
        }
        let modules = variable("PSModulePath").unwrap_or_default();
        Dialect::of_windows(&modules.to_string_lossy())
    }

    /// Every program sees the machine's folders of modules. PowerShell adds the user's own.
    fn of_windows(module_folders: &str) -> Dialect {
        let is_own = |folder: &str| {
            folder.ends_with(r"powershell\modules") && !folder.contains("program files")
        };
        if module_folders.to_lowercase().split(';').any(is_own) {
            Dialect::PowerShell
        } else {
            Dialect::Cmd
        }
    }

    fn word(self, word: &str) -> String {
        let is_plain = |letter: char| {
            letter.is_alphanumeric()
                || "-_./:".contains(letter)
                || (self != Dialect::Sh && letter == '\\')
        };
        if !word.is_empty() && word.chars().all(is_plain) {
            return word.to_owned();
        }
        match self {
            Dialect::Sh => format!("'{}'", word.replace('\'', r"'\''")),
            Dialect::PowerShell if word.contains(['$', '`', '"', '“', '”', '„']) => {
                in_powershells_single_quotes(word)
            }
            // cmd fills in `%NAME%` even between quotes.
            Dialect::Cmd if word.matches('%').count() > 1 => {
                let parts: Vec<String> = word.split('%').map(in_double_quotes).collect();
                parts.join("^%")
            }
            // Double quotes suit both shells of Windows, so a wrong guess seldom matters.
            Dialect::Cmd | Dialect::PowerShell => in_double_quotes(word),
        }
    }

    fn program(self, path: &str) -> String {
        match self {
            Dialect::Sh if cfg!(windows) => self.word(&path.replace('\\', "/")),
            Dialect::Sh => self.word(path),
            Dialect::Cmd | Dialect::PowerShell => {
                let word = self.word(&path.replace('/', "\\"));
                // Without `&`, PowerShell takes a quoted path for text.
                if self == Dialect::PowerShell && word.starts_with(['"', '\'']) {
                    format!("& {word}")
                } else {
                    word
                }
            }
        }
    }
}

/// PowerShell takes a curly quote for a straight one, so each kind is doubled.
fn in_powershells_single_quotes(word: &str) -> String {
    let mut quoted = String::from('\'');
    for letter in word.chars() {
        if ['\'', '‘', '’', '‚', '‛'].contains(&letter) {
            quoted.push(letter);
        }
        quoted.push(letter);
    }
    quoted + "'"
}

fn in_double_quotes(word: &str) -> String {
    // A program would read `\"` as a quote that belongs to the word, so last slashes are doubled.
    let last_slashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{last_slashes}\"", word.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::Dialect::*;
    use super::*;

    #[test]
    fn each_shell_gets_its_own_spelling() {
        for (shell, word, spelt) in [
            (Sh, "Zoë/a.replay", "Zoë/a.replay"),
            (Sh, "it's $5", r"'it'\''s $5'"),
            (Cmd, r"work\a.replay", r"work\a.replay"),
            (Cmd, r"a & b\", r#""a & b\\""#),
            (Cmd, "%PATH% x", r#"""^%"PATH"^%" x""#),
            (PowerShell, "a, b", r#""a, b""#),
            (PowerShell, "it's $5", "'it''s $5'"),
        ] {
            assert_eq!(shell.word(word), spelt);
        }
        assert_eq!(Cmd.program("../course"), r"..\course");
        assert_eq!(PowerShell.program("../course"), r"..\course");
        assert_eq!(Cmd.program(r"C:\a b\course"), r#""C:\a b\course""#);
        assert_eq!(PowerShell.program(r"C:\a b\course"), r#"& "C:\a b\course""#);
    }

    #[test]
    fn powershell_is_known_by_the_users_own_folder_of_modules() {
        let machine = r"C:\Program Files\WindowsPowerShell\Modules;C:\WINDOWS\system32\WindowsPowerShell\v1.0\Modules";
        assert!(Dialect::of_windows(machine) == Cmd && Dialect::of_windows("") == Cmd);
        for own in [
            r"C:\Users\Zoë\Documents\PowerShell\Modules",
            r"\\school\pupils\an\WindowsPowerShell\Modules",
        ] {
            assert!(Dialect::of_windows(&format!("{own};{machine}")) == PowerShell);
        }
    }

    #[test]
    fn a_program_nearby_is_spelt_from_the_working_folder() {
        for (here, path, spelt) in [
            ("/a b", "/a b/course", "./course"),
            ("/a b/work/src", "/a b/course", "../../course"),
            ("/home/me", "/a b/course", "/a b/course"),
            ("/home/me", "course", "course"),
        ] {
            assert_eq!(seen_from(here.as_ref(), path.as_ref()), Path::new(spelt));
        }
    }
}
