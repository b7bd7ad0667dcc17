package gateway

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var (
	socketsOpen = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "cheat_sockets", Help: "Open sockets.",
	})
	socketDrops = promauto.NewCounter(prometheus.CounterOpts{
		Name: "cheat_socket_drops_total", Help: "Sockets closed for not reading.",
	})
	refusals = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "cheat_refusals_total", Help: "Errors sent over HTTP and sockets.",
	}, []string{"code"})
)
