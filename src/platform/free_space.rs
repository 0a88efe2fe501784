//! How many more bytes this user may write to the disk that holds a folder.

use std::io;
use std::path::Path;

#[cfg(target_os = "linux")]
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    Ok(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(windows)]
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    use std::ptr::null_mut;

    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;

    use super::windows::{check, wide};

    // The name of a share must end in a backslash.
    let name = wide(folder.join(""));
    let mut free = 0;
    // SAFETY: the name ends in a zero, and the totals that are not wanted may be null.
    check(unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut free, null_mut(), null_mut()) })?;
    Ok(free)
}
