//! A child process that ends with its owner, and takes its own children with it.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct OwnedChild {
    child: Child,
    #[cfg(target_os = "linux")]
    _held_open: io::PipeWriter,
    #[cfg(windows)]
    _job: Option<std::os::windows::io::OwnedHandle>,
}

impl OwnedChild {
    /// What the child writes to standard error is dropped.
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        let _held_open = kill_on_close(&mut command)?;
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.expect("both were asked for as pipes");
        let owned = Self {
            #[cfg(windows)]
            _job: job_for(&child),
            child,
            #[cfg(target_os = "linux")]
            _held_open,
        };
        Ok((owned, input, output))
    }
}

impl Drop for OwnedChild {
    fn drop(&mut self) {
        // The child has not been waited for yet, so its id is still its group's.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Has the kernel kill the child's group when the pipe that is returned closes. That covers
/// Parlour being killed, when no destructor runs.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the child must be set up between fork and exec")]
fn kill_on_close(command: &mut Command) -> io::Result<io::PipeWriter> {
    use std::os::fd::AsRawFd;
    use std::os::unix::process::CommandExt;

    /// `libc` lacks it for glibc.
    const F_SETSIG: libc::c_int = 10;

    let (reader, writer) = io::pipe()?;
    let set_up = move || {
        let settings = [
            (libc::F_SETFD, 0),
            (libc::F_SETOWN, -rustix::process::getpid().as_raw_pid()),
            (F_SETSIG, libc::SIGKILL),
            (libc::F_SETFL, libc::O_ASYNC),
        ];
        for (setting, value) in settings {
            // SAFETY: the descriptor is open, and each of these settings takes one integer.
            if unsafe { libc::fcntl(reader.as_raw_fd(), setting, value) } == -1 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    };
    // SAFETY: it makes only system calls, and allocates nothing.
    unsafe { command.pre_exec(set_up) };
    Ok(writer)
}

/// Has Windows end the child and its own children when the handle that is returned closes.
#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has no job objects")]
fn job_for(child: &Child) -> Option<std::os::windows::io::OwnedHandle> {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::ptr::null;

    use windows_sys::Win32::System::JobObjects::*;

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: the new handle is ours alone, and `limits` is of the kind and the size that are named.
    unsafe {
        let job = HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null()));
        let job = OwnedHandle::try_from(job).ok()?;
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        );
        AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        Some(job)
    }
}
