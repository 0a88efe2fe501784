//! Children on Windows. Each is in a job, which holds its limits and whatever it starts, and ends with the show.

use std::io;
use std::ops::{Deref, DerefMut};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null;
use std::sync::OnceLock;

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_NO_WINDOW, CREATE_SUSPENDED, DETACHED_PROCESS, GetCurrentProcess,
    IDLE_PRIORITY_CLASS,
};

pub use super::threaded::{Reader, Writer, take_pipes};
use super::{ChildKind, MAX_MEMORY_MIB};
use crate::platform::windows::{check, own};

// Every Windows since XP has these two, though its manual leaves them out. Nothing else pauses a whole process.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtSuspendProcess(process: HANDLE) -> NTSTATUS;
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct Process {
    child: Child,
    job: OwnedHandle,
}

impl Deref for Process {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.child
    }
}

impl DerefMut for Process {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.child
    }
}

pub fn spawn(command: &mut Command, kind: ChildKind) -> io::Result<Process> {
    join_own_job();
    // No child shares the show's console, so Ctrl+C reaches only the show, and none opens a window of its own.
    let (flags, max_memory_mib) = match kind {
        ChildKind::Ours => (DETACHED_PROCESS | BELOW_NORMAL_PRIORITY_CLASS, Some(MAX_MEMORY_MIB)),
        ChildKind::Foreign => (CREATE_NO_WINDOW, None),
        ChildKind::Background => (CREATE_NO_WINDOW | IDLE_PRIORITY_CLASS, None),
    };
    let job = new_job(max_memory_mib)?;
    // It does nothing until it is in its job.
    let mut child = command.creation_flags(flags | CREATE_SUSPENDED).spawn()?;
    // SAFETY: both handles are open.
    let joined = check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) });
    joined.inspect_err(|_| _ = child.kill())?;
    let mut process = Process { child, job };
    set_suspended(&mut process, false);
    Ok(process)
}

/// A child is born into its parent's job. So it ends with the show even before it has a job of its own.
fn join_own_job() {
    static JOB: OnceLock<io::Result<OwnedHandle>> = OnceLock::new();
    JOB.get_or_init(|| {
        // SAFETY: both handles are open. The job's is in a static, so it closes only when this process ends.
        new_job(None).inspect(|job| _ = unsafe { AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess()) })
    });
}

/// Its processes are killed when the handle closes. One that crashes ends at once, with no box to click away.
fn new_job(max_memory_mib: Option<usize>) -> io::Result<OwnedHandle> {
    // SAFETY: both pointers may be null, and the handle is new.
    let job = unsafe { own(CreateJobObjectW(null(), null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(mib) = max_memory_mib {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        limits.ProcessMemoryLimit = mib << 20;
    }
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the class and the size are those of the structure.
    check(unsafe { SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) })?;
    Ok(job)
}

pub fn set_suspended(process: &mut Process, is_suspended: bool) {
    let handle = process.as_raw_handle();
    // SAFETY: the handle is open.
    unsafe { if is_suspended { NtSuspendProcess(handle) } else { NtResumeProcess(handle) } };
}

pub fn kill(process: &mut Process) {
    // SAFETY: the handle is open.
    unsafe { TerminateJobObject(process.job.as_raw_handle(), 1) };
}

/// Its parent has done that already.
pub fn limit_this_process() {}
