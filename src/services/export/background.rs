//! `chessreel render` as a child, so that the editor goes on while a video is made.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use super::Ffmpeg;
use crate::platform::child::{Child, ChildKind};
use crate::show::messages::editor::VideoShape;

pub struct BackgroundExport {
    child: Child<Vec<u8>, Vec<u8>>,
    video: PathBuf,
    /// The child's temporary files are in here, so that they go even if it is killed.
    _scratch: TempDir,
}

impl BackgroundExport {
    /// The video goes into `folder`, or else beside the movie, and never replaces a file.
    pub fn start(
        movie: &Path,
        shape: VideoShape,
        flags: &[String],
        folder: Option<&Path>,
    ) -> io::Result<BackgroundExport> {
        Ffmpeg::find()?;
        let suffix = match shape {
            VideoShape::Wide => "",
            VideoShape::Square => "-square",
            VideoShape::Upright => "-upright",
        };
        let stem = format!("{}{suffix}", movie.file_stem().unwrap_or_default().display());
        let folder = folder.or(movie.parent()).unwrap_or(movie);
        let names =
            [format!("{stem}.mp4")].into_iter().chain((2..u32::MAX).map(|number| format!("{stem}-{number}.mp4")));
        let video =
            names.map(|name| folder.join(name)).find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;

        let scratch = tempfile::tempdir()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("render").arg(movie).arg("--out").arg(&video).arg(format!("--size={}", shape.size())).args(flags);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, scratch.path())));
        Ok(BackgroundExport { child: Child::start(&mut command, ChildKind::Background)?, video, _scratch: scratch })
    }

    /// Once the child has ended, returns the video or why there is none.
    pub fn outcome(&mut self) -> Option<Result<PathBuf, String>> {
        let death = self.child.receive(Instant::now()).err()?;
        // The file gets its name only when it is complete.
        Some(if self.video.exists() { Ok(self.video.clone()) } else { Err(format!("the export {death}")) })
    }
}
