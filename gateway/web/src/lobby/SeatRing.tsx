import "./ring.css";
import type { ComponentChildren } from "preact";
import type { Player, Seat, View } from "../api/protocol";
import { Face } from "../table/Face";
import { Icon } from "../ui/Icon";

interface Props {
  view: View;
  canChoose: (seat: Seat) => boolean;
  onChoose: (seat: Seat) => void;
  /** What stands in the middle of the table. */
  children: ComponentChildren;
}

export const seatName = (player?: Player) => player?.name ?? "Free seat";

/** The seats around the table, clockwise in the order of play. */
export function SeatRing({ view, canChoose, onChoose, children }: Props) {
  const size = view.players.length;
  return (
    <div class={size > 6 ? "ring ring-crowded" : "ring"}>
      <ol aria-label="Seats">
        {view.players.map((player, seat) => {
          const angle = (2 * Math.PI * seat) / size;
          const place = { "--x": -Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
          const sitter = <Sitter view={view} player={player} seat={seat} />;
          return (
            <li key={seat} style={place}>
              {canChoose(seat) ? (
                <button type="button" class="ring-seat" aria-haspopup="dialog" onClick={() => onChoose(seat)}>
                  {sitter}
                </button>
              ) : (
                <div class="ring-seat">{sitter}</div>
              )}
            </li>
          );
        })}
      </ol>
      <div class="ring-middle">{children}</div>
    </div>
  );
}

function Sitter({ view, player, seat }: { view: View; player: Player; seat: Seat }) {
  const tags = [
    seat === view.seat && "you",
    seat === view.host && "host",
    player.kind !== "human" && player.kind !== "open" && player.kind,
    seat === view.first && "first",
  ];
  return (
    <>
      <span class="visually-hidden">Seat {seat + 1}: </span>
      <span class={`ring-portrait ring-${player.kind}`} key={player.name}>
        {player.kind === "open" ? <Icon name="plus" /> : <Face player={player} />}
        {seat === view.seat && <Icon name="edit" size={22} />}
      </span>
      <bdi>{seatName(player)}</bdi> <small>{tags.filter(Boolean).join(", ")}</small>
    </>
  );
}
