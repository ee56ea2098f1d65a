//! Writes the simplest picture file that every browser reads.

/// The file's header and the picture's header together.
const HEADERS_SIZE: u32 = 70;
const PICTURE_HEADER_SIZE: u32 = 56;
const PLANES: u32 = 1;
const BITS_PER_PIXEL: u32 = 32;
/// Says that the header ends with a mask for each colour.
const HAS_MASKS: u32 = 3;

/// A BMP file of 32 bits, from pixels whose colours are multiplied by their alpha.
pub fn encode(width: usize, pixels: &[u32]) -> Vec<u8> {
    let pixels_size = 4 * pixels.len() as u32;
    let height = (pixels.len() / width) as i32;
    let headers = [
        HEADERS_SIZE + pixels_size, // The file's size
        0,                          // Reserved
        HEADERS_SIZE,               // Where the pixels start
        PICTURE_HEADER_SIZE,
        width as u32,
        -height as u32, // Negative, since the top row comes first
        PLANES | BITS_PER_PIXEL << 16,
        HAS_MASKS,
        pixels_size,
        0,           // Pixels in a metre, across
        0,           // Pixels in a metre, down
        0,           // Colours in the palette
        0,           // Important colours
        0x00ff_0000, // Red
        0x0000_ff00, // Green
        0x0000_00ff, // Blue
        0xff00_0000, // Alpha
    ];
    let mut file = b"BM".to_vec();
    for number in headers {
        file.extend(number.to_le_bytes());
    }
    for pixel in pixels {
        let [blue, green, red, alpha] = pixel.to_le_bytes();
        for color in [blue, green, red] {
            file.push(divided_by_alpha(color, alpha));
        }
        file.push(alpha);
    }
    file
}

fn divided_by_alpha(color: u8, alpha: u8) -> u8 {
    (255 * u32::from(color) / u32::from(alpha.max(1))) as u8
}
