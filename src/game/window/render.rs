//! Handing a frame to ggez.

use std::sync::{Arc, Weak};

use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, DrawParam, GraphicsContext, Image, ImageFormat, Mesh, MeshData, Sampler,
    Text,
};
use image::RgbaImage;

use crate::game::paint::{Frame, Texture};

/// Each texture is uploaded once, and dropped when its map is.
#[derive(Default)]
pub struct Renderer {
    uploaded: Vec<(Weak<Texture>, Image)>,
}

impl Renderer {
    /// Draws on `target`, or else on the window.
    pub fn draw(
        &mut self,
        gfx: &mut GraphicsContext,
        frame: &Frame,
        target: Option<&Image>,
    ) -> GameResult {
        self.uploaded.retain(|(texture, _)| texture.strong_count() > 0);
        let target = target.unwrap_or(gfx.frame()).clone();
        let mut canvas = Canvas::from_image(gfx, target, Some(frame.background.into()));
        for batch in &frame.batches {
            if !batch.indices.is_empty() {
                let mesh = Mesh::from_data(
                    gfx,
                    MeshData { vertices: &batch.vertices, indices: &batch.indices },
                );
                let smooth = batch.texture.as_ref().is_some_and(|texture| texture.smooth);
                canvas.set_sampler(if smooth {
                    Sampler::linear_clamp()
                } else {
                    Sampler::nearest_clamp()
                });
                canvas.set_blend_mode(BlendMode::PREMULTIPLIED);
                match &batch.texture {
                    Some(texture) => {
                        canvas.draw_textured_mesh(mesh, self.image(gfx, texture), DrawParam::new())
                    }
                    None => canvas.draw(&mesh, DrawParam::new()),
                }
            }
            for letter in &batch.characters {
                let mut text = Text::new(letter.character);
                // Whole sizes, so that zooming does not fill the glyph cache.
                text.set_scale(letter.line_height.round().clamp(1.0, 400.0));
                canvas.set_blend_mode(BlendMode::ALPHA);
                canvas.draw(
                    &text,
                    DrawParam::new().dest(letter.top_left.to_array()).color(letter.color),
                );
            }
        }
        canvas.finish(gfx)
    }

    fn image(&mut self, gfx: &GraphicsContext, texture: &Arc<Texture>) -> Image {
        let known = self.uploaded.iter().find(|(known, _)| known.as_ptr() == Arc::as_ptr(texture));
        known.map(|(_, image)| image.clone()).unwrap_or_else(|| {
            // Lets go of dropped textures, and of the copy through which the last one was uploaded.
            gfx.wgpu().queue.submit([]);
            _ = gfx.wgpu().device.poll(wgpu::PollType::wait_indefinitely());
            let pixels = texture.take_pixels().unwrap_or_else(|| RgbaImage::new(1, 1));
            let (width, height) = pixels.dimensions();
            let image =
                Image::from_pixels(gfx, &pixels, ImageFormat::Rgba8UnormSrgb, width, height);
            self.uploaded.push((Arc::downgrade(texture), image.clone()));
            image
        })
    }
}
