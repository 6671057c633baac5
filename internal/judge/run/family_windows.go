package run

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// A family is a process and those that it starts: here, a job object. Windows
// ends a job with its last handle, so also when this process is killed.
type family struct {
	leader *os.Process
	job    windows.Handle
	before usage // nothing, here
}

// startFamily starts the process suspended, so that no child can precede the job.
// It needs no terms: on Windows the linker sets the stack.
func startFamily(cmd *exec.Cmd, _ *terms) (f family, err error) {
	if f.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return f, err
	}
	defer func() {
		if err != nil {
			f.release()
		}
	}()
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// A crash must end the program, not open a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return f, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return f, err
	}
	f.leader = cmd.Process
	if err := f.adopt(cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return f, err
	}
	return f, nil
}

func (f family) adopt(pid int) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, uint32(pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(f.job, process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (f family) kill() { _ = windows.TerminateJobObject(f.job, 1) } // the job is usually empty

func (f family) release() { _ = windows.CloseHandle(f.job) }

// sample asks the job, since python.exe and java.exe often only start the real one.
func (f family) sample() usage {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64 // in 100 ns
		_            [32]byte
	}
	// A failure leaves zero, for unknown.
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return usage{Processor: time.Duration(accounting.user+accounting.kernel) * 100, Memory: int64(limits.PeakProcessMemoryUsed)}
}

func (f family) total(state *os.ProcessState) usage {
	u := f.sample()
	u.raise(usage{Processor: state.UserTime() + state.SystemTime()})
	return u
}

func (family) isRunnable() bool    { return false }
func (family) removedFiles() int64 { return 0 }
