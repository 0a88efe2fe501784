//! A second connection to the X server, for what minifb lacks: fullscreen, partial presents,
//! exposure, every click, and something to sleep on.

pub mod clipboard;
mod compose;
mod connection;
mod error;
mod present;

use std::io::Write;
use std::os::fd::BorrowedFd;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{Display, Xlib};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, CreateGCAux,
    CreateWindowAux, Cursor, EventMask, InputFocus, Rectangle, Window, WindowClass,
};

use self::compose::use_compose_table;
use self::connection::{XConnection, connect};
use self::error::{XResult, is_xlib_disconnected, survive_disconnection};
use self::present::Presenter;
use super::displays::{self, Displays};
use super::open::OutputSettings;
use super::sleep::Waker;
use crate::raster::{Frame, Point, Rect, Size};
use crate::show::control::Input;

const LOST: &str = "the X display was lost";

pub struct Backend {
    connection: XConnection,
    root: Window,
    window: Window,
    /// An invisible child over the whole window. minifb holds the window's own clicks, and
    /// reports them only as a level, which loses quick ones.
    cover: Window,
    blank_cursor: Cursor,
    presenter: Option<Presenter>,
    xlib: Xlib,
    /// This is minifb's connection. It lives as long as minifb's window, which outlives the backend.
    display: *mut Display,
    /// An event that was read while looking whether there is any.
    peeked_event: Option<Event>,
    /// Whether `connection` has broken, or another program has destroyed the window.
    is_disconnected: bool,
    is_on_screen: bool,
    fullscreen: bool,
    /// Where the window goes when it leaves fullscreen with no window manager.
    windowed: Size,
    /// Where the window goes once it is on screen, if a display was chosen.
    first_corner: Option<Point>,
}

impl Backend {
    pub fn open(
        OutputSettings { size, fullscreen, display, .. }: OutputSettings,
        default_size: Size,
        create: impl FnOnce(Size) -> Result<minifb::Window, String>,
    ) -> Result<(Backend, minifb::Window), String> {
        let name = std::env::var("DISPLAY")
            .ok()
            .filter(|name| !name.is_empty())
            .ok_or("DISPLAY is not set, so there is no desktop")?;
        let (connection, number) =
            connect(&name).map_err(|error| format!("the X display {name} does not answer ({error})"))?;
        let screen = &connection.setup().roots[number];
        // minifb crashes on any other depth.
        if !matches!(screen.root_depth, 24 | 32) {
            return Err(format!("the X display {name} has {}-bit colour; set it to 24-bit", screen.root_depth));
        }
        let root = screen.root;
        let displays = list_displays(&connection, root);
        displays.warn_if_missing(display);
        let chosen = display.and_then(|number| displays.area(number));
        let monitor = monitor_at(&connection, root, chosen.map(Rect::center)).map_err(|error| error.to_string())?;
        let windowed = size.unwrap_or_else(|| default_size.rect().intersection(monitor.size().rect()).size());
        let size = if fullscreen { monitor.size() } else { windowed };
        use_compose_table();
        let window = create(size)?;
        let mut backend =
            Backend::attach(connection, root, &window, fullscreen, windowed).map_err(|error| error.to_string())?;
        backend.first_corner = chosen.map(|area| Rect::around(area.center(), size.width, size.height).corner());
        Ok((backend, window))
    }

