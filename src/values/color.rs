/// A colour, mixed from red, green and blue light.
///
/// ```
/// use arcade::Color;
///
/// const GRASS: Color = Color::rgb(40, 160, 70);
/// let shadow = Color::BLACK.with_alpha(128);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// How much red light, from 0 to 255.
    pub red: u8,
    /// How much green light, from 0 to 255.
    pub green: u8,
    /// How much blue light, from 0 to 255.
    pub blue: u8,
    /// How solid it is: 0 is invisible, and 255 hides what is behind it.
    pub alpha: u8,
}

impl Color {
    /// No light at all.
    pub const BLACK: Color = Color::rgb(0, 0, 0);
    /// All three lights at full strength.
    pub const WHITE: Color = Color::rgb(255, 255, 255);
    /// Red light alone.
    pub const RED: Color = Color::rgb(255, 0, 0);
    /// Green light alone.
    pub const GREEN: Color = Color::rgb(0, 255, 0);
    /// Blue light alone.
    pub const BLUE: Color = Color::rgb(0, 0, 255);
    /// Red and green light together.
    pub const YELLOW: Color = Color::rgb(255, 255, 0);
    /// Green and blue light together.
    pub const CYAN: Color = Color::rgb(0, 255, 255);
    /// Red and blue light together.
    pub const MAGENTA: Color = Color::rgb(255, 0, 255);
    /// Between red and yellow.
    pub const ORANGE: Color = Color::rgb(255, 140, 0);
    /// A warm yellow, for coins.
    pub const GOLD: Color = Color::rgb(255, 200, 40);
    /// A light, sweet red.
    pub const PINK: Color = Color::rgb(255, 130, 180);
    /// Between red and blue.
    pub const PURPLE: Color = Color::rgb(140, 60, 200);
    /// For earth and wood.
    pub const BROWN: Color = Color::rgb(140, 90, 45);
    /// The sky by day.
    pub const SKY_BLUE: Color = Color::rgb(135, 205, 240);
    /// The sky by night.
    pub const DARK_BLUE: Color = Color::rgb(15, 25, 80);
    /// For grass and leaves.
    pub const DARK_GREEN: Color = Color::rgb(20, 110, 50);
    /// Between gray and white.
    pub const LIGHT_GRAY: Color = Color::rgb(200, 200, 200);
    /// Halfway between black and white.
    pub const GRAY: Color = Color::rgb(128, 128, 128);
    /// Between gray and black.
    pub const DARK_GRAY: Color = Color::rgb(60, 60, 60);

    /// Mixes a solid colour. Each part goes from 0 (none) to 255 (full).
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Color {
        Color {
            red,
            green,
            blue,
            alpha: 255,
        }
    }

    /// The same colour, but see-through: 0 is invisible and 255 is solid.
    pub const fn with_alpha(self, alpha: u8) -> Color {
        Color { alpha, ..self }
    }
}
