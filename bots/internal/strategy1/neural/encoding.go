package neural

// A stored weight is a little-endian 16-bit count of this unit.
const unit = 1. / 2048

// Read fills the network from the front of some stored weights, and returns the rest.
func (n Net) Read(data []byte) []byte {
	for i := range n {
		for j := range n[i] {
			n[i][j] = float32(int16(data[0])|int16(data[1])<<8) * unit
			data = data[2:]
		}
	}
	return data
}
