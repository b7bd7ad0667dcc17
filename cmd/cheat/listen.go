package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"

	"example.com/cheat/gateway"
)

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, os.ErrPermission) {
		return nil, fmt.Errorf("cannot listen on %s: ports below 1024 need CAP_NET_BIND_SERVICE, which the systemd unit in the manual gives, or choose another with %s", address, flag)
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with %s, such as 127.0.0.1:8081", address, failed.Err, flag)
	}
	return listener, err
}

func (f webFlags) listen() (net.Listener, error) {
	return listen("--listen", cmp.Or(f.Listen, defaultListen))
}

func (f webFlags) printAddresses(p *program, listener net.Listener) {
	here := listener.Addr().String()
	if bound, ok := listener.Addr().(*net.TCPAddr); ok && bound.IP.IsUnspecified() {
		here = fmt.Sprintf("127.0.0.1:%d", bound.Port)
	}
	var base string
	if f.PublicURL != nil {
		base = f.PublicURL.Path
	}
	p.say("Play at http://%s%s", here, base)
	if lan, ok := gateway.LANAddress(listener.Addr()); ok && lan.String() != here && !f.NoLANAddress {
		p.say("Others on your network can play at http://%s%s", lan, base)
	}
}
