//! A link as a picture that a tablet's camera can read.

use qrcodegen::{QrCode, QrCodeEcc};

/// The white border that a camera needs, in squares.
const QUIET_ZONE: i32 = 4;

/// Black on white, whatever the page's colours are. `None` if the link is too long for a QR code.
pub fn svg(link: &str) -> Option<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                squares += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' \
         shape-rendering='crispEdges'><rect width='{side}' height='{side}' fill='white'/>\
         <path d='{squares}' fill='black'/></svg>"
    ))
}