    fn attach(
        connection: XConnection,
        root: Window,
        owner: &minifb::Window,
        fullscreen: bool,
        windowed: Size,
    ) -> XResult<Backend> {
        let RawDisplayHandle::Xlib(handle) = owner.display_handle().map_err(|error| error.to_string())?.as_raw() else {
            return Err("the window is not on an X display".into());
        };
        let xlib = Xlib::open()?;
        let display = handle.display.ok_or("the window has no display")?.as_ptr().cast();
        // With an Xlib too old for this, a broken connection is still nearly always seen first on ours.
        // SAFETY: `display` is the open connection of `owner`.
        let _ = unsafe { survive_disconnection(&xlib, display) };
        // SAFETY: as above. This makes sure that the window
        // exists before the other connection names it.
        unsafe { (xlib.XSync)(display, 0) };

        let window = owner.get_window_handle() as usize as Window;
        let cover = connection.generate_id()?;
        connection.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY),
        )?;
        let pointer_events = CreateWindowAux::new()
            .event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION);
        connection.create_window(
            0,
            cover,
            window,
            0,
            0,
            16384,
            16384,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &pointer_events,
        )?;
        connection.map_window(cover)?;
        // The extension may be missing, and the show can do without it.
        let _ = connection.screensaver_suspend(1);
        if fullscreen && let Some(warning) = super::blanking::warning() {
            let _ = writeln!(std::io::stderr(), "{warning}");
        }

        let backend = Backend {
            blank_cursor: blank_cursor(&connection, window)?,
            presenter: Presenter::new(&connection, window).ok(),
            connection,
            root,
            window,
            cover,
            xlib,
            display,
            peeked_event: None,
            is_disconnected: false,
            is_on_screen: false,
            fullscreen,
            windowed,
            first_corner: None,
        };
        Ok(backend)
    }

    fn has_window_manager(&self) -> XResult<bool> {
        Ok(self
            .connection
            .get_window_attributes(self.root)?
            .reply()?
            .all_event_masks
            .contains(EventMask::SUBSTRUCTURE_REDIRECT))
    }

    fn minifb_has_events(&self) -> bool {
        // SAFETY: `display` is open, and only this thread uses it.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    fn is_lost(&self) -> bool {
        self.is_disconnected || is_xlib_disconnected()
    }

    fn next_event(&mut self) -> Option<Event> {
        self.peeked_event.take().or_else(|| {
            let event = self.connection.poll_for_event();
            self.is_disconnected |= event.is_err();
            let event = event.ok().flatten();
            if event.is_none() {
                self.connection.stream().note_no_events();
            }
            event
        })
    }

    /// Returns whether part of the window was uncovered, or the display lost, which the next present reports.
    pub fn poll(&mut self, owner: &mut minifb::Window, inputs: &mut Vec<Input>) -> bool {
        let mut exposed = false;
        while let Some(event) = self.next_event() {
            let at = |x: i16, y: i16| Point { x: x.into(), y: y.into() };
            match event {
                Event::Expose(_) => exposed = true,
                Event::MotionNotify(event) => inputs.push(Input::PointerMoved(at(event.event_x, event.event_y))),
                Event::ButtonPress(event) if event.detail == 1 => {
                    inputs.push(Input::PointerDown(at(event.event_x, event.event_y)))
                }
                Event::ButtonPress(event) if matches!(event.detail, 4 | 5) => {
                    inputs.push(Input::Wheel(if event.detail == 4 { -1 } else { 1 }))
                }
                Event::ButtonRelease(event) if event.detail == 1 => {
                    inputs.push(Input::PointerUp(at(event.event_x, event.event_y)))
                }
                Event::ButtonPress(event) if event.detail == 3 => {
                    inputs.push(Input::RightDown(at(event.event_x, event.event_y)))
                }
                Event::ButtonRelease(event) if event.detail == 3 => {
                    inputs.push(Input::RightUp(at(event.event_x, event.event_y)))
                }
                Event::DestroyNotify(event) if event.window == self.window => self.is_disconnected = true,
                _ => {}
            }
        }
        // An update costs a round trip, so it is made only for a reason.
        while !self.is_lost() && owner.is_open() && self.minifb_has_events() {
            owner.update();
        }
        if !self.is_on_screen {
            // If this fails, so does the next present, which reports it.
            self.is_on_screen = self.finish_opening().unwrap_or(false);
        }
        exposed || self.is_lost()
    }

    /// Once the window is on screen it can take the focus and go fullscreen. Returns whether it is.
    fn finish_opening(&mut self) -> XResult<bool> {
        if self.connection.get_window_attributes(self.window)?.reply()?.map_state
            != x11rb::protocol::xproto::MapState::VIEWABLE
        {
            return Ok(false);
        }
        if !self.has_window_manager()? {
            self.connection.set_input_focus(InputFocus::POINTER_ROOT, self.window, x11rb::CURRENT_TIME)?;
        }
        if let Some(Point { x, y }) = self.first_corner {
            self.connection.configure_window(self.window, &ConfigureWindowAux::new().x(x).y(y))?;
        }
        if self.fullscreen {
            self.apply_fullscreen()?;
        }
        Ok(true)
    }

    /// Returns false if the server shares no memory, so that minifb must send the frame.
    pub fn present(&mut self, frame: Frame, damage: &[Rect]) -> Result<bool, String> {
        if self.is_lost() {
            return Err(LOST.to_owned());
        }
        let Some(presenter) = &mut self.presenter else { return Ok(false) };
        presenter.present(&self.connection, frame, damage).map(|()| true).map_err(|error| format!("{LOST}: {error}"))
    }

    pub fn wakers(&mut self) -> Option<Vec<Waker<'_>>> {
        let _ = self.connection.flush();
        if self.connection.stream().may_hold_events() {
            self.peeked_event = self.next_event();
        }
        // SAFETY: `display` and its descriptor stay open for as long as `self` lives.
        let (queued, descriptor) = unsafe {
            ((self.xlib.XQLength)(self.display), BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)))
        };
        let wakers = vec![self.connection.stream().descriptor(), descriptor];
        (self.peeked_event.is_none() && queued == 0 && !self.is_lost()).then_some(wakers)
    }

    pub fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        let _ = self.apply_fullscreen();
    }

    fn apply_fullscreen(&mut self) -> XResult<()> {
        let connection = &self.connection;
        if self.has_window_manager()? {
            const FROM_APPLICATION: u32 = 1;
            let atom =
                |name: &str| -> XResult<u32> { Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom) };
            let change = [self.fullscreen.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_APPLICATION, 0];
            let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, change);
            connection.send_event(
                false,
                self.root,
                EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
                message,
            )?;
            return Ok(());
        }
        let now = connection.get_geometry(self.window)?.reply()?;
        let monitor = monitor_at(
            connection,
            self.root,
            Some(Rect::new(now.x.into(), now.y.into(), now.width.into(), now.height.into()).center()),
        )?;
        let bounds = if self.fullscreen {
            monitor
        } else {
            Rect::around(monitor.center(), self.windowed.width, self.windowed.height)
        };
        let geometry = ConfigureWindowAux::new()
            .x(bounds.x.max(0))
            .y(bounds.y.max(0))
            .width(bounds.width as u32)
            .height(bounds.height as u32);
        connection.configure_window(self.window, &geometry)?;
        Ok(())
    }

    /// minifb's own call for this leaks a cursor in the server each time.
    pub fn show_pointer(&mut self, _: &mut minifb::Window, shown: bool) {
        let cursor = if shown { x11rb::NONE } else { self.blank_cursor };
        let _ = self.connection.change_window_attributes(self.cover, &ChangeWindowAttributesAux::new().cursor(cursor));
    }
}

