//! Setting text. These functions expect y to point down.

use unicode_segmentation::UnicodeSegmentation;

use super::{Color, Painter, Transform, lettering, rect, rounded, v};
use crate::level::{Bounds, Vector};
use crate::text::{self, LETTER_GAP, SPACE, Shaped, glyph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The height of a capital.
    pub size: f32,
    pub color: Color,
    pub align: Align,
    /// The width of a stroke, in capital heights.
    pub weight: f32,
    /// Extra room between letters, in capital heights.
    pub tracking: f32,
    /// How far the top of a capital leans to the right, in capital heights.
    pub slant: f32,
}

/// A word of a hint, or the name of a key to be drawn on a key cap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Text(String),
    /// Text in the system's fonts.
    Shaped(String),
    Key(String),
}

impl Style {
    pub fn new(size: f32, color: Color) -> Style {
        Style { size, color, align: Align::Left, weight: 0.135, tracking: 0.0, slant: 0.0 }
    }

    /// Bold and leaning forward: titles and times.
    pub fn heading(size: f32, color: Color) -> Style {
        Style { weight: 0.18, slant: 0.18, ..Style::new(size, color) }
    }

    /// Widely spaced, for a few capitals.
    pub fn caption(size: f32, color: Color) -> Style {
        Style { weight: 0.16, tracking: 0.22, ..Style::new(size, color) }
    }

