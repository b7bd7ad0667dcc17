package scenarios

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cheat/cmd/cheat/internal/client"
	"example.com/cheat/events"
)

var (
	gamePosts = []string{"join", "start", "leave", "replace", "seat", "arrange", "first", "visibility", "rematch"}
	gameGets  = []string{"", "/events", "/frames", "/review", "/coach", "/memory", "/ws"}
)

// guarded returns every request that needs a token.
func guarded(game events.GameID) []string {
	requests := []string{"GET /me", "GET /me/games", "PATCH /me", "POST /me/recovery", "POST /me/cookie", "POST /games", "POST /daily/today"}
	for _, order := range gamePosts {
		requests = append(requests, "POST /games/"+game.String()+"/"+order)
	}
	return requests
}

func TestATokenIsNeededToActAndABadOneIsRefusedEverywhere(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame("")
		requests := guarded(game)
		for _, request := range requests {
			s.nobody.send("%s", request).refused(http.StatusUnauthorized, events.Unauthorized, "token")
		}
		requests = append(requests, "GET /games", "GET /daily", "GET /daily/today", "GET /invite/"+game.String())
		for _, path := range gameGets {
			requests = append(requests, "GET /games/"+game.String()+path)
		}
		for _, stranger := range []player{
			s.nobody.with("Authorization", "Bearer "+ada.ID.String()), s.nobody.with("Authorization", "Bearer"),
			s.nobody.with("Authorization", ada.Token), s.nobody.with("Cookie", s.cookieName()+"=stale"),
		} {
			for _, request := range requests {
				stranger.send("%s", request).refused(http.StatusUnauthorized, events.Unauthorized, "token")
			}
			stranger.send("POST /players").is(http.StatusCreated)
		}
		behindAPassword := s.nobody.with("Authorization", "Basic YTpi", "Cookie", "cheat_token="+ada.Token)
		equal(s, "the cookie's seat", behindAPassword.open(game).view(), ada.view(game))

		s.stopEngine()
		files, err := filepath.Glob(filepath.Join(s.data, "*"))
		s.check(err)
		var stored []byte
		for _, name := range files {
			data, err := os.ReadFile(name)
			s.check(err)
			stored = append(stored, data...)
		}
		equal(s, "whether her name and her token are stored", []bool{bytes.Contains(stored, []byte("Ada")), bytes.Contains(stored, []byte(ada.Token))}, []bool{true, false})
	})
}

func TestWhatIsNotThereIs404(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		for _, id := range []string{events.NewGameID(0).String(), events.NewGameID(7).String(), "00000000-0000-4000-8000-000000000000", "*", "a.%3E.b", strings.Repeat("a", 5000)} {
			for _, path := range gameGets {
				ada.send("GET /games/%s%s", id, path).refused(http.StatusNotFound, events.NotFound, "no such game")
			}
			for _, order := range []string{"join", "start", "leave", "rematch", `replace {"seat":1}`} {
				ada.send("POST /games/%s/%s", id, order).refused(http.StatusNotFound, events.NotFound, "no such game")
			}
		}
		ada.send("GET /nothing").refused(http.StatusNotFound, events.NotFound, "route")
		ada.send("PUT /me").refused(http.StatusMethodNotAllowed, events.BadRequest, "GET, PATCH, DELETE")
		ada.send("GET /games/%s/ws", ada.newGame("")).refused(http.StatusBadRequest, events.BadRequest, "WebSocket")
	})
}

func TestNamesAreKeptAsTyped(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame(`{"seats":["me","open"],"visibility":"public"}`)
		watcher := s.nobody.open(game)
		for typed, kept := range map[string]string{
			"  Zoe\u0308 ": "Zoë", "O'Neill": "", "<b>&amp;</b>": "", "さくら": "", "مريم": "", "❤️ 👩‍👩‍👧": "", "'); DROP TABLE players;--": "", strings.Repeat("é", 40): "",
		} {
			if kept == "" {
				kept = typed
			}
			ada.send(`PATCH /me {"name":"%s"}`, typed).ok()
			equal(s, "the name when made, on /me, at the table and in the list", []string{
				s.player(typed).Name, read[profile](ada.send("GET /me")).Name, watcher.view().Players[0].Name,
				read[gamesPage](ada.send("GET /games?state=waiting")).Games[0].Players[0].Name,
			}, []string{kept, kept, kept, kept})
		}
		for _, name := range []string{`"` + strings.Repeat("é", 41) + `"`, `"a\u0000b"`, `"a\nb"`, `"\u202eadA"`, `7`} {
			for _, request := range []string{"POST /players", "PATCH /me"} {
				ada.send(`%s {"name":%s}`, request, name).refused(http.StatusBadRequest, events.BadRequest, "name")
			}
		}
		ada.send(`PATCH /me {"name":" "}`).refused(http.StatusBadRequest, events.BadRequest, "name")
		if read[client.Caller](s.nobody.send("POST /players")).Name == "" {
			s.Error("a player who gave no name has none")
		}
	})
}

