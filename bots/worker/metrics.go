package worker

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var seatsHeld = promauto.NewGauge(prometheus.GaugeOpts{
	Name: "cheat_computer_seats", Help: "Seats that this worker is playing.",
})
