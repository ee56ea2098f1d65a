//! Joins modules of `web/` into one plain script, since a page on a disk may not import any.
//!
//! Each import gives way to the module that it names, and the word `export` is taken off. Every
//! other line is copied exactly, comments too: only a full parser could tell them from code. The
//! modules then share one scope, so a browser refuses the script if two declare the same name.

use crate::base::files;
use crate::model::course::Course;
use anyhow::{Context, Result, bail};
use std::collections::HashSet;

/// What may follow `export`.
const DECLARATIONS: [&str; 4] = ["async function ", "class ", "const ", "function "];
/// In a `<script>` element, these change where the element ends.
const HTML_MARKS: [&str; 2] = ["</script", "<!--"];

/// Gives the text of a module, by its path from `web/`.
type Reader<'a> = &'a dyn Fn(&str) -> Result<String>;

/// The module at `entry`, such as `player/main.js`, after all that it imports.
pub fn join_modules(course: &Course, entry: &str) -> Result<String> {
    let web = course.root.join("web");
    join(entry, &|module| files::read_text(&web.join(module)))
}

/// The same, for modules that need not be files.
pub fn join(entry: &str, read: Reader) -> Result<String> {
    let code = code_of(entry, read, &mut HashSet::new())?;
    Ok(format!("\"use strict\";\n{{\n{code}}}\n"))
}

/// Empty if the module is among those that have been `added`.
fn code_of(module: &str, read: Reader, added: &mut HashSet<String>) -> Result<String> {
    if !added.insert(module.to_owned()) {
        return Ok(String::new());
    }
    let mut imported = String::new();
    let mut own = String::new();
    let mut backticks = 0;
    for (index, text) in read(module)?.lines().enumerate() {
        let line = parse_line(text, backticks % 2 == 1).with_context(|| {
            format!(
                "Line {} of web/{module} cannot be put in a page.",
                index + 1
            )
        })?;
        match line {
            Line::Import(path) => imported += &code_of(&resolve(module, path), read, added)?,
            Line::Code(code) => {
                own += code;
                own.push('\n');
            }
        }
        backticks += text.matches('`').count() - text.matches("\\`").count();
    }
    Ok(imported + &own)
}

enum Line<'a> {
    /// The path, as it is written.
    Import(&'a str),
    Code(&'a str),
}

fn parse_line(line: &str, is_after_open_backtick: bool) -> Result<Line<'_>> {
    for mark in HTML_MARKS {
        if line.to_ascii_lowercase().contains(mark) {
            bail!("It has {mark}, which would break the page around the script.");
        }
    }
    if line.contains("import.meta") {
        bail!("It has import.meta, which only a module can use.");
    }
    let is_import = starts_with_keyword(line, "import");
    if !is_import && !starts_with_keyword(line, "export") {
        return Ok(Line::Code(line));
    }
    if is_after_open_backtick {
        bail!("It looks like an import or an export, but it may be inside a template string.");
    }
    if is_import {
        let path = imported_path(line).context(
            r#"Write an import on one line, with no renaming: import { a, b } from "./file.js";"#,
        )?;
        return Ok(Line::Import(path));
    }
    let declaration = exported_declaration(line)
        .context("Write export at the start of a line, before function, class or const.")?;
    Ok(Line::Code(declaration))
}

/// False for a longer name such as `exports`, and for a property such as `import: 1`.
fn starts_with_keyword(line: &str, keyword: &str) -> bool {
    match line.trim_start().strip_prefix(keyword) {
        Some(rest) => rest.is_empty() || rest.starts_with([' ', '\t', '{', '*', '"', '\'']),
        None => false,
    }
}

/// The path in `import { a, b } from "./file.js";`.
fn imported_path(line: &str) -> Option<&str> {
    let (names, rest) = line.strip_prefix("import { ")?.split_once(" } from \"")?;
    let path = rest.strip_suffix("\";")?;
    let has_renaming = names.split(',').any(|name| name.trim().contains(' '));
    let is_relative = path.starts_with("./") || path.starts_with("../");
    if has_renaming || !is_relative || path.contains('"') {
        return None;
    }
    Some(path)
}

fn exported_declaration(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("export ")?;
    if DECLARATIONS.iter().any(|start| rest.starts_with(start)) {
        Some(rest)
    } else {
        None
    }
}

/// The path from `web/` of what a module imports.
fn resolve(module: &str, import: &str) -> String {
    let mut parts: Vec<&str> = module.split('/').collect();
    parts.pop();
    for part in import.split('/') {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else if part != "." {
            parts.push(part);
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade::internal::explain;

    /// Joins `page/main.js`, which has this text, with two small modules.
    fn joined(main: &str) -> Result<String> {
        join("page/main.js", &|module| match module {
            "page/main.js" => Ok(main.to_owned()),
            "page/two.js" => Ok(
                "import { one } from \"../common/one.js\";\nexport const two = one() + 1;"
                    .to_owned(),
            ),
            "common/one.js" => Ok("export function one() { return 1; }".to_owned()),
            _ => bail!("There is no {module}."),
        })
    }

    #[test]
    fn every_line_of_code_is_kept_exactly() {
        let code = "const area = width\n  * height;\nconst text = `\n  // one\n\n  * two  \n`;\n\
                    /** A note. */ run();\nexports.all = {\n  import: 1,\n};\n";
        assert_eq!(
            joined(code).unwrap(),
            format!("\"use strict\";\n{{\n{code}}}\n")
        );
    }

    #[test]
    fn each_module_stands_once_and_before_its_users() {
        let main = "show(one(), two);\nimport { two } from \"./two.js\";\n\
                    import { one } from \"../common/one.js\";";
        assert_eq!(
            joined(main).unwrap(),
            "\"use strict\";\n{\nfunction one() { return 1; }\nconst two = one() + 1;\n\
             show(one(), two);\n}\n"
        );
    }

    #[test]
    fn what_cannot_be_joined_is_refused_with_its_place() {
        for (code, reason) in [
            ("\nimport { two as b } from \"./two.js\";", "no renaming"),
            ("\nimport {\n  two,\n} from \"./two.js\";", "on one line"),
            ("\nimport * as all from \"./two.js\";", "Write an import"),
            ("\nimport two from \"./two.js\";", "Write an import"),
            ("\nimport { two } from \"package\";", "Write an import"),
            ("\nimport { two } from \"./two.js\"; f(\"\");", "one line"),
            ("\nexport default 1;", "Write export"),
            ("\nexport { two };", "Write export"),
            ("\n  export const a = 1;", "Write export"),
            ("const a = `\nexport const b = 1;\n`;", "template string"),
            ("\nshow(import.meta.url);", "only a module"),
            ("\n// </SCRIPT>", "break the page"),
        ] {
            let error = explain(&joined(code).unwrap_err());
            assert!(error.starts_with("Line 2 of web/page/main.js"), "{error}");
            assert!(error.contains(reason), "{error}");
        }
    }
}
