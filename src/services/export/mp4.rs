//! H.264 video with AAC sound, made by an installed ffmpeg.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};

use tempfile::TempDir;

use crate::services::engine::find_program;

const MISSING: &str = if cfg!(windows) {
    "an MP4 needs ffmpeg, which is not installed; install it with \"winget install ffmpeg\", or export a .gif"
} else {
    "an MP4 needs ffmpeg, which is not installed; install it with \"sudo apt install ffmpeg\", or export a .gif"
};

/// Write the sound to [`Ffmpeg::sound_file`], the frames to what [`Ffmpeg::start`] returns, and then finish.
pub struct Ffmpeg {
    program: PathBuf,
    child: Option<Child>,
    /// ffmpeg moves the index to the front when it is done, so it needs a file and not a pipe.
    scratch: TempDir,
}

impl Ffmpeg {
    /// The error says what to install.
    pub fn find() -> io::Result<Ffmpeg> {
        let name = format!("ffmpeg{}", std::env::consts::EXE_SUFFIX);
        let program = find_program(Path::new(&name)).ok_or_else(|| io::Error::other(MISSING))?;
        Ok(Ffmpeg { program, child: None, scratch: tempfile::tempdir()? })
    }

    fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn sound_file(&self) -> io::Result<File> {
        File::create(self.file("sound.wav"))
    }

    /// Returns the pipe that takes the video as Y4M.
    pub fn start(&mut self) -> io::Result<ChildStdin> {
        // Phones and chat programs play H.264 in 4:2:0, and may refuse anything else.
        const ARGUMENTS: &str = "-v error -f yuv4mpegpipe -i - -i sound.wav -c:v h264 -preset veryfast -pix_fmt yuv420p \
            -colorspace smpte170m -c:a aac -movflags +faststart video.mp4";
        let mut command = Command::new(std::path::absolute(&self.program)?);
        command.args(ARGUMENTS.split(' ')).current_dir(&self.scratch);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(self.file("errors"))?);
        self.child.insert(command.spawn()?).stdin.take().ok_or(io::ErrorKind::BrokenPipe.into())
    }

    /// Waits for ffmpeg, whose pipe must be closed by now. The error has its own words.
    pub fn wait(&mut self) -> io::Result<()> {
        match self.child.take().map(|mut child| child.wait()).transpose()? {
            Some(status) if !status.success() => {
                let errors = fs::read(self.file("errors"))?;
                let first = String::from_utf8_lossy(&errors).lines().next().map_or(status.to_string(), str::to_owned);
                Err(io::Error::other(format!("ffmpeg failed: {first}")))
            }
            _ => Ok(()),
        }
    }

    pub fn copy_video(&self, out: &mut dyn Write) -> io::Result<()> {
        io::copy(&mut File::open(self.file("video.mp4"))?, out).map(drop)
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
