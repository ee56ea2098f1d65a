//! Finds strings with blanks, such as `"Score {self.score}"`, that no `format!` fills.

use super::blanks::{Blank, blanks_in};
use super::lexer::{self, Kind};
use super::tree;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Expr, Item};

/// What stands for the value of a `{}`, if nothing shows which is meant.
const UNKNOWN_VALUE: &str = "value";
const SHOWING_CALLS: [&str; 5] = [
    "text_centered",
    "text_right",
    "text_wrapped",
    "text_width",
    "set_title",
];

pub struct Unfilled {
    /// The string, with any call that only turns it into a `String`.
    pub place: Range<usize>,
    /// The `format!(…)` that belongs in that place.
    pub call: String,
    /// The call has `value` where the learner must put a value of their own.
    pub lacks_value: bool,
    /// The place may need a `&str`.
    pub may_need_other_type: bool,
}

/// What the program does with a string.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Shown,
    MadeString,
    /// A `&String` does all that the `&str` did.
    Borrowed,
    Other,
}

/// Does the source call `replace` in a way that could fill a blank?
pub fn may_fill_blanks(source: &str) -> bool {
    if !source.contains("replace") {
        return false;
    }
    lexer::code(source).windows(3).any(|tokens| {
        let [name, bracket, first] = [tokens[0], tokens[1], tokens[2]];
        let is_written_out = matches!(first.kind, Kind::Text | Kind::Quoted);
        name.text.starts_with("replace")
            && bracket.text == "("
            && (!is_written_out || first.text.contains(['{', '}']))
    })
}

/// If the program `has_templates`, only a string that goes straight to the screen counts.
pub fn unfilled_texts(source: &str, has_templates: bool) -> Vec<Unfilled> {
    if !has_braces_in_plain_string(source) {
        return Vec::new();
    }
    let found = tree::read(source, |file| {
        let mut finder = Finder {
            source,
            items: &file.items,
            has_templates,
            variables: Vec::new(),
            fields: Vec::new(),
            found: Vec::new(),
        };
        finder.visit_file(file);
        finder.found
    });
    found.unwrap_or_default()
}

/// It reads only tokens, so that an ordinary program is never parsed.
fn has_braces_in_plain_string(source: &str) -> bool {
    let mut depth_in_macro = 0;
    let mut two_before = ["", ""];
    for token in lexer::code(source) {
        let opens = matches!(token.text, "(" | "[" | "{");
        if depth_in_macro > 0 {
            if opens {
                depth_in_macro += 1;
            } else if matches!(token.text, ")" | "]" | "}") {
                depth_in_macro -= 1;
            }
        } else if opens && two_before[1] == "!" && two_before[0].ends_with(char::is_alphabetic) {
            depth_in_macro = 1;
        } else if token.kind == Kind::Text && token.text.contains('{') {
            return true;
        }
        two_before = [two_before[1], token.text];
    }
    false
}

struct Finder<'a> {
    source: &'a str,
    items: &'a [Item],
    has_templates: bool,
    /// Those in scope, with `self` if it is.
    variables: Vec<String>,
    /// Those of `Self`.
    fields: Vec<String>,
    found: Vec<Unfilled>,
}

impl Finder<'_> {
    /// If `string` is one with blanks, `whole` is noted as the part to replace.
    fn look_at(&mut self, string: &Expr, whole: &Expr, usage: Use) {
        let place = tree::place(whole);
        let is_noted = |noted: &Unfilled| noted.place.contains(&tree::place(string).start);
        if tree::string_in(string).is_none()
            || (self.has_templates && usage != Use::Shown)
            || self.found.last().is_some_and(is_noted)
        {
            return;
        }
        let text = &self.source[tree::place(string)];
        if let Some(unfilled) = self.unfilled(text, place, usage) {
            self.found.push(unfilled);
        }
    }

    /// `None` unless each blank is surely meant for a value.
    fn unfilled(&self, string: &str, place: Range<usize>, usage: Use) -> Option<Unfilled> {
        let (blanks, end) = blanks_in(string)?;
        if string.contains('\n') || is_row_of_map(&blanks, end) {
            return None;
        }
        let mut text = String::new();
        let mut arguments = String::new();
        let mut lacks_value = false;
        for blank in &blanks {
            let mut value = self.value_of(blank);
            if blank.value.is_empty() {
                if usage == Use::Other || !is_in_words(blank, string) {
                    return None;
                }
                value = self.whole_name(&blank.word_before().to_lowercase());
                lacks_value |= value.is_none();
                value.get_or_insert(UNKNOWN_VALUE.to_owned());
            }
            let value = value?;
            let Blank { before, format, .. } = blank;
            if value == blank.first_name() {
                text += &format!("{before}{{{value}{format}}}");
            } else {
                text += &format!("{before}{{{format}}}");
                arguments += &format!(", {value}");
            }
        }
        let borrow = if usage == Use::Borrowed { "&" } else { "" };
        Some(Unfilled {
            place,
            call: format!("{borrow}format!({text}{end}{arguments})"),
            lacks_value,
            may_need_other_type: usage == Use::Other,
        })
    }

    fn value_of(&self, blank: &Blank) -> Option<String> {
        let name = blank.first_name();
        Some(self.whole_name(name)? + &blank.value[name.len()..])
    }

    /// A variable or a constant as it is, and a field with `self.` before it.
    fn whole_name(&self, name: &str) -> Option<String> {
        let is_variable = |name: &str| self.variables.iter().any(|known| known == name);
        let is_that_constant =
            |item: &Item| matches!(item, Item::Const(constant) if constant.ident == name);
        if is_variable(name) || self.items.iter().any(is_that_constant) {
            return Some(name.to_owned());
        }
        let is_field = is_variable("self") && self.fields.iter().any(|field| field == name);
        is_field.then(|| format!("self.{name}"))
    }

    fn fields_of(&self, own_type: &syn::Type) -> Vec<String> {
        let syn::Type::Path(own_type) = own_type else {
            return Vec::new();
        };
        let mut names = Vec::new();
        for item in self.items {
            if let Item::Struct(declared) = item
                && own_type.path.is_ident(&declared.ident)
            {
                for name in declared.fields.iter().flat_map(|field| &field.ident) {
                    names.push(name.to_string());
                }
            }
        }
        names
    }

    /// The variables that `work` meets are forgotten afterwards.
    fn in_scope(&mut self, work: impl FnOnce(&mut Self)) {
        let count_before = self.variables.len();
        work(self);
        self.variables.truncate(count_before);
    }

    fn look_at_method(&mut self, call: &syn::ExprMethodCall, whole: &Expr) {
        let name = call.method.to_string();
        // `files.text` has only one argument, which is the name of a file.
        let shows = SHOWING_CALLS.contains(&&*name) || (name == "text" && call.args.len() > 1);
        match (name.as_str(), call.args.first()) {
            ("to_string" | "to_owned" | "into", None) => {
                self.look_at(&call.receiver, whole, Use::MadeString);
            }
            ("push_str", Some(first)) => self.look_at(first, first, Use::Borrowed),
            (_, Some(first)) if shows => self.look_at(first, first, Use::Shown),
            _ => {}
        }
    }
}