/// A desktop on Linux opens no console for a program, so there is none to close.
pub fn close_own_console(_log: Option<&std::path::Path>) -> bool {
    false
}

pub fn show_error(_message: &str) {}

pub fn list_displays(connection: &impl Connection, root: Window) -> Displays {
    let reply = connection.randr_get_monitors(root, true).ok().and_then(|cookie| cookie.reply().ok());
    let monitors = reply.into_iter().flat_map(|reply| reply.monitors).map(|monitor| displays::Display {
        area: Rect::new(monitor.x.into(), monitor.y.into(), monitor.width.into(), monitor.height.into()),
        is_main: monitor.primary,
    });
    Displays::new(monitors.collect())
}

/// The monitor that holds a point, or else the main one, or else the whole screen.
fn monitor_at(connection: &XConnection, root: Window, point: Option<Point>) -> XResult<Rect> {
    let displays = list_displays(connection, root);
    if let Some(area) = displays.areas().min_by_key(|area| !point.is_some_and(|point| area.contains(point))) {
        return Ok(area);
    }
    let screen = connection.get_geometry(root)?.reply()?;
    Ok(Rect::new(0, 0, screen.width.into(), screen.height.into()))
}

fn blank_cursor(connection: &XConnection, window: Window) -> XResult<Cursor> {
    let pixmap = connection.generate_id()?;
    let context = connection.generate_id()?;
    let cursor = connection.generate_id()?;
    connection.create_pixmap(1, pixmap, window, 1, 1)?;
    connection.create_gc(context, pixmap, &CreateGCAux::new().foreground(0))?;
    connection.poly_fill_rectangle(pixmap, context, &[Rectangle { x: 0, y: 0, width: 1, height: 1 }])?;
    connection.create_cursor(cursor, pixmap, pixmap, 0, 0, 0, 0, 0, 0, 0, 0)?;
    connection.free_gc(context)?;
    connection.free_pixmap(pixmap)?;
    Ok(cursor)
}
