package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

func olderCalls() []uint32 { return nil }

func opens() map[uint32]uint32 { return map[uint32]uint32{unix.SYS_OPENAT: 2} }
