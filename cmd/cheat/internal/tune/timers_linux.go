package tune

import (
	"os"
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

const (
	timerSlack = 4 * time.Millisecond
	keepTimers = "CHEAT_KEEP_TIMERS"
)

// Timers lets the kernel end the process's sleeps up to 4 ms late, unless CHEAT_KEEP_TIMERS is set.
// While any goroutine is in a system call, the runtime's monitor thread wakes every 20 µs, which on a quiet
// server is a fifth of a move's cost. That thread is older than main, and only a new one inherits the
// setting, so the process executes itself again: call Timers before anything else.
func Timers() {
	self, err := exec.LookPath(os.Args[0]) // Not os.Executable, which would follow a link and rename the process.
	if err != nil || !isRunning(self) || os.Getenv(keepTimers) != "" {
		return
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0, 0, 0) == nil && os.Setenv(keepTimers, "1") == nil {
		_ = unix.Exec(self, os.Args, os.Environ()) // If it fails, the process goes on as it is.
	}
}

// isRunning reports whether a path names this process's program.
func isRunning(path string) bool {
	named, namedErr := os.Stat(path)
	running, runningErr := os.Stat("/proc/self/exe")
	return namedErr == nil && runningErr == nil && os.SameFile(named, running)
}