func TestTheCookieIsHiddenFromScriptsAndSecureOverTLS(t *testing.T) {
	scenario(t, func(s *server) {
		overTLS := s.nobody.with("X-Forwarded-Proto", "https")
		for secure, p := range map[bool]player{false: overTLS, true: overTLS.via(s.network, "10.0.0.1")} {
			made := p.send("POST /players").is(http.StatusCreated)
			cookie, err := http.ParseSetCookie(made.Header.Get("Set-Cookie"))
			s.check(err)
			if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != secure || cookie.MaxAge < 365*24*60*60 {
				s.Errorf("the cookie is %s", cookie)
			}
			equal(s, "the cookie's value", cookie.Value, read[client.Caller](made).Token)
		}
	}, trusting("10.0.0.0/8"))
}

func trusting(proxies string) func(*server) {
	return func(s *server) { s.config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxies)} }
}

func TestAnotherSitesPageCanNeitherActNorListen(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame("")
		for _, origin := range []string{"https://other.example", "http://cheat.test.other.example", "http://cheat.test:81", "null"} {
			foreign := ada.with("Origin", origin)
			for _, request := range append(guarded(game)[2:], "POST /players") {
				foreign.send("%s", request).refused(http.StatusForbidden, events.Forbidden, "another site")
			}
			_, err := foreign.Open(s.Context(), game)
			s.refused("a socket from "+origin, err, http.StatusForbidden, events.Forbidden, "another site")
			equal(s, "who may read an answer", foreign.send("GET /me").Header.Get("Access-Control-Allow-Origin"), "")
		}
		ada.with("Sec-Fetch-Site", "same-site").send("POST /games").refused(http.StatusForbidden, events.Forbidden, "another site")
		for _, origin := range []string{"http://cheat.test", "https://cheat.example.org"} {
			own := ada.with("Origin", origin)
			own.open(own.newGame("")).view()
		}
	}, func(s *server) { s.config.PublicURL = &url.URL{Scheme: "https", Host: "cheat.example.org"} })
}

func TestEveryAnswerCarriesItsGuards(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		game := ada.newGame("").String()
		for _, path := range []string{"/", "/game/" + game, "/replay/" + game, "/daily", "/daily/2026-04-04", "/watch", "/rules"} {
			page := ada.fetch(path).ok()
			policy := page.Header.Get("Content-Security-Policy")
			if !strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
				s.Errorf("%s has the policy %q", path, policy)
			}
			equal(s, "the type of "+path, page.Header.Get("Content-Type"), "text/html; charset=utf-8")
		}
		ada.fetch("/nothing").is(http.StatusNotFound)
		for _, path := range []string{"/me", "/me/games", "/daily", "/daily/" + string(firstDay.Add(1)), "/games/" + game, "/games/" + game + "/events", "/games/" + game + "/frames"} {
			header := ada.send("GET %s", path).Header
			equal(s, "the headers of "+path, []string{header.Get("Cache-Control"), header.Get("X-Content-Type-Options")}, []string{"no-store", "nosniff"})
		}
	})
}

func TestAnAddressOpensWithPunctuationStuckToIt(t *testing.T) {
	scenario(t, func(s *server) {
		game := s.player("Ada").newGame("").String()
		for _, path := range []string{"/game/" + game + ").", "/GAME/" + game + "/", "/replay/" + game + "/%E2%80%9D", "/daily.", "/Rules/", "/)"} {
			s.nobody.fetch(path).ok()
		}
		for _, path := range []string{"/nothing.", "/game/", "/icon.svg."} {
			s.nobody.fetch(path).is(http.StatusNotFound)
		}
	})
}

func TestTheTextOfThePageIsCompressedForThoseWhoAsk(t *testing.T) {
	scenario(t, func(s *server) {
		browser := s.nobody.with("Accept-Encoding", "gzip, deflate, br")
		packed := browser.fetch("/icon.svg").ok()
		equal(s, "the headers", []string{packed.Header.Get("Content-Encoding"), packed.Header.Get("Content-Type")}, []string{"gzip", "image/svg+xml"})
		unpacker, err := gzip.NewReader(bytes.NewReader(packed.Body))
		s.check(err)
		unpacked, err := io.ReadAll(unpacker)
		s.check(err)
		equal(s, "the file", unpacked, s.nobody.fetch("/icon.svg").ok().Body)
		equal(s, "a picture", http.DetectContentType(browser.fetch("/icon-192.png").ok().Body), "image/png")
	})
}

func TestReadyOnlyWithAnEngine(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player("Ada")
		s.nobody.fetch("/readyz").ok()
		s.stopEngine()
		s.nobody.fetch("/healthz").ok()
		s.nobody.fetch("/readyz").refused(http.StatusServiceUnavailable, events.Unavailable, "engine")
		for _, request := range []string{"POST /players", "POST /games", "GET /me", "GET /games", "GET /daily"} {
			ada.send("%s", request).refused(http.StatusServiceUnavailable, events.Unavailable, "again")
		}
		s.startEngine()
		s.nobody.fetch("/readyz").ok()
	})
}
