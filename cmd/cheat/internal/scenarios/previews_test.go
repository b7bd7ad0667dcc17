package scenarios

import (
	"fmt"
	"html"
	"regexp"
	"testing"
)

var previewTag = regexp.MustCompile(`og:(?:title|image)" content="(?:http://cheat.test)?([^"<>]*)"`)

// preview returns a link's title and the path of its picture.
func (p player) preview(format string, args ...any) (title, picture string) {
	p.s.Helper()
	tags := previewTag.FindAllStringSubmatch(string(p.fetch(fmt.Sprintf(format, args...)).ok().Body), -1)
	equal(p.s, "the picture's type", p.fetch(tags[1][1]).ok().Header.Get("Content-Type"), "image/png")
	return html.UnescapeString(tags[0][1]), tags[1][1]
}

func TestLinksUnfoldWithAFittingTitleAndNothingSealed(t *testing.T) {
	scenario(t, func(s *server) {
		ada := s.player(`<Ada "A">`)
		game, daily := ada.newGame(`{"seats":["me","easy"],"characters":[null,"owl"]}`), ada.daily("today", true)
		unfinished, _ := ada.preview("/replay/%s", game)
		score := ada.finish(game)
		ada.finish(daily)
		room := read[struct{ ID string }](ada.send(`POST /rooms {"name":"Friday & co"}`)).ID

		pictures := map[string]bool{}
		for link, want := range map[string]string{
			"/daily/2026-12-25":                       "Cheat: the daily deal of 25 December 2026",
			"/daily/nonsense":                         "Cheat: the daily deal",
			"/room/" + room + ").":                    "Friday & co: an evening of Cheat",
			"/replay/" + game.String():                `<Ada "A"> and Owl play Cheat`,
			"/challenge/" + game.String():             fmt.Sprintf(`<Ada "A"> scored %d at Cheat. Can you beat it?`, score),
			"/challenge/" + game.String() + "?seat=7": "Beat my score at Cheat",
			// Even her own token unseals nothing here.
			"/replay/" + daily.String():    unfinished,
			"/challenge/" + daily.String(): "Beat my score at Cheat",
		} {
			title, picture := ada.preview("%s", link)
			equal(s, link, title, want)
			pictures[picture] = true
		}
		equal(s, "the kinds of picture", len(pictures), 4)

		s.stopEngine()
		title, _ := ada.preview("/replay/%s", game)
		equal(s, "the title while the shard is down", title, "A game of Cheat, replayed")
		s.startEngine()
	})
}
