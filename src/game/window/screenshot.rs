//! Saving frames as pictures.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;
use image::RgbImage;

use super::display::{self, Display};
use super::render::Renderer;
use super::visibility::Visibility;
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

impl Screenshots {
    /// Each picture's tick and file, in order.
    pub fn files(&self) -> impl Iterator<Item = (u32, PathBuf)> + '_ {
        let (from, every) = self.series.unwrap_or((self.ticks, 1));
        (from..=self.ticks).step_by(every as usize).map(|tick| match self.series {
            None => (tick, self.path.clone()),
            Some(_) => {
                (tick, self.path.with_file_name(format!("{}-{tick:05}.png", stem(&self.path))))
            }
        })
    }
}

/// The pictures are drawn off screen, so that their size does not depend on the desktop. ggez
/// still needs a frame of its window for each, so each waits until that can be seen.
struct Shoot<'a> {
    app: &'a mut App,
    display: Display,
    visibility: Visibility,
    renderer: Renderer,
    target: Image,
    /// The pictures that are left, the next one last.
    files: Vec<(u32, PathBuf)>,
    tick: u32,
    outcome: Result<()>,
}

impl Shoot<'_> {
    fn save(&mut self, tick: u32, path: &Path) -> Result<()> {
        (std::mem::replace(&mut self.tick, tick)..tick).for_each(|_| self.app.skip_tick());
        let gfx = &mut self.display.gfx;
        gfx.begin_frame()?;
        self.renderer.draw(gfx, &self.app.frame_at(1.0), Some(&self.target))?;
        gfx.end_frame()?;
        files::write_atomically(path, &encode(gfx, &self.target)?)
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

impl ApplicationHandler for Shoot<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if self.outcome.is_err() {
            return;
        }
        if event == WindowEvent::CloseRequested {
            self.outcome = Err(anyhow!("the window was closed before the last picture"));
        } else if self.visibility.should_draw(&event)
            && let Some((tick, path)) = self.files.pop()
        {
            self.outcome = self.save(tick, &path);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.files.is_empty() || self.outcome.is_err() {
            return event_loop.exit();
        }
        self.display.gfx.window().request_redraw();
        event_loop.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(10)));
    }
}

pub fn take(app: &mut App, size: [u32; 2], wanted: &Screenshots, report: fn(&str)) -> Result<()> {
    let (display, event_loop) = display::open([64, 64])?;
    app.keep_plain();
    let mut files: Vec<_> = wanted.files().collect();
    files.reverse();
    let mut shoot = Shoot {
        app,
        target: Image::new_canvas_image(&display.gfx, size[0], size[1], 1),
        display,
        visibility: Visibility::of_new_window(),
        renderer: Renderer::default(),
        files,
        tick: 0,
        outcome: Ok(()),
    };
    event_loop.run_app(&mut shoot)?;
    let Shoot { app, outcome, tick, .. } = shoot;
    outcome?;
    (tick..wanted.ticks).for_each(|_| app.skip_tick());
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
