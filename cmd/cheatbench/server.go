package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// server is a contender's running process, or processes. It ends with its context, and that bounds every read
// and write of its sockets, which therefore need no timers of their own.
type server struct {
	url     string
	http    *http.Client
	deal    func(context.Context, *server) (match, error)
	running []*exec.Cmd // The last takes the sockets.

	metrics string // The address of Cheat's metrics.
	scratch string // A folder to remove afterwards.
}

// start returns once the process has said where it listens.
func (s *server) start(command *exec.Cmd) error {
	stdout, err := command.StdoutPipe()
	if err == nil {
		err = s.startBeside(command)
	}
	if err != nil {
		return err
	}
	// Node closes a connection that is idle for 5 s, and a request that crosses the close is lost.
	s.http = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: parallelism, IdleConnTimeout: 3 * time.Second}}
	for lines := bufio.NewScanner(stdout); s.url == "" && lines.Scan(); {
		_, s.url, _ = strings.Cut(lines.Text(), "Play at ")
	}
	if s.url == "" {
		return errors.Join(fmt.Errorf("%s did not start", command.Path), s.stop())
	}
	return nil
}

func (s *server) startBeside(command *exec.Cmd) error {
	command.Stderr = os.Stderr
	err := command.Start()
	if err == nil {
		s.running = append(s.running, command)
	}
	return err
}

func (s *server) terminate() {
	if s.http != nil {
		s.http.CloseIdleConnections()
	}
	for _, command := range slices.Backward(s.running) {
		_ = command.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = command.Wait()                          // Node reports the signal as a failure.
	}
}

func (s *server) stop() error {
	s.terminate()
	return os.RemoveAll(s.scratch)
}

// usage is what a server has spent, in user space and in the kernel, and what it holds.
type usage struct {
	at      time.Time
	cpuS    float64
	memoryB float64 // Resident.
}

func (s *server) usage() (usage, error) {
	total := usage{at: time.Now()}
	for _, command := range s.running {
		proc, err := procfs.NewProc(command.Process.Pid)
		if err != nil {
			return total, err
		}
		stat, err := proc.Stat()
		if err != nil {
			return total, err
		}
		total.cpuS += stat.CPUTime()
		total.memoryB += float64(stat.ResidentMemory())
	}
	return total, nil
}

func freeAddresses(n int) (addresses []string, err error) {
	for range n {
		free, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer free.Close()
		addresses = append(addresses, free.Addr().String())
	}
	return addresses, nil
}
