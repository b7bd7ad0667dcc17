package linger

import (
	"encoding/binary"
	"math"
	"sync"
)

// The first byte of a frame that is a whole message (RFC 6455, section 5.2).
const textFrame, closeFrame = 0x81, 0x88

// frames lends a buffer for one write, so that an idle socket holds none.
var frames = sync.Pool{New: func() any { return new([]byte) }}

// mostLent keeps a long catch-up's buffer from being lent on for frames of a few hundred bytes.
const mostLent = 64 << 10

// SendText sends a message, and blocks until the peer has room for it or Abort is called. Use it in place of the
// library's Write, which takes two locks and a buffer for each socket: docs/performance.md has what that costs.
func (c *Conn) SendText(message []byte) error {
	frame := frames.Get().(*[]byte)
	*frame = appendFrame((*frame)[:0], textFrame, message)
	if cap(*frame) <= mostLent {
		defer frames.Put(frame)
	}
	return c.send(*frame)
}

// Answer is SendText for the goroutine that reads, which Close must be able to free.
func (c *Conn) Answer(message []byte) error {
	_, err := c.Write(appendFrame(nil, textFrame, message))
	return err
}

// appendFrame appends a server's frame, which is never masked.
func appendFrame(dst []byte, kind byte, payload []byte) []byte {
	const twoBytesFollow, eightBytesFollow = 126, 127
	switch n := len(payload); {
	case n < twoBytesFollow:
		dst = append(dst, kind, byte(n))
	case n <= math.MaxUint16:
		dst = binary.BigEndian.AppendUint16(append(dst, kind, twoBytesFollow), uint16(n))
	default:
		dst = binary.BigEndian.AppendUint64(append(dst, kind, eightBytesFollow), uint64(n))
	}
	return append(dst, payload...)
}
