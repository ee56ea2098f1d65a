/// The contents of a text file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextFile {
    /// Which file this is. Put it in your error messages.
    pub name: String,
    /// The text. However an editor saved it, its lines end in `\n` and it has no byte order mark.
    pub text: String,
}
