mod kungfu;
mod movie;
mod pgn;
mod raster;
mod source;
#[cfg(test)]
mod testing;
