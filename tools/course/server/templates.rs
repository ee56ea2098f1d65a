//! The pupil's page and the teacher's board. They are made again for each request, since each reply
//! has a nonce of its own: a random word that allows the one script that stands in the page.

use crate::base::file_set::FileSet;
use crate::base::html;
use crate::language::notice;
use anyhow::{Context, Result};
use arcade::internal::language::{self, translated};
use arcade::internal::{decode, message};
use minijinja::{Environment, UndefinedBehavior, Value};
use serde::Serialize;
use std::collections::BTreeMap;

/// Their paths from `web`. A template whose name ends with `.html` escapes what is put into it.
pub const PUPIL_PAGE: &str = "class/pupil.html";
pub const TEACHER_PAGE: &str = "class/teacher.html";

/// For whom the pages are. It is the class of the pupil's page's `body`, which `mode.js` reads.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Class,
    Alone,
}

pub struct Templates {
    environment: Environment<'static>,
    import_map: Value,
}

#[derive(Serialize)]
struct Blanks<'a> {
    nonce: &'a str,
    mode: Mode,
    language: &'a str,
    language_name: &'a str,
    language_attributes: Value,
    /// What a translation says about itself.
    notice: String,
    import_map: &'a Value,
}

/// Leads each package's name to its module, so that the editor needs no bundler.
#[derive(Serialize)]
struct ImportMap<'a> {
    imports: BTreeMap<&'a str, String>,
}

impl Templates {
    /// Takes them out of the files of `web`, so that they are not served with their blanks empty.
    pub fn take_from(web_files: &mut FileSet, editor: &FileSet) -> Result<Templates> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        // docs/writing-messages.md has the rules for these two.
        environment.add_function("message", translated);
        environment.add_function("label", translated);
        environment.add_filter("keys", with_keys);
        for name in [PUPIL_PAGE, TEACHER_PAGE] {
            let source = web_files.remove(name);
            let source = source.context(message!("the course lacks web/{file}.", file = name))?;
            environment.add_template_owned(name, decode(&source))?;
        }
        Ok(Templates {
            environment,
            import_map: import_map(editor)?,
        })
    }

    pub fn render(&self, name: &str, nonce: &str, mode: Mode) -> Result<String> {
        let language = language::current();
        let blanks = Blanks {
            nonce,
            mode,
            language: &language.code,
            language_name: language.name(),
            notice: notice().to_string(),
            language_attributes: Value::from_safe_string(html::language_attributes()),
            import_map: &self.import_map,
        };
        Ok(self.environment.get_template(name)?.render(blanks)?)
    }
}

/// What stands between backticks is a key.
fn with_keys(words: &str) -> Value {
    let mut marked = String::new();
    for (index, piece) in html::escape(words).split('`').enumerate() {
        if index % 2 == 0 {
            marked += piece;
        } else {
            marked += &format!("<kbd>{piece}</kbd>");
        }
    }
    Value::from_safe_string(marked)
}

fn import_map(editor: &FileSet) -> Result<Value> {
    let mut imports = BTreeMap::new();
    for file in editor.keys() {
        if let Some(package) = file.strip_suffix(".js") {
            imports.insert(package, format!("/editor/{file}"));
        }
    }
    let json = serde_json::to_string(&ImportMap { imports })?;
    // A browser undoes no HTML escapes inside a `<script>`, so this has JSON's own escape for `<`.
    Ok(Value::from_safe_string(json.replace('<', "\\u003c")))
}
