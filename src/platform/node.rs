//! Files under `/dev`: finding them, opening them, and saying why one will not open.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags};

/// The files whose names start with `prefix`, in natural order.
pub fn list(folder: &str, prefix: &str) -> Vec<PathBuf> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut names: Vec<String> =
        names.filter_map(|name| name.into_string().ok()).filter(|name| name.starts_with(prefix)).collect();
    names.sort_by(|a, b| natord::compare(a, b));
    names.into_iter().map(|name| Path::new(folder).join(name)).collect()
}

pub fn open(path: &Path) -> io::Result<File> {
    let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    Ok(rustix::fs::open(path, flags, Mode::empty())?.into())
}

pub fn explain(path: &Path, error: &io::Error) -> String {
    let name = path.display();
    match error.kind() {
        io::ErrorKind::NotFound => format!("there is no {name}"),
        io::ErrorKind::PermissionDenied => match group_with_access(path) {
            Some(group) => format!(
                "{name} is for the group {group}: run \"sudo usermod -aG {group} $USER\", then log out and in again"
            ),
            None => format!("{name} is for root only; udev, if it runs, gives it to a group"),
        },
        _ => format!("{name}: {error}"),
    }
}

fn group_with_access(path: &Path) -> Option<String> {
    let file = fs::metadata(path).ok().filter(|file| file.gid() != 0 && file.mode() & 0o060 == 0o060)?;
    let groups = fs::read_to_string("/etc/group").unwrap_or_default();
    Some(group_name(&groups, file.gid()).map_or_else(|| file.gid().to_string(), str::to_owned))
}

fn group_name(groups: &str, id: u32) -> Option<&str> {
    groups.lines().find(|line| line.split(':').nth(2).is_some_and(|field| field.parse() == Ok(id)))?.split(':').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_named_by_its_number() {
        let groups = "root:x:0:\nbroken\nvideo:x:44:pi\ninput:x:104:";
        assert_eq!([44, 104, 4].map(|id| group_name(groups, id)), [Some("video"), Some("input"), None]);
    }
}
