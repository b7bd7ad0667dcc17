// Package scenarios tests the whole server from outside, on real SQLite, NATS and WebSockets.
// Each scenario runs on testing/synctest's fake clock, over connections in memory, so that days
// pass at once and a test can wait until the server has nothing left to do.
package scenarios
