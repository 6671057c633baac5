//go:build amd64 || arm64

package confine

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/algonote/algonote/internal/message"
)

// The system is named piece by piece, as /etc holds secrets, /proc shows other
// processes, and /usr/src and /opt may hold a class's files.
const system = `/bin /lib /lib32 /lib64 /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share
	/usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec
	/nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib
	/etc/ld.so.cache /etc/localtime /etc/passwd /etc/nsswitch.conf /etc/java* /etc/python* /etc/pypy* /etc/clang
	/etc/ssl/openssl.cnf /etc/pki/tls/openssl.* /etc/crypto-policies
	/dev/random /dev/urandom /proc/self /proc/cpuinfo /proc/meminfo /proc/stat /proc/cgroups
	/sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm`

const (
	read  = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	write = unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE |
		unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE
	nest    = unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REFER
	ofAFile = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// Available returns nil, or the reason why this system cannot confine a program.
func Available() error {
	_, err := landlockVersion()
	if err == nil {
		_, err = unix.PrctlRetInt(unix.PR_GET_SECCOMP, 0, 0, 0, 0)
	}
	if err != nil {
		return message.New("this kernel offers no Landlock or no seccomp (%v); Linux 5.13 and later usually do",
			"이 커널에서는 Landlock이나 seccomp를 쓸 수 없습니다(%v). Linux 5.13부터는 대개 쓸 수 있습니다", err)
	}
	return nil
}

// Apply confines the calling thread for good. The caller is locked to that
// thread, and goes on to exec the program.
//
// These few system calls are made directly, as go-landlock links the whole
// command with cgo to reach every thread, which exec makes needless.
func (p Policy) Apply() error {
	var none [2]unix.CapUserData // root is confined like anyone else
	if err := errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]),
		unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC),
	); err != nil {
		return err
	}
	version, err := landlockVersion()
	if err == nil {
		err = p.restrictFiles(version)
	}
	if err != nil {
		return err
	}
	return p.restrictCalls()
}

func landlockVersion() (int, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	return int(version), failure(errno)
}

func (p Policy) restrictFiles(version int) error {
	// Versions 2, 3 and 5 each added a right to the first thirteen.
	rights := []int{13, 14, 15, 15, 16}[min(version, 5)-1]
	handled := unix.LandlockRulesetAttr{Access_fs: 1<<rights - 1}
	if version >= 6 {
		handled.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	rules, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return errno
	}
	own := uint64(read | write)
	if p.Compiler {
		own |= nest
	}
	err := errors.Join(allow(rules, p.Folder, own&handled.Access_fs), allow(rules, "/dev/null", (read|write)&handled.Access_fs))
	readable := slices.Clone(p.Readable)
	for _, pattern := range strings.Fields(system) {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		readable = append(readable, paths...)
	}
	for _, path := range readable {
		_ = allow(rules, path, read) // what fails stays forbidden
	}
	if err != nil {
		return err
	}
	_, _, errno = unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, rules, 0, 0)
	return failure(errno)
}

func allow(rules uintptr, path string, access uint64) error {
	file, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0) // exec closes it
	if err != nil {
		return err
	}
	var stat unix.Stat_t
	if err := unix.Fstat(file, &stat); err != nil || stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		access &= ofAFile
	}
	rule := unix.LandlockPathBeneathAttr{Allowed_access: access, Parent_fd: int32(file)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, rules, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	return failure(errno)
}

func failure(errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return errno
}
