// Package probes is the model of the file that is added to each instrumented package. It is compiled under that
// package's language version, which may be very old.
package probes

import (
	_testloomSyscall "syscall"
	_testloomUnsafe "unsafe"
)

const _testloomKey, _testloomCount = "", 1

// The linker sets this value, so it is there before any initializer runs.
var _testloomMarks = &_testloomEarlyMarks
var _testloomEarlyMarks [_testloomCount]byte

//go:norace
func _testloomHit(probe int) bool {
	_testloomMarks[probe] = 1
	return true
}

// The compiler drops the stores before and in a loop that has no way out. This gives it one, which is never taken.
//
//go:norace
func _testloomKeepMarks() {
	if _testloomMarks == nil {
		panic("no marks")
	}
}

// The marks lie in a mapped file, so that they outlast the process however it ends.
//
//go:norace
func init() {
	folder, _ := _testloomSyscall.Getenv("TESTLOOM_GO")
	if folder == "" {
		return
	}
	file, err := _testloomSyscall.Open(folder+"/"+_testloomKey+".marks", _testloomSyscall.O_RDWR|_testloomSyscall.O_CREAT, 0600)
	if err != nil {
		return
	}
	defer _testloomSyscall.Close(file)
	if _testloomSyscall.Ftruncate(file, _testloomCount) != nil {
		return
	}
	marks, err := _testloomSyscall.Mmap(file, 0, _testloomCount, _testloomSyscall.PROT_WRITE|_testloomSyscall.PROT_READ, _testloomSyscall.MAP_SHARED)
	if err == nil {
		_testloomMarks = (*[_testloomCount]byte)(_testloomUnsafe.Pointer(&marks[0]))
	}
}
