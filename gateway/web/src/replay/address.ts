import type { Seat, Viewpoint } from "../api/protocol";
import { site } from "../browser/base";
import type { Game } from "./game";

/** How a game is being looked at. */
export interface Angle {
  as: Viewpoint;
  /** The seat at the near edge, which the review and the coach speak of. It is `as`, if that is a seat. */
  seat: Seat;
}

const wholeNumber = (text: string | null) => (text && /^\d+$/.test(text) ? Number(text) : undefined);

/** The seat that a reader most likely came for: their own, a daily's, a person's, or the winner's. */
function likeliestSeat({ end }: Game) {
  const person = end.players.findIndex(({ kind, away }) => kind === "human" || away);
  if (end.reader >= 0) return end.reader;
  return end.daily ? 0 : person >= 0 ? person : (end.result?.places?.indexOf(1) ?? 0);
}

/** What the address asks for. Whatever in it makes no sense for this game is ignored. */
export function readAddress(game: Game, search: string): Angle & { move: number } {
  const query = new URLSearchParams(search);
  const seatIn = (name: string) => {
    const seat = wholeNumber(query.get(name));
    return seat !== undefined && seat < game.end.players.length ? seat : undefined;
  };
  const move = wholeNumber(query.get("move")) ?? 0;
  if (game.sealedUntil) return { move, as: likeliestSeat(game), seat: likeliestSeat(game) };
  return {
    move,
    as: seatIn("as") ?? (query.get("as") === "spectator" ? "spectator" : "all"),
    seat: seatIn("as") ?? seatIn("seat") ?? likeliestSeat(game),
  };
}

/** The address of one move, seen from one angle. */
export function addressOf({ id }: Game, move: number, { as, seat }: Angle) {
  const query = [`move=${move}`, as !== "all" && `as=${as}`, as !== seat && `seat=${seat}`];
  return `${site}/replay/${id}?${query.filter(Boolean).join("&")}`;
}
