//! Colours.

use serde::Deserialize;

/// sRGB, not premultiplied. Colours are blended in sRGB, as Tiled and paint programs blend them.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Color([f32; 4]);

impl Color {
    pub const WHITE: Color = Color([1.0; 4]);
    pub const BLACK: Color = Color([0.0, 0.0, 0.0, 1.0]);

    /// From sRGB written as `0xrrggbb`.
    pub fn hex(rgb: u32) -> Color {
        let [_, r, g, b] = rgb.to_be_bytes();
        Color::from_srgba([r, g, b, 255])
    }

    pub fn from_srgba(bytes: [u8; 4]) -> Color {
        Color(bytes.map(|byte| f32::from(byte) / 255.0))
    }

    /// Multiplies the opacity.
    pub fn faded(self, opacity: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, a * opacity.clamp(0.0, 1.0)])
    }

    pub fn mix(self, other: Color, share: f32) -> Color {
        let between = |a: f32, b: f32| a + (b - a) * share.clamp(0.0, 1.0);
        Color(std::array::from_fn(|i| between(self.0[i], other.0[i])))
    }

    pub fn lighter(self, share: f32) -> Color {
        self.mix(Color::WHITE.faded(self.0[3]), share)
    }

    pub fn darker(self, share: f32) -> Color {
        self.mix(Color::BLACK.faded(self.0[3]), share)
    }

    pub fn premultiplied(self) -> [f32; 4] {
        let [r, g, b, a] = self.0;
        [r * a, g * a, b * a, a]
    }
}

/// ggez decodes the colour that it clears to, so this gives it one that decodes to ours.
impl From<Color> for ggez::graphics::Color {
    fn from(Color([r, g, b, a]): Color) -> ggez::graphics::Color {
        ggez::graphics::LinearColor { r, g, b, a }.into()
    }
}

impl TryFrom<String> for Color {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Color, Self::Error> {
        u32::from_str_radix(text.trim_start_matches('#'), 16).map(Color::hex)
    }
}
