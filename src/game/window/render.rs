//! Handing a frame to ggez.

use std::sync::{Arc, Weak};

use ggez::GameResult;
use ggez::graphics::{
    BlendMode, Canvas, DrawParam, GraphicsContext, Image, ImageFormat, Mesh, MeshData, Sampler,
    ScreenImage, Shader, ShaderBuilder,
};
use image::RgbaImage;

use crate::game::paint::{Frame, Texture};

/// Each texture is uploaded once, and dropped when its map is.
#[derive(Default)]
pub struct Renderer {
    uploaded: Vec<(Weak<Texture>, Image)>,
    /// Holds sRGB as plain numbers, so that the graphics card blends them as they are. The window's
    /// own pixels it would blend in linear light, and translucent art would not look as in Tiled.
    page: Option<(Image, Shader)>,
}

/// Copies the page to a target that encodes what it is given.
const DECODE: &str = "
@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var nearest: sampler;

@fragment
fn fs_main(@builtin(position) at: vec4<f32>, @location(0) uv: vec2<f32>, @location(1) color: vec4<f32>) -> @location(0) vec4<f32> {
    let c = textureSample(page, nearest, uv).rgb;
    return vec4(select(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, c <= vec3(0.04045)), 1.0);
}";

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
        let (page, decode) = self.page(gfx, &target)?;
        let mut canvas = Canvas::from_image(gfx, page.clone(), Some(frame.background.into()));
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
        }
        canvas.finish(gfx)?;

        let encodes = target.format().is_srgb();
        let mut canvas = Canvas::from_image(gfx, target, None);
        if encodes {
            canvas.set_shader(&decode);
        }
        canvas.set_sampler(Sampler::nearest_clamp());
        canvas.set_blend_mode(BlendMode::REPLACE);
        canvas.draw(&page, DrawParam::new());
        canvas.finish(gfx)
    }

    /// One of the size of `target`.
    fn page(&mut self, gfx: &GraphicsContext, target: &Image) -> GameResult<(Image, Shader)> {
        let size = |image: &Image| [image.width(), image.height()];
        if let Some(page) = self.page.as_ref().filter(|(page, _)| size(page) == size(target)) {
            return Ok(page.clone());
        }
        // ggez makes a canvas of another format only as a share of the window, which it rounds down.
        let window = gfx.window().inner_size();
        let share = |side: u32, of: u32| (side as f32 + 0.5) / of.max(1) as f32;
        let (width, height) =
            (share(target.width(), window.width), share(target.height(), window.height));
        let page = ScreenImage::new_raw(gfx, ImageFormat::Rgba8Unorm, width, height, 1).image(gfx);
        let decode = match self.page.take() {
            Some((_, decode)) => decode,
            None => ShaderBuilder::new().fragment_code(DECODE).build(gfx)?,
        };
        Ok(self.page.insert((page, decode)).clone())
    }

    fn image(&mut self, gfx: &GraphicsContext, texture: &Arc<Texture>) -> Image {
        let known = self.uploaded.iter().find(|(known, _)| known.as_ptr() == Arc::as_ptr(texture));
        known.map(|(_, image)| image.clone()).unwrap_or_else(|| {
            // Lets go of dropped textures, and of the copy through which the last one was uploaded.
            gfx.wgpu().queue.submit([]);
            _ = gfx.wgpu().device.poll(wgpu::PollType::wait_indefinitely());
            let pixels = texture.take_pixels().unwrap_or_else(|| RgbaImage::new(1, 1));
            let (width, height) = pixels.dimensions();
            let image = Image::from_pixels(gfx, &pixels, ImageFormat::Rgba8Unorm, width, height);
            self.uploaded.push((Arc::downgrade(texture), image.clone()));
            image
        })
    }
}
