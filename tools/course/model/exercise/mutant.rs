//! Small changes to a solution, for `prove --audit`. A check should catch each that matters.

use crate::syntax::{self, Edit, macros, tree};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt, UnOp};

pub struct Mutant {
    pub source: String,
    /// The line before and after the change.
    pub old: String,
    pub new: String,
}

/// Every mutant of these lines, which are counted from 0.
pub fn all(source: &str, lines: &[usize]) -> Vec<Mutant> {
    let found = tree::read(source, |file| {
        let mut finder = Finder::default();
        finder.visit_file(file);
        finder.edits
    });
    let mut edits = found.unwrap_or_default();
    edits.sort_by_key(|edit| edit.place.start);

    let mut mutants = Vec::new();
    for edit in edits {
        let line = source[..edit.place.start].matches('\n').count();
        if lines.contains(&line) {
            let changed = syntax::edit(source, vec![edit]);
            mutants.push(Mutant {
                old: line_of(source, line),
                new: line_of(&changed, line),
                source: changed,
            });
        }
    }
    mutants
}

fn line_of(source: &str, line: usize) -> String {
    let text = source.lines().nth(line).unwrap_or_default();
    text.trim().to_owned()
}

/// Collects the edits. Each makes one mutant.
#[derive(Default)]
struct Finder {
    edits: Vec<Edit>,
}

impl Finder {
    fn offer(&mut self, part: &impl syn::spanned::Spanned, text: &str) {
        self.edits.push(Edit::replace(tree::place(part), text));
    }

    /// A constant with a `.` after it is seldom a number, so it is not doubled.
    fn visit_before_dot(&mut self, value: &Expr) {
        if !matches!(value, Expr::Path(_)) {
            self.visit_expr(value);
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_stmt(&mut self, statement: &Stmt) {
        if is_simple(statement) {
            self.offer(statement, "/* dropped */");
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_bin_op(&mut self, operator: &BinOp) {
        for other in swaps_for(operator) {
            self.offer(operator, other);
        }
    }

    fn visit_un_op(&mut self, operator: &UnOp) {
        if matches!(operator, UnOp::Neg(_) | UnOp::Not(_)) {
            self.offer(operator, "");
        }
    }

    fn visit_lit_bool(&mut self, truth: &syn::LitBool) {
        self.offer(truth, &(!truth.value).to_string());
    }

    fn visit_lit_int(&mut self, number: &syn::LitInt) {
        if let Ok(value) = number.base10_parse::<i64>() {
            let next = i128::from(value) + 1;
            self.offer(number, &format!("{next}{}", number.suffix()));
        }
    }

    fn visit_lit_float(&mut self, number: &syn::LitFloat) {
        if let Ok(value) = number.base10_parse::<f64>() {
            self.offer(number, &format!("{:?}{}", value + 1.0, number.suffix()));
        }
    }

    fn visit_expr_path(&mut self, value: &syn::ExprPath) {
        if let Some(name) = value.path.get_ident()
            && is_constant(&name.to_string())
        {
            // Doubling needs no literal, whose type is not known here.
            self.offer(name, &format!("({name} + {name})"));
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.visit_before_dot(&call.receiver);
        for argument in &call.args {
            self.visit_expr(argument);
        }
    }

    fn visit_expr_field(&mut self, field: &syn::ExprField) {
        self.visit_before_dot(&field.base);
        if let syn::Member::Unnamed(part) = &field.member {
            self.offer(part, &(part.index + 1).to_string());
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::visit_arguments(self, call);
    }
}

/// What an operator may become.
fn swaps_for(operator: &BinOp) -> &'static [&'static str] {
    match operator {
        BinOp::Lt(_) => &["<=", ">"],
        BinOp::Le(_) => &["<", "=="],
        BinOp::Gt(_) => &[">=", "<"],
        BinOp::Ge(_) => &[">", "=="],
        BinOp::Eq(_) => &["!="],
        BinOp::Ne(_) => &["=="],
        BinOp::And(_) => &["||"],
        BinOp::Or(_) => &["&&"],
        BinOp::Add(_) => &["-"],
        BinOp::Sub(_) => &["+"],
        BinOp::Mul(_) | BinOp::Rem(_) => &["/"],
        BinOp::Div(_) => &["*"],
        BinOp::AddAssign(_) => &["-=", "="],
        BinOp::SubAssign(_) => &["+="],
        BinOp::MulAssign(_) => &["/="],
        _ => &[],
    }
}

/// It ends with a `;`, declares nothing, and is no `if`, `match` or loop.
fn is_simple(statement: &Stmt) -> bool {
    match statement {
        Stmt::Expr(action, Some(_semicolon)) => !matches!(
            action,
            Expr::If(_) | Expr::Match(_) | Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)
        ),
        Stmt::Macro(call) => call.semi_token.is_some(),
        _ => false,
    }
}

fn is_constant(name: &str) -> bool {
    let is_capital = |letter: char| letter.is_ascii_uppercase() || letter == '_';
    name.len() > 2 && name.chars().all(is_capital)
}

#[cfg(test)]
mod tests {
    fn changed_lines(source: &str, lines: &[usize]) -> Vec<String> {
        let mutants = super::all(source, lines);
        mutants.into_iter().map(|mutant| mutant.new).collect()
    }

    #[test]
    fn only_the_given_lines_change_and_each_in_one_place() {
        let source =
            "fn f(v: Vec<u8>) {\n  a = 1;\n  if !b && c < TOP { // 2 + 2\n    d += -0.5;\n  }\n}\n";
        let wanted = [
            "if b && c < TOP { // 2 + 2",
            "if !b || c < TOP { // 2 + 2",
            "if !b && c <= TOP { // 2 + 2",
            "if !b && c > TOP { // 2 + 2",
            "if !b && c < (TOP + TOP) { // 2 + 2",
            "/* dropped */",
            "d -= -0.5;",
            "d = -0.5;",
            "d += 0.5;",
            "d += -1.5;",
        ];
        assert_eq!(changed_lines(source, &[0, 2, 3, 4]), wanted);
    }

    #[test]
    fn an_operator_is_known_by_its_job_and_not_by_its_spaces() {
        let source = "fn f<T: Copy + Eq>() { use a::B; let g = || * c;\n\
            let v = vec![a*b; 1_000];\n}";
        let wanted = ["let v = vec![a/b; 1_000];", "let v = vec![a*b; 1001];"];
        assert_eq!(changed_lines(source, &[0, 1]), wanted);
    }
}
