//! Saving frames as pictures.

use std::io::Cursor;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use image::RgbImage;

use super::display;
use super::render::Renderer;
use crate::files;
use crate::game::app::{App, Output};
use crate::game::campaign::stem;

/// Which frames to save, and where.
#[derive(Clone, Debug)]
pub struct Screenshots {
    pub path: PathBuf,
    /// The last tick to save.
    pub ticks: u32,
    /// Also save from this tick on, at this interval, with each tick's number in its file's name.
    pub series: Option<(u32, u32)>,
}

pub fn take(app: &mut App, size: [u32; 2], wanted: &Screenshots, report: fn(&str)) -> Result<()> {
    // The pictures are drawn off screen, so their size does not depend on the desktop.
    let (mut display, _event_loop) = display::open([64, 64])?;
    let (gfx, mut renderer) = (&mut display.gfx, Renderer::default());
    let target = Image::new_canvas_image(gfx, size[0], size[1], 1);
    app.keep_plain();
    for tick in 0..=wanted.ticks {
        let path = match wanted.series {
            None => (tick == wanted.ticks).then(|| wanted.path.clone()),
            Some((from, every)) => {
                (tick >= from && (tick - from).is_multiple_of(every)).then(|| {
                    wanted.path.with_file_name(format!("{}-{tick:05}.png", stem(&wanted.path)))
                })
            }
        };
        if let Some(path) = path {
            gfx.begin_frame()?;
            renderer.draw(gfx, &app.frame_at(1.0), Some(&target))?;
            gfx.end_frame()?;
            let png = encode(gfx, &target)?;
            files::write_atomically(&path, &png)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if tick < wanted.ticks {
            app.skip_tick();
        }
    }
    for output in app.take_outputs() {
        if let Output::Message(message) = output {
            report(&message);
        }
    }
    app.close()
}

fn encode(gfx: &GraphicsContext, image: &Image) -> Result<Vec<u8>> {
    let order = match image.format() {
        ImageFormat::Bgra8UnormSrgb => [2, 1, 0],
        ImageFormat::Rgba8UnormSrgb => [0, 1, 2],
        format => bail!("cannot save a picture from a display whose pixels are {format:?}"),
    };
    let pixels = image.to_pixels(gfx)?;
    let rgb = pixels.chunks(4).flat_map(|pixel| order.map(|channel| pixel[channel])).collect();
    let picture = RgbImage::from_raw(image.width(), image.height(), rgb)
        .context("the picture is incomplete")?;
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}
