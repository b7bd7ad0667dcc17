package names

import (
	"strings"
	"testing"
)

func TestTheFilterHidesInsultsAndLetsOrdinaryNamesThrough(t *testing.T) {
	for want, list := range map[bool]string{
		false: "Dickens,Scunthorpe,Hancock,Nazir,Yoshitaka,Harshit,Chris Lutz,Matt Watson,Ana Lee,Essex Girl,Cassandra,Janus,Penistone," +
			"Fagan,Hoesung,Cummings,Van Dyck,Titus,Nigel,Анна,李明,Lucky Ace,Ada 1337,Player 455,J. R. Hartley,Assunta,Swanky,Slutsky,Dick Turpin",
		true: "fuck,FuckYou,f u c k,F.U.C.K.,sh1t,5hit happens,BigCock,cunt99,Fück,you bitch,asshole,nazi,Nazis4ever x Nazis,n1gger,shithead,tits69,Grumblefish,ｆｕｃｋ,fu\u00adck,Bob 1488,ДУРАК",
	} {
		filter := NewFilter([]string{"grumble", "дурак", "1488"}, []string{"Dick Turpin"})
		for name := range strings.SplitSeq(list, ",") {
			if hidden := filter.Shown(name) == Hidden; hidden != want {
				t.Errorf("%s: hidden is %v", name, hidden)
			}
		}
	}
	if got := (*Filter)(nil).Shown("fuck"); got != "fuck" {
		t.Errorf("with no filter it is %q", got)
	}
}
