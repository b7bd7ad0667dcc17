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

// SendText sends a message, and blocks while the peer is not reading. Use it in place of the library's
// Write, which takes two locks and a buffer for each socket: docs/performance.md has what that costs.
func (c *Conn) SendText(message []byte) error {
	frame := frames.Get().(*[]byte)
	defer frames.Put(frame)
	*frame = appendFrame((*frame)[:0], textFrame, message)
	_, err := c.Write(*frame)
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
