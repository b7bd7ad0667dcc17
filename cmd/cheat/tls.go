package main

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"
)

type tlsFlags struct {
	Domain     string `placeholder:"NAME" help:"Serve HTTPS for this domain on port 443, with a certificate that is got and renewed by itself. This accepts the authority's terms."`
	ListenHTTP string `name:"listen-http" default:":80" placeholder:"ADDR" help:"With --domain, where plain HTTP is redirected from (${default})."`
	ACME       string `name:"acme" placeholder:"URL" help:"With --domain, the directory of an authority other than Let's Encrypt."`
}

// adjust makes a domain the site's address, unless other flags say more.
func (f *tlsFlags) adjust(web *webFlags) (err error) {
	if f.Domain == "" {
		return nil
	}
	// People paste a domain from the address bar.
	typed := strings.TrimRight(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(f.Domain)), "https://"), "./")
	if f.Domain, err = idna.Lookup.ToASCII(typed); err != nil || !strings.Contains(f.Domain, ".") || net.ParseIP(f.Domain) != nil {
		return errors.New("--domain must be a name such as cheat.example.org, with no port or path")
	}
	if web.PublicURL == nil || web.PublicURL.String() == "" {
		web.PublicURL = &url.URL{Scheme: "https", Host: f.Domain}
	}
	if web.PublicURL.Scheme != "https" || !strings.EqualFold(web.PublicURL.Hostname(), f.Domain) {
		return errors.New("with --domain, --public-url must begin with https:// and that domain")
	}
	if web.Listen == defaultListen {
		web.Listen = ":443"
	}
	return nil
}

// secure returns the listener to serve on, and has plain HTTP sent to it until stop is called.
func (f tlsFlags) secure(p *program, plain net.Listener, site *url.URL, data string) (secured net.Listener, stop func(), err error) {
	if f.Domain == "" {
		return plain, func() {}, nil
	}
	redirects, err := listen("--listen-http", f.ListenHTTP)
	if err != nil {
		return nil, nil, err
	}
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(f.Domain),
		Cache: autocert.DirCache(filepath.Join(data, "certificates")), Client: &acme.Client{DirectoryURL: f.ACME},
	}
	server := &http.Server{
		Handler: manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "https://"+site.Host+r.URL.RequestURI(), http.StatusPermanentRedirect)
		})),
		ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(p.log.Handler(), slog.LevelDebug),
	}
	go func() { _ = server.Serve(redirects) }() // It ends only when it is closed.

	// Asking now, and not at the first visit, puts a mistake in the log while the host is watching.
	go func() {
		modern := &tls.ClientHelloInfo{ServerName: f.Domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
		if _, err := manager.GetCertificate(modern); err != nil && p.ctx.Err() == nil {
			p.log.Error("could not get a certificate: the domain must lead to this machine's ports 80 and 443. A later visit tries again", "error", err)
		}
	}()
	// A socket needs HTTP/1.1.
	config := &tls.Config{GetCertificate: manager.GetCertificate, NextProtos: []string{"http/1.1", acme.ALPNProto}, MinVersion: tls.VersionTLS12}
	return tls.NewListener(plain, config), func() { _ = server.Close() }, nil
}
