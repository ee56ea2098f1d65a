//! Numbers as gradebooks write them, in any country.

const DECIMAL_SIGNS: [char; 2] = ['.', ','];

/// `7`, `7.50`, `7,50` or `1,000.00`. As for Canvas's importer, the last sign is the decimal one.
pub fn parse(text: &str) -> Option<f64> {
    let (whole, decimals) = text.rsplit_once(DECIMAL_SIGNS).unwrap_or((text, "0"));
    let whole = whole.replace(DECIMAL_SIGNS, "");
    if is_digits(&whole) && is_digits(decimals) {
        format!("{whole}.{decimals}").parse().ok()
    } else {
        None
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `None` for anything but a number with one or two decimals.
pub fn decimal_sign_in(text: &str) -> Option<char> {
    let (whole, decimals) = text.split_once(DECIMAL_SIGNS)?;
    if is_digits(whole) && is_digits(decimals) && decimals.len() <= 2 {
        text[whole.len()..].chars().next()
    } else {
        None
    }
}

/// With two decimals at most, which is what gradebooks show.
pub fn write(number: f64, decimal_sign: char) -> String {
    let rounded = (number * 100.0).round() / 100.0;
    rounded.to_string().replace('.', &decimal_sign.to_string())
}
