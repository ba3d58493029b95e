// Package storetest gives tests a throwaway PostgreSQL server, an ordinary user, and runs to store.
package storetest

import (
	"database/sql"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"threeroads/internal/store/db"
)

// Password is the test server's. No message may hold it.
const Password = "seven-bells-of-teis"

// Postgres is a server on loopback that lasts as long as a test.
type Postgres struct {
	t         testing.TB
	bin, dir  string
	port      int
	databases int
	process   *exec.Cmd
	leash     io.Closer
}

// StartPostgres fails, and never skips, where PostgreSQL is not installed.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	p := &Postgres{t: t, bin: findPostgres(t), dir: ordinaryDir(t)}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	p.port = listener.Addr().(*net.TCPAddr).Port
	Must(t, listener.Close())
	Must(t, os.WriteFile(filepath.Join(p.dir, "password"), []byte(Password), 0o644))
	said, err := ordinaryCommand(p.dir, filepath.Join(p.bin, "initdb"),
		"-D", "data", "-U", "club", "--pwfile", "password", "-A", "scram-sha-256", "-E", "UTF8", "--locale", "C", "--no-sync").CombinedOutput()
	if err != nil {
		t.Fatalf("initdb: %v\n%s", err, said)
	}
	t.Cleanup(p.Stop)
	p.Start()
	return p
}

func findPostgres(t testing.TB) string {
	if initdb, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(initdb)
	}
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off the PATH
	if len(installed) == 0 {
		t.Fatal("PostgreSQL is not installed: `make test` installs it")
	}
	return filepath.Dir(installed[len(installed)-1])
}

// Start starts a server that has been stopped, and waits until it answers.
func (p *Postgres) Start() {
	p.t.Helper()
	// The shell stops the server when its input closes, so none is left behind by a test that crashes.
	const script = `"$0" -D data -p "$1" -h 127.0.0.1 -k '' -F -c shared_buffers=16MB >log 2>&1 & read -r _; kill -INT $!; wait`
	p.process = ordinaryCommand(p.dir, "sh", "-c", script, filepath.Join(p.bin, "postgres"), fmt.Sprint(p.port))
	var err error
	p.leash, err = p.process.StdinPipe()
	Must(p.t, err)
	Must(p.t, p.process.Start())
	for deadline := time.Now().Add(time.Minute); Exec("pgx", p.url("postgres"), "SELECT 1") != nil; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(p.dir, "log")) // the failure is the same without it
			p.t.Fatalf("PostgreSQL did not start:\n%s", log)
		}
	}
}

// Stop cuts every connection, and waits for the server to end.
func (p *Postgres) Stop() {
	if p.process != nil {
		Must(p.t, p.leash.Close())
		Must(p.t, p.process.Wait())
		p.process = nil
	}
}

// NewURL makes an empty database.
func (p *Postgres) NewURL(t testing.TB) string {
	t.Helper()
	p.databases++
	name := fmt.Sprint("club", p.databases)
	Must(t, Exec("pgx", p.url("postgres"), "CREATE DATABASE "+name))
	return p.url(name)
}

func (p *Postgres) url(database string) string {
	return fmt.Sprintf("postgres://club:%s@127.0.0.1:%d/%s?sslmode=disable", Password, p.port, database)
}

// Server parses a URL.
func Server(t testing.TB, url string) *db.Server {
	t.Helper()
	server, err := db.ParseServer(url)
	Must(t, err)
	return server
}

// Exec runs plain SQL, as a person would. The driver is "pgx" with a URL, or "sqlite" with a path.
func Exec(driver, source, statement string) error {
	pool, err := sql.Open(driver, source)
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.Exec(statement)
	return err
}

// Must ends a test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
