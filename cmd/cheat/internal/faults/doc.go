// Package faults holds only tests: those that run the built program as real processes against a real
// nats-server, set up as docker-compose.yml says, and then break things. They run on Linux, on loopback.
package faults
