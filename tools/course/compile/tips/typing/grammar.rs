//! Says whether mended code is Rust, and how unlike the code that people write it is.

use crate::syntax::{macros, tree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Item, Lit, Pat, Stmt, Token};

pub const KEYWORDS: &str = "as break const continue else enum false fn for if impl in let loop \
    match mod move mut pub return self Self static struct trait true type use where while";

/// The macros whose arguments are always plain Rust.
const PLAIN_MACROS: [&str; 10] = [
    "assert",
    "assert_eq",
    "bail",
    "dbg",
    "format",
    "matches",
    "panic",
    "print",
    "println",
    "vec",
];
/// How many bytes may be parsed for one error, and how many times.
const MOST_BYTES: usize = 400_000;
const MOST_PARSES: usize = 16;

/// What a shape of code adds to its oddness.
const UNUSUAL: u32 = 2;
const NEEDLESS: u32 = 6;
pub const SENSELESS: u32 = 10;

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

/// How many mended copies of this code there is time to parse.
pub fn tries_for(code: &str) -> usize {
    (MOST_BYTES / code.len().max(1)).min(MOST_PARSES)
}

/// `None` if it is not Rust. The number means something only beside that of nearly the same code.
pub fn oddness(code: &str) -> Option<u32> {
    tree::read(code, |file| {
        let mut reader = Reader::default();
        reader.visit_file(file);
        (!reader.is_broken).then_some(reader.oddness)
    })?
}

#[derive(Default)]
struct Reader {
    oddness: u32,
    is_broken: bool,
}

impl Reader {
    /// Brackets around this value are needed if it binds less tightly than `tightness`.
    fn visit_operand(&mut self, operand: &Expr, tightness: u8) {
        match operand {
            Expr::Paren(brackets) if tightness_of(&brackets.expr) < tightness => {
                if tightness_of(&brackets.expr) == ASSIGNMENT {
                    self.oddness += SENSELESS;
                }
                self.visit_expr(&brackets.expr);
            }
            _ => self.visit_expr(operand),
        }
    }

