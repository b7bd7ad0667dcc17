//go:build linux

package faults

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/cheat/cmd/cheat/internal/client"
)

// installed is newProcess for one of the system's programs.
func installed(t *testing.T, name string, args ...string) *process {
	t.Helper()
	p := newProcess(t, name, name, args...)
	var err error
	if p.program, err = exec.LookPath(name); err != nil {
		p.program, err = exec.LookPath("/usr/sbin/" + name)
	}
	must(t, err)
	return p
}

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	return filepath.Join(dir, name)
}

func example(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(repository, "docs", "examples", name))
	must(t, err)
	return string(text)
}

// testCertificate writes the standard library's, which is good for example.com and 127.0.0.1.
func testCertificate(t *testing.T, dir string) (certFile, keyFile string, roots *x509.CertPool) {
	s := httptest.NewTLSServer(nil)
	defer s.Close()
	key, err := x509.MarshalPKCS8PrivateKey(s.TLS.Certificates[0].PrivateKey)
	must(t, err)
	roots = x509.NewCertPool()
	roots.AddCert(s.Certificate())
	return write(t, dir, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw}))),
		write(t, dir, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))), roots
}

// visitor reaches one loopback address whatever the URL's host, and follows no redirect.
func visitor(t *testing.T, url, address string, roots *x509.CertPool) client.Caller {
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	jar, err := cookiejar.New(nil)
	must(t, err)
	return client.Caller{URL: url, HTTP: &http.Client{
		Transport: transport, Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func awaitPath(t *testing.T, by client.Caller, path string) (answer client.Answer) {
	t.Helper()
	must(t, retry(t.Context(), func(ctx context.Context) (err error) {
		if answer, err = by.Fetch(ctx, http.MethodGet, path, ""); err != nil {
			return err
		}
		return answer.Err()
	}))
	return answer
}

// playByCookie plays a round as a browser would, and returns the cookie and the invitation.
func playByCookie(t *testing.T, browser client.Caller) (*http.Cookie, string) {
	t.Helper()
	made, err := browser.Do(patient(t), http.MethodPost, "/players", "")
	must(t, err)
	cookie, err := http.ParseSetCookie(made.Header.Get("Set-Cookie"))
	must(t, err)
	game := newGame(t, "{}", browser)
	playUntil(t, browser, game, afterARound)
	return cookie, strings.TrimSuffix(read[struct{ URL string }](t, browser, "/invite/"+game.String()).URL, game.String())
}

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }

func TestADomainGetsItsCertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	dir, directory, management, dns, plain := t.TempDir(), reserve(t), reserve(t), reserve(t), reserve(t)
	certFile, keyFile, roots := testCertificate(t, dir)
	server := allInOne(t, t.TempDir())
	server.args = append(server.args, "--domain", " https://Cheat.test/", "--listen-http", plain, "--acme", "https://"+directory+"/dir")
	server.env = []string{"SSL_CERT_FILE=" + certFile}

	names := installed(t, "pebble-challtestsrv", "-dns01", dns, "-management", reserve(t), "-http01", "", "-https01", "", "-tlsalpn01", "", "-defaultIPv6", "")
	authority := installed(t, "pebble", "-dnsserver", dns, "-config", write(t, dir, "pebble.json", fmt.Sprintf(
		`{"pebble":{"listenAddress":%q,"managementListenAddress":%q,"certificate":%q,"privateKey":%q,"httpPort":%s,"tlsPort":%s}}`,
		directory, management, certFile, keyFile, portOf(plain), portOf(server.listen))))
	authority.env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	names.start()
	authority.start()
	awaitPath(t, visitor(t, "https://example.com", directory, roots), "/dir")
	issuer := x509.NewCertPool()
	issuer.AppendCertsFromPEM(awaitPath(t, visitor(t, "https://example.com", management, roots), "/roots/0").Body)

	server.start()
	browser := visitor(t, "https://cheat.test", server.listen, issuer)
	awaitPath(t, browser, "/readyz")
	if cookie, link := playByCookie(t, browser); !cookie.Secure || link != "https://cheat.test/game/" {
		t.Errorf("the cookie is %v, and an invitation begins %s", cookie, link)
	}
	if to := awaitPath(t, visitor(t, "http://cheat.test", plain, nil), "/daily?a=b").Header.Get("Location"); to != "https://cheat.test/daily?a=b" {
		t.Errorf("plain HTTP leads to %q", to)
	}

	authority.kill()
	server.kill()
	server.start()
	awaitPath(t, browser, "/readyz")
}

func TestTheNginxExampleServesTheGameUnderAPath(t *testing.T) {
	t.Parallel()
	dir, front, server := t.TempDir(), reserve(t), allInOne(t, t.TempDir())
	certFile, keyFile, roots := testCertificate(t, dir)
	server.args = append(server.args, "--public-url", "https://example.com/cheat", "--trusted-proxies", "127.0.0.1")
	server.up()
	site := strings.NewReplacer("listen 443", "listen "+front, "127.0.0.1:8080", server.listen,
		"/etc/ssl/example.org/fullchain.pem", certFile, "/etc/ssl/example.org/privkey.pem", keyFile).Replace(example(t, "nginx.conf"))
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += kind + "_temp_path " + dir + ";"
	}
	installed(t, "nginx", "-e", "stderr", "-p", dir, "-c",
		write(t, dir, "nginx.conf", "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "+site+"}")).start()

	browser := visitor(t, "https://example.com/cheat", front, roots)
	links := regexp.MustCompile(`(?:href|src)="(/[^"]*)"`).FindAllSubmatch(awaitPath(t, browser, "/daily").Body, -1)
	if len(links) < 3 {
		t.Errorf("the page links to %s", links)
	}
	for _, link := range links {
		awaitPath(t, visitor(t, "https://example.com", front, roots), string(link[1]))
	}
	if cookie, link := playByCookie(t, browser); !cookie.Secure || cookie.Path != "/cheat/" || link != "https://example.com/cheat/game/" {
		t.Errorf("the cookie is %v, and an invitation begins %s", cookie, link)
	}
}

func TestTheSystemdUnitIsSoundAndHardened(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	text := strings.NewReplacer("/usr/local/bin/cheat", binary(t, "cheat"), "/var/lib/cheat", dir).Replace(example(t, "cheat.service"))
	unit := write(t, dir, "cheat.service", text)
	must(t, os.Chmod(unit, 0o644))
	if said := installed(t, "systemd-analyze", "verify", unit).run(0); strings.Contains(said, "cheat.service") {
		t.Error(said)
	}
	installed(t, "systemd-analyze", "security", "--offline=true", "--threshold=20", unit).run(0)

	server := allInOne(t, "")
	server.args = append(strings.Fields(regexp.MustCompile(`ExecStart=\S+(.*)`).FindStringSubmatch(text)[1]), "--listen", server.listen)
	server.up().terminate()
}
