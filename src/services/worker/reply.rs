//! What a job yields, and how that passes through a pipe: blocks, each after its length.

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::raster::{Picture, Size};
use crate::show::content::notice::Notice;
use crate::show::content::table::TableFile;
use crate::show::playlist::List;
use crate::sound::Clip;
use crate::text::Unplayable;
use crate::view::pack::pixels::{Animation, Pixels};

/// No worker has the memory for more, so such a length is stray output, for which the show must not reserve room.
const MAX_BLOCK_BYTES: u32 = 200 << 20;

/// Bytes that are held as words, so that they become pixels with no copy.
#[derive(Default)]
struct Block {
    words: Vec<u32>,
    length: usize,
}

impl Block {
    fn zeros(length: usize) -> Block {
        Block { words: vec![0; length.div_ceil(4)], length }
    }

    fn of(bytes: &[u8]) -> Block {
        let mut block = Block::zeros(bytes.len());
        block.bytes_mut().copy_from_slice(bytes);
        block
    }

    fn of_pixels(pixels: Pixels) -> Block {
        Block { length: 4 * pixels.data.len(), words: pixels.data }
    }

    fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.words)[..self.length]
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.words)[..self.length]
    }
}

/// The first block is a `Result` as JSON. The others are the bulk that it describes.
#[derive(Default)]
pub struct Reply {
    blocks: Vec<Block>,
}

fn cut_short() -> Unplayable {
    Unplayable::new(
        "reading it failed, most likely at the limit of 200 MiB of memory; save it smaller, or as a plain PNG if it is a picture",
    )
}

impl Reply {
    pub(super) fn new(head: Result<impl Serialize, Unplayable>, bulk: &[u8]) -> Reply {
        Reply { blocks: vec![Block::of(&serde_json::to_vec(&head).unwrap_or_default()), Block::of(bulk)] }
    }

    pub(super) fn failed(why: Unplayable) -> Reply {
        Reply::new(Err::<(), _>(why), &[])
    }

    pub(super) fn of_pictures(pictures: Vec<Animation>) -> Reply {
        let shapes = |picture: &Animation| picture.frames.iter().map(|(pixels, time)| (pixels.size, *time)).collect();
        let mut reply = Reply::new(Ok(pictures.iter().map(shapes).collect::<Vec<Vec<_>>>()), &[]);
        let frames = pictures.into_iter().flat_map(|picture| picture.frames);
        reply.blocks.extend(frames.map(|(pixels, _)| Block::of_pixels(pixels)));
        reply
    }

    pub(super) fn of_picture(head: impl Serialize, pixels: Pixels) -> Reply {
        let mut reply = Reply::new(Ok(head), &[]);
        reply.blocks.push(Block::of_pixels(pixels));
        reply
    }

    pub(super) fn of_table(file: &TableFile) -> Reply {
        Reply::new(Ok(file), file.tables.rows.bytes())
    }

    pub fn head<T: DeserializeOwned>(&self) -> Result<T, Unplayable> {
        let head = self.blocks.first().ok_or_else(cut_short)?;
        serde_json::from_slice(head.bytes()).map_err(|_| cut_short())?
    }

    pub fn bytes(&self) -> Result<&[u8], Unplayable> {
        self.head::<serde::de::IgnoredAny>()?;
        self.bulk()
    }

    /// As [`Reply::bytes`], for a caller that knows that the head is no error.
    pub fn bulk(&self) -> Result<&[u8], Unplayable> {
        self.blocks.get(1).map(Block::bytes).ok_or_else(cut_short)
    }

    pub fn text(&self) -> Result<&str, Unplayable> {
        str::from_utf8(self.bytes()?).map_err(|_| cut_short())
    }

    pub fn clip(&self) -> Result<Clip, Unplayable> {
        Ok(self.bytes()?.as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect())
    }

    pub fn list(&self) -> Result<List, Unplayable> {
        let mut list: List = self.head()?;
        list.items = self.text()?.to_owned();
        Ok(list)
    }

    pub fn notice(&self) -> Result<Notice, Unplayable> {
        self.head()
    }

    pub fn picture(self, size: Size) -> Result<Picture, Unplayable> {
        let block = self.blocks.into_iter().nth(2).filter(|block| block.words.len() == size.area());
        block.map(|block| Picture::new(size, block.words)).ok_or_else(cut_short)
    }

    pub fn pictures(self) -> Result<Vec<Animation>, Unplayable> {
        let shapes: Vec<Vec<(Size, Duration)>> = self.head()?;
        let mut blocks = self.blocks.into_iter().skip(2);
        let mut frame = |(size, time): (Size, Duration)| {
            let block = blocks.next().filter(|block| block.words.len() == size.area())?;
            Some((Pixels { size, data: block.words }, time))
        };
        let picture =
            |shapes: Vec<_>| Some(Animation { frames: shapes.into_iter().map(&mut frame).collect::<Option<_>>()? });
        shapes.into_iter().map(picture).collect::<Option<_>>().ok_or_else(cut_short)
    }

    /// Those of all its pictures, each with its time.
    pub fn frames(self) -> Result<Vec<(Picture, Duration)>, Unplayable> {
        let frames = self.pictures()?.into_iter().flat_map(|picture| picture.frames);
        Ok(frames.map(|(pixels, time)| (Picture::new(pixels.size, pixels.data), time)).collect())
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for block in &self.blocks {
            out.write_all(&(block.length as u32).to_le_bytes())?;
            out.write_all(block.bytes())?;
        }
        out.flush()
    }
}

/// Puts a reply together from reads of any length.
#[derive(Default)]
pub struct Receiver {
    /// The blocks that are whole.
    pub reply: Reply,
    length: [u8; 4],
    /// None while its length is arriving.
    block: Option<Block>,
    filled: usize,
}

impl Receiver {
    /// Reads once. Returns false at the end of the input.
    pub fn read(&mut self, input: &mut impl Read) -> io::Result<bool> {
        let target = self.block.as_mut().map_or(&mut self.length[..], Block::bytes_mut);
        let count = input.read(&mut target[self.filled..])?;
        self.filled += count;
        if self.filled == target.len() {
            self.filled = 0;
            match (self.block.take(), u32::from_le_bytes(self.length)) {
                (Some(block), _) => self.reply.blocks.push(block),
                (None, 0) => self.reply.blocks.push(Block::default()),
                (None, MAX_BLOCK_BYTES..) => return Err(io::ErrorKind::InvalidData.into()),
                (None, length) => self.block = Some(Block::zeros(length as usize)),
            }
        }
        Ok(count > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stray_text_is_not_taken_for_a_length() {
        let error = Receiver::default().read(&mut &b"warning"[..]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::InvalidData);
    }

    #[test]
    fn a_reply_arrives_whole_or_is_an_error() {
        let frame = |pixel| (Pixels::filled(Size { width: 3, height: 2 }, pixel), Duration::from_millis(40));
        let pictures = vec![Animation { frames: vec![frame(1), frame(2)] }, Animation { frames: vec![frame(3)] }];
        let mut sent = Vec::new();
        Reply::of_pictures(pictures.clone()).write(&mut sent).unwrap();
        for length in 0..=sent.len() {
            let mut receiver = Receiver::default();
            let mut input = sent[..length / 2].chain(&sent[length / 2..length]);
            while receiver.read(&mut input).unwrap() {}
            assert_eq!(receiver.reply.pictures().ok(), (length == sent.len()).then(|| pictures.clone()));
        }
    }
}
