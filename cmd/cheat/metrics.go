package main

import (
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

var backupFailures = promauto.NewCounter(prometheus.CounterOpts{Name: "cheat_backup_failures_total", Help: "Scheduled backups that failed or found damage."})

type metricsFlags struct {
	Metrics string `placeholder:"ADDR" help:"Serve Prometheus metrics, profiles and a health check here. Keep it private."`
}

// serveMetrics serves the process's metrics and those given, if the flag is set, until stop is called.
func (f metricsFlags) serveMetrics(p *program, more ...prometheus.Collector) (stop func(), err error) {
	if f.Metrics == "" {
		return func() {}, nil
	}
	listener, err := listen("--metrics", f.Metrics)
	if err != nil {
		return nil, err
	}
	own := prometheus.NewRegistry()
	own.MustRegister(more...)

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(prometheus.Gatherers{prometheus.DefaultGatherer, own}, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !p.healthy() {
			http.Error(w, "starting, stopping or out of touch with NATS", http.StatusServiceUnavailable)
		}
	})
	// pprof's cmdline is left out, since the command line may hold a password.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)

	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // It returns when stop closes it.
	p.log.Info("serving metrics", "address", listener.Addr().String())
	return func() { _ = server.Close() }, nil
}
