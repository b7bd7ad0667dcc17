package scenarios

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// network carries connections in memory, since the fake clock stands still while anything waits
// on a real socket. They have no buffer: a write blocks until the other end reads it.
type network struct {
	listener atomic.Pointer[listener]
	// cutAfter, if set, closes a connection on which the server is silent that long, as proxies do.
	cutAfter time.Duration
	// boundTo, if set, is the address that the listener gives as its own in place of loopback.
	boundTo string
}

type listener struct {
	address  net.Addr
	arrivals chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func (n *network) listen() net.Listener {
	l := &listener{address: tcpAddress(cmp.Or(n.boundTo, "127.0.0.1")), arrivals: make(chan net.Conn), closed: make(chan struct{})}
	n.listener.Store(l)
	return l
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.arrivals:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *listener) Addr() net.Addr { return l.address }

func tcpAddress(ip string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(ip), 8080))
}

// client returns an HTTP client whose every request reaches this network's gateway, from an address.
func (n *network) client(from string) *http.Client {
	dial := func(context.Context, string, string) (net.Conn, error) {
		near, far := net.Pipe()
		l := n.listener.Load()
		select {
		case l.arrivals <- arrival{far, tcpAddress(from)}:
			return proxied{near, n.cutAfter}, nil
		case <-l.closed:
			return nil, net.ErrClosed
		}
	}
	return &http.Client{Transport: &http.Transport{DialContext: dial, DisableCompression: true}}
}

type arrival struct {
	net.Conn
	from net.Addr
}

func (a arrival) RemoteAddr() net.Addr { return a.from }

type proxied struct {
	net.Conn
	cutAfter time.Duration
}

func (p proxied) Read(data []byte) (int, error) {
	if p.cutAfter > 0 {
		defer time.AfterFunc(p.cutAfter, func() { _ = p.Close() }).Stop()
	}
	return p.Conn.Read(data)
}
