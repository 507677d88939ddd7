// Package testing holds the file that is added to the standard package of that name. patch.go inserts the calls.
// The folder that TESTLOOM_GO names, and the events written there, are described in core/run/runners/go_events.h.
package testing

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A test may clear the environment.
var testloomFolder = os.Getenv("TESTLOOM_GO")

var testloom struct {
	once       sync.Once
	mutex      sync.Mutex
	events     *os.File
	marks      map[string][]byte
	only       map[string]bool
	onlyAbove  map[string]bool
	skip       map[string]bool
	limit      time.Duration
	watchdog   *time.Timer
	lastSwitch time.Time
}

func testloomCheck(err error) {
	if err != nil {
		panic(err)
	}
}

// testloomIsOn is false in a copy of the test binary that a test starts, since the events are there by then.
func testloomIsOn() bool {
	testloom.once.Do(func() {
		if testloomFolder == "" {
			return
		}
		events, err := os.OpenFile(testloomFolder+"/events", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0600)
		if err != nil {
			return
		}
		testloom.events = events
		testloomReadSelection()
		testloomMapMarks()
		testloom.lastSwitch = time.Now()
		testloom.watchdog = time.AfterFunc(testloom.limit, testloomTimeOut)
	})
	return testloom.events != nil
}

func testloomReadSelection() {
	text, err := os.ReadFile(testloomFolder + "/selection")
	testloomCheck(err)
	testloom.only, testloom.onlyAbove, testloom.skip = map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, line := range strings.Split(string(text), "\n") {
		switch kind, value, _ := strings.Cut(line, "\t"); kind {
		case "limit":
			testloom.limit, err = time.ParseDuration(value)
			testloomCheck(err)
		case "skip":
			testloom.skip[value] = true
		case "only":
			testloom.only[value] = true
			for end, letter := range value {
				if letter == '/' {
					testloom.onlyAbove[value[:end]] = true
				}
			}
		}
	}
}

func testloomMapMarks() {
	entries, err := os.ReadDir(testloomFolder)
	testloomCheck(err)
	testloom.marks = map[string][]byte{}
	for _, entry := range entries {
		if key, _, isMarks := strings.Cut(entry.Name(), ".marks"); isMarks {
			file, err := os.OpenFile(testloomFolder+"/"+entry.Name(), os.O_RDWR, 0)
			testloomCheck(err)
			info, err := file.Stat()
			testloomCheck(err)
			testloom.marks[key], err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
			testloomCheck(err)
			testloomCheck(file.Close())
		}
	}
}

func testloomWants(name string) bool {
	if !testloomIsOn() {
		return true
	}
	isChosen := len(testloom.only) == 0 || testloom.only[name] || testloom.onlyAbove[name]
	for end, letter := range name {
		isChosen = isChosen || letter == '/' && testloom.only[name[:end]]
	}
	return isChosen && !testloom.skip[name]
}

// testloomTakeMarks clears the marks, and returns them as events.
func testloomTakeMarks() (events []byte) {
	for key, marks := range testloom.marks {
		probe := bytes.IndexByte(marks, 1)
		if probe < 0 {
			continue
		}
		events = append(events, "marks\t"+key...)
		for step := 0; step >= 0; step = bytes.IndexByte(marks[probe:], 1) {
			probe += step
			marks[probe] = 0
			events = strconv.AppendInt(append(events, '\t'), int64(probe), 10)
		}
		events = append(events, '\n')
	}
	return events
}

// testloomSwitch reports an event after which another test may be the one that runs.
func testloomSwitch(format string, values ...any) {
	if !testloomIsOn() {
		return
	}
	testloom.mutex.Lock()
	defer testloom.mutex.Unlock()
	now := time.Now()
	fmt.Fprintf(testloom.events, "%stime\t%f\n%s\n", testloomTakeMarks(), now.Sub(testloom.lastSwitch).Seconds(), fmt.Sprintf(format, values...))
	testloom.lastSwitch = now
	testloom.watchdog.Reset(testloom.limit)
}

func testloomStart(name, parent string, function any) {
	entry := reflect.ValueOf(function).Pointer()
	file, line := runtime.FuncForPC(entry).FileLine(entry)
	testloomSwitch("start\t%s\t%s\t%x\t%d", name, parent, file, line)
}

func testloomEnd(name string, failed, skipped bool, output string) {
	outcome := "pass"
	if failed {
		outcome = "fail"
	} else if skipped {
		outcome, output = "skip", ""
	} else {
		output = ""
	}
	testloomSwitch("end\t%s\t%s\t%x", name, outcome, output)
}

// testloomError returns a function that forgets what ran to format the message, such as String methods.
func testloomError(name string) func() {
	if !testloomIsOn() {
		return func() {}
	}
	testloom.mutex.Lock()
	defer testloom.mutex.Unlock()
	fmt.Fprintf(testloom.events, "%serror\t%s\n", testloomTakeMarks(), name)
	return func() {
		testloom.mutex.Lock()
		defer testloom.mutex.Unlock()
		testloomTakeMarks()
	}
}

func testloomTimeOut() {
	testloom.mutex.Lock()
	stacks := make([]byte, 1<<20)
	fmt.Fprintf(testloom.events, "timeout\t%x\n", stacks[:runtime.Stack(stacks, true)])
	syscall.Exit(2)
}
