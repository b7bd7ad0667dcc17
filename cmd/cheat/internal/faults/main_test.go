//go:build linux

package faults

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

const (
	repository = "../../../.."
	// patience bounds every wait. Only a fault comes near it, however loaded the machine.
	patience = 2 * time.Minute
)

var binaries string

func TestMain(m *testing.M) {
	// These tests mostly wait, so more can run at once than there are cores.
	err := flag.Set("test.parallel", "8")
	if err == nil {
		binaries, err = os.MkdirTemp("", "cheat-faults-")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binaries)
	m.Run()
}

var build = sync.OnceValue(func() error {
	// go test reuses a result unless a file that the test looked at has changed.
	err := filepath.WalkDir(repository, func(path string, d fs.DirEntry, err error) error {
		if err == nil && (d.Name() == "web" || d.Name() == ".git" || d.Name() == ".cache") {
			return filepath.SkipDir
		}
		if ext := filepath.Ext(path); err == nil && (ext == ".go" || ext == ".sql") {
			_, err = os.Stat(path)
		}
		return err
	})
	cmd := exec.Command("go", "build", "-o", binaries, "./cmd/cheat", "github.com/nats-io/nats-server/v2")
	cmd.Dir = repository
	if out, buildErr := cmd.CombinedOutput(); buildErr != nil {
		return fmt.Errorf("%w\n%s", buildErr, out)
	}
	return err
})

func binary(t *testing.T, name string) string {
	t.Helper()
	must(t, build())
	return filepath.Join(binaries, name)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func patient(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// retry repeats try until it succeeds, and returns its last error if that takes too long.
func retry(ctx context.Context, try func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		err := try(ctx)
		if err == nil || ctx.Err() != nil {
			return err
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	must(t, retry(t.Context(), func(context.Context) error {
		if !holds() {
			return errors.New("gave up waiting for " + what)
		}
		return nil
	}))
}
