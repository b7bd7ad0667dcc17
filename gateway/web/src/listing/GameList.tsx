import "./listing.css";
import { useId } from "preact/hooks";
import type { Listing } from "../api/protocol";
import { rulesLabel } from "../rules/wording";
import { Face } from "../table/Face";
import { ago, counted, dateWords, isolated, ordinal } from "../ui/format";
import { Icon } from "../ui/Icon";

const names = new Intl.ListFormat("en-GB");

export function GameList({ games }: { games: Listing[] }) {
  return (
    <ul class="listing">
      {games.map((game) => (
        <Row key={game.id} game={game} />
      ))}
    </ul>
  );
}

function Row({ game }: { game: Listing }) {
  const about = useId();
  const others = game.players.filter(({ kind }, seat) => kind !== "open" && seat !== game.seat);
  const shown = others.length ? others : game.players.filter(({ kind }) => kind !== "open");
  const [action, href] = wayIn(game);
  return (
    <li>
      <span class="listing-faces">
        {shown.slice(0, 3).map((player, i) => (
          <Face key={i} player={player} />
        ))}
      </span>
      <div class="listing-about" id={about}>
        <b>
          {title(
            game,
            others.map(({ name }) => isolated(name)),
          )}
        </b>{" "}
        <small>{details(game)}</small>
      </div>
      <Outcome game={game} />
      <a class="listing-action" href={href} aria-describedby={about}>
        <span>{action}</span>
        <Icon name="right" size={18} />
      </a>
    </li>
  );
}

const openSeats = (game: Listing) => game.players.filter(({ kind }) => kind === "open").length;

function wayIn(game: Listing): [action: string, href: string] {
  const table = `/game/${game.id}`;
  if (game.state === "over") return game.result?.places ? ["Replay", `/replay/${game.id}`] : ["Open", table];
  if (game.seat !== undefined) return ["Resume", table];
  return [openSeats(game) ? "Join" : "Watch", table];
}

function title(game: Listing, others: string[]): string {
  if (game.daily) return `Daily deal, ${dateWords(game.daily, { day: "numeric", month: "short" })}`;
  if (game.seat === undefined) return names.format(others);
  return others.length ? `With ${names.format(others)}` : "Your table";
}

function details(game: Listing): string {
  const kinds = new Set(game.players.filter((_, seat) => seat !== game.seat).map(({ kind }) => kind));
  const [only] = kinds;
  const waiting = game.state === "waiting";
  const daily = game.ranked ? "Ranked" : "Practice";
  return [
    game.daily ? daily : rulesLabel(game.rules),
    waiting && (openSeats(game) ? `${counted(openSeats(game), "seat")} free` : "full"),
    !waiting && !game.daily && kinds.size === 1 && only !== "human" && only !== "open" && only,
    ago(game.moved_at ?? game.created_at).replaceAll(" ", "\u00a0"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Outcome({ game: { result, seat } }: { game: Listing }) {
  if (!result || seat === undefined) return null;
  const place = result.places?.[seat];
  if (result.reason === "abandoned" || !place) return <small class="soft">Abandoned</small>;
  return (
    <span class={place === 1 ? "listing-outcome listing-won" : "listing-outcome"}>
      <b>{place === 1 ? "Won" : ordinal(place)}</b> <small>{result.scores?.[seat] ?? 0} pts</small>
    </span>
  );
}
