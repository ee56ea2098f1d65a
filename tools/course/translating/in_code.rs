//! Finds the messages in Rust and in the pages' code.

use anyhow::{Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};

/// The English of one message, or the two forms of one about a number of things.
pub type Texts = Vec<String>;

/// How many texts come first among the arguments of a call with this name.
fn texts_of_call(name: &str) -> Option<usize> {
    match name {
        "message" | "label" => Some(1),
        "counted" => Some(2),
        _ => None,
    }
}

/// The messages outside its tests, and the lines of a game's `CONTROLS` and of its flags' help.
pub fn in_rust(source: &str) -> Result<Vec<Texts>> {
    let source = source.replace("\r\n", "\n");
    let before_tests = source.split("\nmod tests {").next().unwrap_or_default();
    let tokens = before_tests.parse().map_err(|error| anyhow!("{error}"))?;
    let mut found = Vec::new();
    add_from_tokens(tokens, &mut found);
    Ok(found)
}

fn add_from_tokens(tokens: TokenStream, found: &mut Vec<Texts>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut is_in_controls = false;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(name) if name == "CONTROLS" => is_in_controls = true,
            TokenTree::Punct(sign) if sign.as_char() == ';' => is_in_controls = false,
            TokenTree::Group(group) => {
                let mut texts = strings_in(group.stream());
                if is_in_controls {
                    found.extend(texts.into_iter().map(|control| vec![control]));
                } else if let [.., TokenTree::Ident(name), TokenTree::Punct(sign)] =
                    &tokens[..index]
                    && sign.as_char() == '!'
                    && let Some(count) = texts_of_call(&name.to_string())
                    && texts.len() >= count
                {
                    texts.truncate(count);
                    found.push(texts);
                } else if let [.., TokenTree::Ident(name), _, _, TokenTree::Ident(_)] =
                    &tokens[..index]
                    && name == "Flag"
                    && let [_name, help] = &texts[..]
                    && help.contains(' ')
                {
                    found.push(vec![help.clone()]);
                }
                add_from_tokens(group.stream(), found);
            }
            _ => {}
        }
    }
}

fn strings_in(tokens: TokenStream) -> Vec<String> {
    let mut strings = Vec::new();
    for token in tokens {
        if let TokenTree::Literal(literal) = token
            && let syn::Lit::Str(string) = syn::Lit::new(literal)
        {
            strings.push(string.value());
        }
    }
    strings
}

/// For JavaScript, and for the template of a page, whose calls look the same.
pub fn in_page(source: &str) -> Vec<Texts> {
    let mut found = Vec::new();
    for (bracket, _) in source.match_indices('(') {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '.';
        let name = source[..bracket]
            .rsplit(|letter| !is_in_name(letter))
            .next();
        let Some(count) = name.and_then(texts_of_call) else {
            continue;
        };
        let mut rest = &source[bracket + 1..];
        let texts: Option<Texts> = (0..count).map(|_| take_string(&mut rest)).collect();
        found.extend(texts);
    }
    found
}

/// Takes the next argument off `code`, if it is a string.
fn take_string(code: &mut &str) -> Option<String> {
    let mut letters = code.trim_start_matches([',', ' ', '\r', '\n']).chars();
    let quote = letters.next().filter(|quote| matches!(quote, '"' | '\''))?;
    let mut text = String::new();
    loop {
        match letters.next()? {
            '\\' => text.push(
                letters
                    .next()
                    .map(|next| if next == 'n' { '\n' } else { next })?,
            ),
            letter if letter == quote => break,
            letter => text.push(letter),
        }
    }
    *code = letters.as_str();
    Some(text)
}
