package bus

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go"
)

// NATS carries 1 MiB at most, and the longest game's history is more than that until compressed.
const compressAbove = 256 << 10

// announce publishes a value as JSON, for hear.
func (c *Conn) announce(subject string, v any) {
	data, err := encode(v)
	if err != nil {
		c.log.Error("could not encode a message", "subject", subject, "error", err)
		return
	}
	c.publish(subject, data)
}

func hear[T any](c *Conn, subject, group string, handle func(T)) error {
	return c.listen(subject, group, func(msg *nats.Msg) {
		var v T
		if err := decode(msg.Data, &v); err != nil {
			c.log.Warn("could not decode a message", "subject", subject, "error", err)
			return
		}
		handle(v)
	})
}

func encode(v any) ([]byte, error) {
	data, err := json.Marshal(v)
	if err != nil || len(data) <= compressAbove {
		return data, err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func decode(data []byte, v any) error {
	const gzipMagic = "\x1f\x8b"
	if !bytes.HasPrefix(data, []byte(gzipMagic)) {
		return json.Unmarshal(data, v)
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return json.NewDecoder(r).Decode(v)
}