    pub fn centred(self) -> Style {
        Style { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    /// Smaller, if that is what it takes for `text` to fit in `width`.
    pub fn fitted(self, text: &str, width: f32) -> Style {
        Style { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    pub fn width(&self, text: &str) -> f32 {
        if !text::covers(text) {
            return Shaped::of(text).width * self.size;
        }
        text::letters(text).map(|character| self.advance(character)).sum::<f32>() * self.size
    }

    pub fn spans_width(&self, spans: &[Span]) -> f32 {
        spans.iter().map(|span| self.span_width(span)).sum()
    }

    fn span_width(&self, span: &Span) -> f32 {
        match span {
            Span::Text(text) => self.width(text),
            Span::Shaped(text) => Shaped::of(text).width * self.size,
            Span::Key(name) => (self.on_key().width(name) + self.size * 0.9).max(self.size * 1.9),
        }
    }

    fn on_key(&self) -> Style {
        Style { size: self.size * 0.8, weight: 0.17, align: Align::Centre, ..*self }
    }

    fn gap(&self) -> f32 {
        self.weight + LETTER_GAP + self.tracking
    }

    fn advance(&self, character: char) -> f32 {
        match glyph(character) {
            Some(glyph) => glyph.width + self.gap(),
            None if character.is_whitespace() => SPACE + self.tracking,
            None => 0.0,
        }
    }

    fn left_edge(&self, x: f32, width: f32) -> f32 {
        match self.align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        }
    }
}

/// Breaks `spans` into lines of at most `width`, at spaces where it can and at each line end.
pub fn wrap(spans: &[Span], style: &Style, width: f32) -> Vec<Vec<Span>> {
    // One face serves the whole text, even a line of it that our own could set.
    let is_ours = spans.iter().all(|span| !matches!(span, Span::Text(text) if !text::covers(text)));
    let piece =
        |text: &str| if is_ours { Span::Text(text.into()) } else { Span::Shaped(text.into()) };
    let mut words = Vec::new();
    for span in spans {
        let Span::Text(text) = span else {
            words.push(span.clone());
            continue;
        };
        for word in text.split_inclusive([' ', '\n']) {
            if style.span_width(&piece(word)) > width {
                words.extend(word.graphemes(true).map(piece));
            } else {
                words.push(piece(word));
            }
        }
    }
    let (mut lines, mut line, mut used) = (Vec::new(), Vec::new(), 0.0);
    let mut broken = false;
    for word in words {
        let needed = style.span_width(&word);
        if broken || used + needed > width && !line.is_empty() {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        broken = matches!(&word, Span::Text(text) | Span::Shaped(text) if text.ends_with('\n'));
        used += needed;
        // Shaping joins letters, and puts words that run from the right in their order.
        match (line.last_mut(), word) {
            (Some(Span::Shaped(before)), Span::Shaped(more)) => *before += &more,
            (_, word) => line.push(word),
        }
    }
    lines.push(line);
    for line in &mut lines {
        if let Some(Span::Text(last) | Span::Shaped(last)) = line.last_mut() {
            last.truncate(last.trim_end().len());
        }
    }
    lines
}

impl Painter {
    /// One line of text. `at.y` is half-way up the capitals.
    pub fn text(&mut self, text: &str, at: Vector, style: Style) {
        let left = style.left_edge(at.x, style.width(text));
        if !text::covers(text) {
            return self.shaped(text, v(left, at.y), style);
        }
        let baseline = Transform {
            x: v(style.size, 0.0),
            y: v(style.slant, -1.0) * style.size,
            origin: v(
                left + (style.gap() - style.slant) * style.size / 2.0,
                at.y + style.size / 2.0,
            ),
        };
        // Small letters need fewer points on their curves.
        let stride = if style.size / self.pixel() < 20.0 { 2 } else { 1 };
        self.within(baseline, |painter| {
            let mut x = 0.0;
            for character in text::letters(text) {
                if let Some(glyph) = glyph(character) {
                    for stroke in &glyph.strokes {
                        let inner = stroke.iter().skip(1).step_by(stride);
                        let points = stroke.first().into_iter().chain(inner).chain(stroke.last());
                        // A dot as wide as a stroke looks too light.
                        let weight = style.weight * if stroke.len() == 1 { 1.35 } else { 1.0 };
                        painter.line(points.map(|&p| p + v(x, 0.0)), weight, style.color);
                    }
                }
                x += style.advance(character);
            }
        });
    }

    /// One line in the system's fonts, from its left end.
    fn shaped(&mut self, text: &str, at: Vector, style: Style) {
        let Some((texture, Bounds { min, max })) = lettering::of(text, style.size / self.pixel())
        else {
            return;
        };
        let place = |p: Vector| at + v(p.x - (p.y + 0.5) * style.slant, p.y + 0.5) * style.size;
        self.picture(
            &texture,
            rect(min, max).map(place),
            rect(Vector::ZERO, Vector::ONE),
            style.color,
        );
    }

    /// One line of text and key caps. The caps' lettering is in `key_text`.
    pub fn spans(&mut self, spans: &[Span], at: Vector, style: Style, key_text: Color) {
        let mut x = style.left_edge(at.x, style.spans_width(spans));
        for span in spans {
            let width = style.span_width(span);
            match span {
                Span::Text(text) => {
                    self.text(text, v(x, at.y), Style { align: Align::Left, ..style })
                }
                Span::Shaped(text) => self.shaped(text, v(x, at.y), style),
                Span::Key(name) => {
                    let (centre, half) =
                        (v(x + width / 2.0, at.y), v(width / 2.0, style.size * 0.85));
                    let inset = v(style.size * 0.08, 0.0);
                    let cap = Bounds { min: centre - half + inset, max: centre + half - inset };
                    self.fill(rounded(cap, style.size * 0.4), style.color);
                    self.text(name, centre, Style { color: key_text, ..style.on_key() });
                }
            }
            x += width;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fit_and_keep_every_letter() {
        let style = Style::new(10.0, Color::WHITE);
        let text = format!("one two three\nfour {} five", "x".repeat(90));
        let lines = wrap(&[Span::Text(text.clone())], &style, 200.0);
        assert!(lines.iter().all(|line| style.spans_width(line) <= 200.0));
        assert_eq!(lines[0].last(), Some(&Span::Text("three".into())));
        let letters = |(Span::Text(text) | Span::Shaped(text) | Span::Key(text)): &Span| {
            text.replace([' ', '\n'], "")
        };
        let kept: String = lines.iter().flatten().map(letters).collect();
        assert_eq!(kept, letters(&Span::Text(text)));
    }

    #[test]
    fn a_text_with_any_letter_that_is_not_ours_is_shaped_whole_and_a_line_at_a_time() {
        let lines = wrap(
            &[Span::Text("plain words\nשלום עולם".into())],
            &Style::new(10.0, Color::WHITE),
            900.0,
        );
        assert_eq!(lines, ["plain words", "שלום עולם"].map(|line| vec![Span::Shaped(line.into())]));
    }
}