/// Such as `#..{x}..#`. Words have a space in them, or no such signs.
fn is_row_of_map(blanks: &[Blank], end: &str) -> bool {
    let mut outside: String = blanks.iter().map(|blank| blank.before).collect();
    outside += end;
    let names_self = blanks.iter().any(|blank| blank.first_name() == "self");
    let has_walls = outside.matches('#').count() > 1 && outside.starts_with('"');
    !names_self && (has_walls || (outside.contains("..") && !outside.contains(' ')))
}

/// A bare `{}` is a blank among words, but not in JSON, in a map or in a piece of code.
fn is_in_words(blank: &Blank, string: &str) -> bool {
    let has_word = string
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.chars().count() > 1);
    let has_code = ["\\\"", "#", ";", "`", "[", ") {", "loop {", "else {"]
        .iter()
        .any(|code| string.contains(code));
    has_word && !has_code && blank.before.ends_with([' ', '"', ':', '/', '(', '$', '+'])
}

impl<'ast> Visit<'ast> for Finder<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        // A constant cannot call `format!`.
        if tree::is_for_tests(item) || matches!(item, Item::Const(_) | Item::Static(_)) {
            return;
        }
        if let Item::Impl(block) = item {
            self.fields = self.fields_of(&block.self_ty);
        }
        let outer_variables = std::mem::take(&mut self.variables);
        visit::visit_item(self, item);
        self.variables = outer_variables;
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        if let syn::ImplItem::Fn(method) = item {
            self.in_scope(|finder| finder.visit_impl_item_fn(method));
        }
    }

    fn visit_attribute(&mut self, _: &'ast syn::Attribute) {}

    fn visit_receiver(&mut self, _: &'ast syn::Receiver) {
        self.variables.push("self".to_owned());
    }

    fn visit_pat_ident(&mut self, pattern: &'ast syn::PatIdent) {
        // `None` is no variable.
        let name = pattern.ident.to_string();
        if !name.starts_with(char::is_uppercase) {
            self.variables.push(name);
        }
    }

    fn visit_block(&mut self, block: &'ast syn::Block) {
        self.in_scope(|finder| visit::visit_block(finder, block));
    }

    fn visit_arm(&mut self, arm: &'ast syn::Arm) {
        self.in_scope(|finder| visit::visit_arm(finder, arm));
    }

    fn visit_local(&mut self, variable: &'ast syn::Local) {
        if let Some(start) = &variable.init {
            self.look_at(&start.expr, &start.expr, Use::Borrowed);
            self.visit_local_init(start);
        }
        self.visit_pat(&variable.pat);
    }

    fn visit_expr(&mut self, expression: &'ast Expr) {
        match expression {
            Expr::Lit(_) => self.look_at(expression, expression, Use::Other),
            Expr::MethodCall(call) => self.look_at_method(call, expression),
            Expr::Call(call) if &self.source[tree::place(&call.func)] == "String::from" => {
                if let Some(first) = call.args.first() {
                    self.look_at(first, expression, Use::MadeString);
                }
            }
            // What `if let` names lives on in the block after it.
            Expr::Let(_) | Expr::Binary(_) => return visit::visit_expr(self, expression),
            _ => {}
        }
        self.in_scope(|finder| visit::visit_expr(finder, expression));
    }
}
