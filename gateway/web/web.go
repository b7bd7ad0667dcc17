// Package web holds the built page. Its source is in src, and `make page` builds it.
package web

import "embed"

// Files holds the folder dist.
//
//go:embed dist
var Files embed.FS
