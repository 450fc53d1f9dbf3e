//! Opening a window, or saying clearly why that cannot be done.

use anyhow::{Context as _, Result, anyhow};
use ggez::GameError;
use ggez::conf::{Backend, Conf, WindowMode, WindowSetup};
use ggez::context::{ContextFields, HasMut};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;

/// The parts of ggez's context that a window needs. Its own would also insist on gamepad support.
pub struct Display {
    pub gfx: GraphicsContext,
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

macro_rules! lend {
    ($($field:ident: $kind:ty),*) => {$(
        impl HasMut<$kind> for Display {
            fn retrieve_mut(&mut self) -> &mut $kind {
                &mut self.$field
            }
        }
    )*};
}
lend!(gfx: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext);

/// `size` is in the desktop's units, which on a dense display are several pixels each.
pub fn open([width, height]: [u32; 2]) -> Result<(Display, EventLoop<()>)> {
    let event_loop = EventLoop::new().map_err(|_| {
        anyhow!(
            "cannot open a window: there is no display. Set DISPLAY or WAYLAND_DISPLAY, or use \
             xvfb-run; `careen run`, `check` and `solve` need none"
        )
    })?;
    let window_mode = WindowMode {
        logical_size: Some(LogicalSize::new(width as f32, height as f32)),
        resize_on_scale_factor_change: true,
        // ggez cannot draw to anything larger.
        ..WindowMode::default()
            .resizable(true)
            .min_dimensions(64.0, 64.0)
            .max_dimensions(8192.0, 8192.0)
    };
    // ggez's fallback to OpenGL does not work on X11.
    let backend = Backend::OnlyPrimary;
    let conf = Conf { window_mode, window_setup: WindowSetup::default().title("Careen"), backend };
    let files = Filesystem::new("careen", "careen", "resources", "resources.zip")?;
    let gfx = match GraphicsContext::new("careen", &event_loop, &conf, &files) {
        Err(GameError::GraphicsInitializationError) => Err(anyhow!(
            "no graphics driver was found. Careen needs Vulkan, Metal or DirectX 12; on Debian, \
             install libvulkan1 and mesa-vulkan-drivers"
        )),
        gfx => gfx.map_err(anyhow::Error::from),
    };
    let display = Display {
        gfx: gfx.context("cannot open a window")?,
        fields: ContextFields { conf, continuing: true, quit_requested: false },
        keyboard: KeyboardContext::new(),
        mouse: MouseContext::new(),
    };
    Ok((display, event_loop))
}
