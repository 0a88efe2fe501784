//! What a job yields.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::child::{DataBlock, Packet};
use crate::raster::{Picture, Size};
use crate::services::readers::notice::Assembled;
use crate::show::content::Content;
use crate::show::content::notice::Notice;
use crate::show::content::table::Tables;
use crate::sound::Clip;
use crate::text::Unplayable;
use crate::view::pack::pixels::{Animation, Pixels};

/// A job that has failed says why, and sends nothing else.
pub(super) type JobResult = Result<(), Unplayable>;

/// For each picture of a file, the size and the time of each frame.
type FileShapes = Vec<Vec<(Size, Duration)>>;

/// The first block is the job's answer, and the others are the bulk that the answer describes.
pub struct Reply(pub(super) Packet<JobResult>);

#[derive(Serialize, Deserialize)]
enum NoticeHead {
    /// The pixels of pictures of these sizes follow.
    Notice(Notice, Vec<Size>),
    Tables(Tables),
}

fn malformed() -> Unplayable {
    Unplayable::new("chessreel failed on it, which is a bug: the worker's reply does not fit the job")
}

impl Reply {
    pub(super) fn new(head: Result<impl Serialize, Unplayable>, bulk: &[u8]) -> Reply {
        match head.and_then(|head| serde_json::to_vec(&head).map_err(|_| malformed())) {
            Ok(head) => {
                Reply(Packet { message: Ok(()), blocks: vec![DataBlock::of_bytes(&head), DataBlock::of_bytes(bulk)] })
            }
            Err(why) => Reply::failed(why),
        }
    }

    pub(super) fn failed(why: Unplayable) -> Reply {
        Reply(Packet::new(Err(why)))
    }

    pub(super) fn of_pictures(pictures: Vec<Animation>) -> Reply {
        Reply::of_picture_files(vec![pictures])
    }

    pub(super) fn of_picture_files(files: Vec<Vec<Animation>>) -> Reply {
        let shapes = |picture: &Animation| picture.frames.iter().map(|(pixels, time)| (pixels.size, *time)).collect();
        let head: Vec<FileShapes> = files.iter().map(|pictures| pictures.iter().map(shapes).collect()).collect();
        let mut reply = Reply::new(Ok(head), &[]);
        let frames = files.into_iter().flatten().flat_map(|picture| picture.frames);
        reply.0.blocks.extend(frames.map(|(pixels, _)| DataBlock::of_words(pixels.data)));
        reply
    }

    pub(super) fn of_picture(head: impl Serialize, pixels: Pixels) -> Reply {
        let mut reply = Reply::new(Ok(head), &[]);
        reply.0.blocks.push(DataBlock::of_words(pixels.data));
        reply
    }

    pub(super) fn of_table(tables: &Tables) -> Reply {
        Reply::new(Ok(tables), tables.rows.bytes())
    }

    pub(super) fn of_notice(assembled: Assembled) -> Reply {
        match assembled {
            Assembled::Notice(notice, pictures) => {
                let sizes = pictures.iter().map(|pixels| pixels.size).collect();
                let mut reply = Reply::new(Ok(NoticeHead::Notice(notice, sizes)), &[]);
                reply.0.blocks.extend(pictures.into_iter().map(|pixels| DataBlock::of_words(pixels.data)));
                reply
            }
            Assembled::Tables(mut tables) => {
                let rows = std::mem::take(&mut tables.rows);
                Reply::new(Ok(NoticeHead::Tables(tables)), rows.bytes())
            }
        }
    }

    pub fn head<T: DeserializeOwned>(&self) -> Result<T, Unplayable> {
        self.0.message.clone()?;
        serde_json::from_slice(self.0.bytes()).map_err(|_| malformed())
    }

    pub fn bytes(&self) -> Result<&[u8], Unplayable> {
        self.0.message.clone()?;
        self.bulk()
    }

    /// This is [`Reply::bytes`] for a caller that knows that the job has not failed.
    pub fn bulk(&self) -> Result<&[u8], Unplayable> {
        self.0.blocks.get(1).map(DataBlock::bytes).ok_or_else(malformed)
    }

    pub fn text(&self) -> Result<&str, Unplayable> {
        str::from_utf8(self.bytes()?).map_err(|_| malformed())
    }

    pub fn clip(&self) -> Result<Clip, Unplayable> {
        Ok(self.bytes()?.as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect())
    }

    /// Gives a [`Content::Notice`], or a [`Content::Table`] for this screen.
    pub fn notice(self, screen: Size) -> Result<Content, Unplayable> {
        match self.head()? {
            NoticeHead::Notice(notice, sizes) => {
                let mut blocks = self.0.blocks.into_iter().skip(2).map(DataBlock::into_words);
                let picture =
                    |size: Size| Some(Picture::new(size, blocks.next().filter(|words| words.len() == size.area())?));
                let pictures = sizes.into_iter().map(picture).collect::<Option<_>>().ok_or_else(malformed)?;
                Ok(Content::Notice(Notice { pictures, ..notice }))
            }
            NoticeHead::Tables(mut tables) => {
                tables.rows.append(self.bulk()?);
                Ok(Content::Table(Box::new(tables), screen))
            }
        }
    }

    pub fn picture(self, size: Size) -> Result<Picture, Unplayable> {
        let block =
            self.0.blocks.into_iter().nth(2).map(DataBlock::into_words).filter(|words| words.len() == size.area());
        block.map(|words| Picture::new(size, words)).ok_or_else(malformed)
    }

    pub fn pictures(self) -> Result<Vec<Animation>, Unplayable> {
        self.picture_files()?.pop().ok_or_else(malformed)
    }

    /// Returns the pictures of each file.
    pub fn picture_files(self) -> Result<Vec<Vec<Animation>>, Unplayable> {
        let files: Vec<FileShapes> = self.head()?;
        let mut blocks = self.0.blocks.into_iter().skip(2).map(DataBlock::into_words);
        let mut frame = |(size, time): (Size, Duration)| {
            let data = blocks.next().filter(|words| words.len() == size.area())?;
            Some((Pixels { size, data }, time))
        };
        let mut picture =
            |shapes: Vec<_>| Some(Animation { frames: shapes.into_iter().map(&mut frame).collect::<Option<_>>()? });
        let file = |shapes: FileShapes| shapes.into_iter().map(&mut picture).collect::<Option<_>>();
        files.into_iter().map(file).collect::<Option<_>>().ok_or_else(malformed)
    }

    /// Returns the frames of all its pictures, each with its time.
    pub fn frames(self) -> Result<Vec<(Picture, Duration)>, Unplayable> {
        let frames = self.pictures()?.into_iter().flat_map(|picture| picture.frames);
        Ok(frames.map(|(pixels, time)| (Picture::new(pixels.size, pixels.data), time)).collect())
    }
}
