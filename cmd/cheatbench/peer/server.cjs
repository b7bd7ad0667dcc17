// A minimal classic Cheat on boardgame.io, kept in memory. It is given every advantage that the
// framework offers: no undo, no stages, and one move of its own for each of ours.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const RANKS = [..."A23456789TJQK"];
const PACK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const MAX_LAY = 4;
const LAY_LIMIT = 1000;

/**
 * @typedef {{ seat: number, rank: string, count: number }} Claim
 * @typedef {{ seats: number[], ranks?: string[], max?: number, last?: boolean }} Ask
 * @typedef {{ hands: string[][], pile: string[], lays: number, claim?: Claim, ask?: Ask, shown?: string[] }} Table
 */

/** @type {(G: Table, seat: number) => void} */
function askToLay(G, seat) {
  G.ask = { seats: [seat], ranks: [RANKS[G.lays % 13]], max: Math.min(MAX_LAY, G.hands[seat].length) };
}

/** @type {(G: Table, claim: Claim) => void} */
function goOn(G, claim) {
  if (G.hands[claim.seat].length === 0 || G.lays >= LAY_LIMIT) delete G.ask;
  else askToLay(G, (claim.seat + 1) % G.hands.length);
}

/** @type {import("boardgame.io").Game<Table>} */
const cheat = {
  name: "cheat",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: ({ ctx, random }) => {
    const pack = random.Shuffle(PACK);
    const hands = ctx.playOrder.map((_, seat) => pack.filter((_, i) => i % ctx.numPlayers === seat));
    const G = { hands, pile: [], lays: 0 };
    askToLay(G, 0);
    return G;
  },
  endIf: ({ G }) => (G.ask ? undefined : { winner: G.claim?.seat }),
  playerView: ({ G, playerID }) => ({
    hand: playerID ? G.hands[Number(playerID)] : undefined,
    counts: G.hands.map((hand) => hand.length),
    pile: G.pile.length,
    claim: G.claim,
    ask: G.ask,
    shown: G.shown,
  }),
  moves: {
    lay: {
      client: false,
      redact: true,
      move: ({ G, playerID }, /** @type {string[]} */ cards) => {
        const seat = Number(playerID);
        const { ask } = G;
        if (!ask?.ranks || ask.seats[0] !== seat) return INVALID_MOVE;
        const kept = G.hands[seat].filter((card) => !cards.includes(card));
        const count = G.hands[seat].length - kept.length;
        if (count === 0 || count !== cards.length || count > MAX_LAY) return INVALID_MOVE;
        G.hands[seat] = kept;
        G.pile.push(...cards);
        G.lays++;
        G.claim = { seat, rank: ask.ranks[0], count };
        G.ask = { seats: [...G.hands.keys()].filter((other) => other !== seat), last: kept.length === 0 };
        delete G.shown;
      },
    },
    pass: {
      client: false,
      move: ({ G, playerID }) => {
        const { ask, claim } = G;
        if (!ask || !claim || ask.ranks || !ask.seats.includes(Number(playerID))) return INVALID_MOVE;
        ask.seats = ask.seats.filter((seat) => seat !== Number(playerID));
        if (ask.seats.length === 0) goOn(G, claim);
      },
    },
    call: {
      client: false,
      move: ({ G, playerID }) => {
        const { ask, claim } = G;
        if (!ask || !claim || ask.ranks || !ask.seats.includes(Number(playerID))) return INVALID_MOVE;
        G.shown = G.pile.slice(-claim.count);
        const truthful = G.shown.every((card) => card[0] === claim.rank);
        G.hands[truthful ? Number(playerID) : claim.seat].push(...G.pile);
        G.pile = [];
        goOn(G, claim);
      },
    },
  },
};

// The framework hands its port to listen(), which takes a host this way too.
const loopback = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
Server({ games: [cheat], origins: false })
  .run({ port: loopback })
  .then(({ appServer }) => {
    const { port } = /** @type {{ port: number }} */ (appServer.address());
    console.log(`Play at http://127.0.0.1:${port}`);
  });
