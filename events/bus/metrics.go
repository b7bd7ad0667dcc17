package bus

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var (
	drops = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "cheat_bus_drops_total", Help: "Messages known to be lost. A slow subscription counts once for each run of losses.",
	}, []string{"cause"})
	unsentDrops       = drops.WithLabelValues("unsent")
	subscriptionDrops = drops.WithLabelValues("slow_subscription")
	streamDrops       = drops.WithLabelValues("slow_stream")

	catchUps = promauto.NewCounter(prometheus.CounterOpts{
		Name: "cheat_catch_ups_total", Help: "Times that a stream was behind and read from the log.",
	})
	disconnects = promauto.NewCounter(prometheus.CounterOpts{
		Name: "cheat_bus_disconnects_total", Help: "Times that the connection to NATS was lost.",
	})
)
