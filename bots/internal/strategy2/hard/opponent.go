package hard

import "example.com/cheat/bots/internal/strategy2/table"

// rate is a count of how often something happened.
type rate struct{ hits, tries float32 }

func (r *rate) add(hits, tries float32) {
	r.hits += hits
	r.tries += tries
}

// or returns the rate, drawn towards a prior that counts for two tries.
func (r *rate) or(prior float32) float32 { return (r.hits + float32(2*prior)) / (r.tries + 2) }

// opponent is what the player has worked out about one opponent, beyond table.Habits.
type opponent struct {
	lies    [2]rate // Of its lays of one card, and of more: believed or seen to be lies.
	hunches [2]rate // Of claims of one card, and of more, that it could hardly disprove: called.
	proofs  rate    // Of claims that it could probably disprove: called.
	found   rate    // Of the cards it claimed in piles that the player took: missing.
	latest  float32 // The chance that its latest lay was a lie.

	claimed [table.Ranks]int     // Its settled claims in the pile.
	spent   [table.Ranks]float32 // Its own cards that it knows to be in the pile or set aside.
	gone    [table.Ranks]float32 // The part of spent that is set aside.
}

func (n *opponent) suspect(count int, lie float32) {
	n.lies[min(count, 2)-1].add(lie, 1)
	n.latest = lie
}

func (n *opponent) clearPile() { n.claimed, n.spent = [table.Ranks]int{}, n.gone }

func (n *opponent) setAside() { n.claimed, n.gone = [table.Ranks]int{}, n.spent }

// observeAnswer learns from a seat's answer to the open claim whether it calls without proof.
func (p *Player) observeAnswer(seat int, called bool) {
	c := p.Claim
	if seat == p.Seat || p.Counts[c.Seat] == 0 {
		return
	}
	n, held := &p.opponents[seat], p.unseen[c.Rank].distribution(seat)
	proof := min(1, held.atLeast(p.Copies+p.Wilds+1-c.Count-int(n.spent[c.Rank]+0.5)))
	n.proofs.add(float32(flag(called)*proof), proof)
	n.hunches[min(c.Count, 2)-1].add(float32(flag(called)*(1-proof)), 1-proof)
}

// audit checks the settled claims of a pile against the opponents' cards that were found in it.
func (p *Player) audit(found table.Hand) {
	wilds := int(found[table.Wild])
	for r, n := range found[:table.Ranks] {
		claimed := 0
		for seat := range p.Seats {
			claimed += p.opponents[seat].claimed[r]
		}
		if claimed == 0 {
			continue
		}
		missing := max(0, claimed-int(n))
		missing, wilds = max(0, missing-wilds), max(0, wilds-missing)
		for seat := range p.Seats {
			share := p.opponents[seat].claimed[r]
			p.opponents[seat].found.add(ratio(missing*share, claimed), float32(share))
		}
	}
}

// profile is the habits of all the opponents together, who are often alike.
type profile struct {
	calls, wrongCalls, passes, lies, bigLies, size, found, proofs rate
	hunches, suspected                                            [2]rate
}

func (p *Player) profile() profile {
	var m profile
	for n := 1; n < p.In; n++ {
		m.add(p, p.Left(p.Seat, n))
	}
	return m
}

func (m *profile) add(p *Player, seat int) {
	h, n := &p.Habits[seat], &p.opponents[seat]
	m.calls.add(float32(h.Calls), float32(h.Answers))
	m.wrongCalls.add(float32(h.WrongCalls), float32(h.Answers))
	m.passes.add(float32(h.Passes), float32(h.Answers))
	m.lies.add(float32(h.Lies), float32(h.Shown))
	m.bigLies.add(float32(h.BigLies), float32(h.BigShown))
	m.size.add(float32(h.Cards), float32(h.Lays))
	m.found.add(n.found.hits, n.found.tries)
	m.proofs.add(n.proofs.hits, n.proofs.tries)
	for i := range 2 {
		m.hunches[i].add(n.hunches[i].hits, n.hunches[i].tries)
		m.suspected[i].add(n.lies[i].hits, n.lies[i].tries)
	}
}

// calling appends the inputs that say how readily these seats call.
func (m *profile) calling(x []float32) []float32 {
	return append(x,
		2*m.calls.or(0.15), 3*m.wrongCalls.or(0.05), flag(m.wrongCalls.hits > 0),
		3*m.hunches[0].or(0.05), 3*m.hunches[1].or(0.1), m.proofs.or(0.8),
		flag(m.calls.hits == m.calls.tries), m.calls.tries/(m.calls.tries+8))
}

// lying appends the inputs that say how these seats lay.
func (m *profile) lying(x []float32) []float32 {
	return append(x,
		m.lies.or(0.4), m.bigLies.or(0.3), flag(m.bigLies.hits > 0), m.lies.tries/(m.lies.tries+3),
		min(4, m.size.or(1.5))-1.5, 2*m.found.or(0.3), 2*m.suspected[0].or(0.4), 2*m.suspected[1].or(0.2),
		m.passes.or(0.5))
}

func (p *Player) profileOf(seat int) profile {
	var m profile
	m.add(p, seat)
	return m
}