    fn visit_arguments(&mut self, arguments: &Punctuated<Expr, Token![,]>) {
        for argument in arguments {
            let is_condition = (OR..=COMPARISON).contains(&tightness_of(argument));
            let is_self = matches!(argument, Expr::Path(name) if name.path.is_ident("self"));
            if is_condition || is_self {
                self.oddness += 2 * UNUSUAL;
            }
            if matches!(argument, Expr::Tuple(_) | Expr::Block(_)) {
                self.oddness += UNUSUAL;
            }
            self.visit_expr(argument);
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_expr(&mut self, value: &Expr) {
        match value {
            Expr::Paren(brackets) => {
                self.oddness += NEEDLESS;
                self.visit_expr(&brackets.expr);
            }
            Expr::Binary(pair) => {
                let tightness = tightness_of(value);
                // People write `(a && b) || c`, though they need not.
                let right = if tightness == OR {
                    COMPARISON
                } else {
                    tightness + 1
                };
                self.visit_operand(&pair.left, if tightness == OR { right } else { tightness });
                self.visit_operand(&pair.right, right);
            }
            Expr::Unary(unary) => self.visit_operand(&unary.expr, PREFIX),
            Expr::Reference(reference) => self.visit_operand(&reference.expr, PREFIX),
            Expr::Cast(cast) => self.visit_operand(&cast.expr, CAST),
            Expr::Field(field) => {
                match *field.base {
                    Expr::Call(_) | Expr::MethodCall(_) => self.oddness += UNUSUAL,
                    Expr::Tuple(_) | Expr::Array(_) | Expr::Lit(_) => self.oddness += SENSELESS,
                    _ => {}
                }
                self.visit_operand(&field.base, SINGLE);
            }
            Expr::MethodCall(call) => {
                if is_tuple_or_number(&call.receiver) {
                    self.oddness += NEEDLESS;
                }
                self.visit_operand(&call.receiver, SINGLE);
                self.visit_arguments(&call.args);
            }
            Expr::Call(call) => {
                let makes_sense = match &*call.func {
                    Expr::Path(name) => !(call.args.is_empty() && name.path.is_ident("Ok")),
                    _ => false,
                };
                if !makes_sense {
                    self.oddness += SENSELESS;
                }
                self.visit_expr(&call.func);
                self.visit_arguments(&call.args);
            }
            _ => visit::visit_expr(self, value),
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Expr(value, Some(_)) if does_nothing(value) => self.oddness += SENSELESS,
            Stmt::Item(Item::Fn(_) | Item::Impl(_)) => self.oddness += 2 * SENSELESS,
            Stmt::Expr(Expr::Block(_), _) => self.oddness += NEEDLESS,
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        // It has `self`, but stands in no `impl`.
        self.is_broken |= function.sig.receiver().is_some();
        visit::visit_item_fn(self, function);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        // It is Rust, but in a game it has been closed too soon.
        self.is_broken |= block.items.is_empty();
        visit::visit_item_impl(self, block);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        if matches!(pattern, Pat::Paren(_)) {
            self.oddness += NEEDLESS;
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_use_group(&mut self, group: &syn::UseGroup) {
        if group.items.len() < 2 {
            self.oddness += NEEDLESS;
        }
        for item in &group.items {
            if matches!(item, syn::UseTree::Path(_)) {
                self.oddness += UNUSUAL;
            }
        }
        visit::visit_use_group(self, group);
    }

    fn visit_type_paren(&mut self, brackets: &syn::TypeParen) {
        self.oddness += NEEDLESS;
        visit::visit_type_paren(self, brackets);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let is_rust = macros::visit_arguments(self, call);
        if !is_rust && PLAIN_MACROS.contains(&macros::name(call).as_str()) {
            self.is_broken = true;
        }
        // They are the blanks of a text that has ended too soon.
        for argument in macros::expressions(call).unwrap_or_default() {
            if matches!(argument, Expr::Block(_)) {
                self.oddness += SENSELESS;
            }
        }
    }
}

/// How tightly each kind of value binds.
const ASSIGNMENT: u8 = 0;
const LOOSE: u8 = 1;
const OR: u8 = 2;
const AND: u8 = 3;
const COMPARISON: u8 = 4;
const BITS: u8 = 5;
const SUM: u8 = 6;
const PRODUCT: u8 = 7;
const CAST: u8 = 8;
const PREFIX: u8 = 9;
const SINGLE: u8 = 10;

fn tightness_of(value: &Expr) -> u8 {
    match value {
        Expr::Binary(pair) => match pair.op {
            BinOp::Or(_) => OR,
            BinOp::And(_) => AND,
            BinOp::Eq(_)
            | BinOp::Ne(_)
            | BinOp::Lt(_)
            | BinOp::Le(_)
            | BinOp::Gt(_)
            | BinOp::Ge(_) => COMPARISON,
            BinOp::BitAnd(_)
            | BinOp::BitOr(_)
            | BinOp::BitXor(_)
            | BinOp::Shl(_)
            | BinOp::Shr(_) => BITS,
            BinOp::Add(_) | BinOp::Sub(_) => SUM,
            BinOp::Mul(_) | BinOp::Div(_) | BinOp::Rem(_) => PRODUCT,
            _ => ASSIGNMENT,
        },
        Expr::Assign(_) => ASSIGNMENT,
        Expr::Range(_) | Expr::Closure(_) | Expr::If(_) => LOOSE,
        Expr::Cast(_) => CAST,
        Expr::Unary(_) | Expr::Reference(_) => PREFIX,
        _ => SINGLE,
    }
}

fn is_tuple_or_number(value: &Expr) -> bool {
    match value {
        Expr::Lit(written) => matches!(written.lit, Lit::Int(_) | Lit::Float(_)),
        _ => matches!(value, Expr::Tuple(_)),
    }
}

fn does_nothing(value: &Expr) -> bool {
    let is_only_a_value = matches!(
        value,
        Expr::Path(_)
            | Expr::Lit(_)
            | Expr::Field(_)
            | Expr::Tuple(_)
            | Expr::Array(_)
            | Expr::Index(_)
    );
    is_only_a_value || (OR..SINGLE).contains(&tightness_of(value))
}
