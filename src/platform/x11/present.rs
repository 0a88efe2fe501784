//! Sends changed rectangles to the X server, through shared memory.

use std::fs::File;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use x11rb::connection::Connection;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, Window};

use super::connection::XConnection;
use super::error::XResult;
use crate::raster::{Frame, Rect};

/// Rectangles are packed into this many bytes, so it need not grow with the window. The server is
/// waited for only when they are full: a round trip costs as much as a small frame.
const SHARED_BYTES: usize = 1 << 20;

pub struct Presenter {
    window: Window,
    depth: u8,
    context: Gcontext,
    segment: Seg,
    memory: MmapMut,
    used: usize,
}

impl Presenter {
    pub fn new(connection: &XConnection, window: Window) -> XResult<Presenter> {
        connection.shm_query_version()?.reply()?;
        let file = File::from(memfd_create("chessreel", MemfdFlags::CLOEXEC)?);
        file.set_len(SHARED_BYTES as u64)?;
        // SAFETY: the file has no name, and the only other process that has it only reads.
        let memory = unsafe { MmapMut::map_mut(&file)? };
        let segment = connection.generate_id()?;
        let context = connection.generate_id()?;
        connection.shm_attach_fd(segment, file, true)?.check()?;
        connection.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        Ok(Presenter {
            window,
            depth: connection.get_geometry(window)?.reply()?.depth,
            context,
            segment,
            memory,
            used: 0,
        })
    }

    pub fn present(&mut self, connection: &XConnection, frame: Frame, damage: &[Rect]) -> XResult<()> {
        // The memory may be written again only once the server has read it.
        let wait_for_server = || -> XResult<()> { Ok(connection.get_input_focus()?.reply().map(drop)?) };
        for mut rect in damage.iter().copied() {
            let row_bytes = rect.width as usize * 4;
            while !rect.is_empty() {
                if self.used + row_bytes > SHARED_BYTES {
                    wait_for_server()?;
                    self.used = 0;
                }
                let band = rect.cut_top(((SHARED_BYTES - self.used) / row_bytes) as i32);
                for (shared, row) in self.memory[self.used..].chunks_exact_mut(row_bytes).zip(frame.rows(band)) {
                    shared.copy_from_slice(bytemuck::cast_slice(row));
                }
                let width = band.width as u16;
                let height = band.height as u16;
                let x = band.x as i16;
                let y = band.y as i16;
                let format = ImageFormat::Z_PIXMAP.into();
                let offset = self.used as u32;
                connection.shm_put_image(
                    self.window,
                    self.context,
                    width,
                    height,
                    0,
                    0,
                    width,
                    height,
                    x,
                    y,
                    self.depth,
                    format,
                    false,
                    self.segment,
                    offset,
                )?;
                self.used += row_bytes * band.height as usize;
            }
        }
        Ok(connection.flush()?)
    }
}
