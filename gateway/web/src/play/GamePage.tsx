import { useEffect, useMemo } from "preact/hooks";
import { navigate } from "../browser/router";
import { WildCards } from "../cards/wild";
import { Failure, Retry } from "../site/Failure";
import { beats } from "../table/timing";
import { t } from "../text/message";
import { LinkButton } from "../ui/Button";
import { Loading, Notice } from "../ui/Notice";
import "./game.css";
import { Page } from "../site/Page";
import { lazy } from "../ui/lazy";
import { blockedWords, LinkNote } from "./LinkNote";
import { LiveGame } from "./liveGame";
import { useNews } from "./news";
import { TableScreen } from "./TableScreen";
import { useViewer } from "./viewer";
import { useWakeLock } from "./wakeLock";

const Lobby = lazy(async () => (await import("../lobby/Lobby")).Lobby, Page);
const Strangers = lazy(async () => (await import("../lobby/Strangers")).Strangers, Page);

/** Stands in for a table that has not arrived. */
function NoTable({ game }: { game: LiveGame }) {
  const failure = game.failure.value;
  const retry = () => game.reconnect();
  if (!failure && game.link.value !== "blocked") {
    return (
      <main class="game-empty felt">
        <Loading label={t({ id: "play.finding", defaultMessage: "Finding the table" })} />
      </main>
    );
  }
  return <Page>{failure ? <Failure error={failure} retry={retry} page /> : <Blocked retry={retry} />}</Page>;
}

function Blocked({ retry }: { retry: () => void }) {
  return (
    <div role="alert">
      <Notice
        icon="offline"
        title={t({ id: "play.blockedTitle", defaultMessage: "No live connection" })}
        text={blockedWords()}
        page
      >
        <Retry onClick={retry} primary />
        <LinkButton href="/">{t({ id: "site.home", defaultMessage: "Home" })}</LinkButton>
      </Notice>
    </div>
  );
}

/** A game's address: its lobby, then its table, for a player or a watcher. */
export function GamePage({ id }: { id: string }) {
  const game = useMemo(() => new LiveGame(id), [id]);
  useEffect(() => {
    game.open();
    return () => game.close();
  }, [game]);

  const shown = game.shown.value;
  const latest = game.latest.value;
  const viewer = useViewer(id, latest);
  const news = useNews(game.history.value, latest);
  useWakeLock(latest?.state === "playing");

  const result = shown?.acting ? undefined : shown?.view.result;
  const onlyWatched =
    shown?.view.seat === undefined && !!(viewer.data || viewer.error) && viewer.data?.dealt === undefined;
  const watchedToTheEnd = !!result && result.reason !== "abandoned" && onlyWatched && !viewer.data?.room;
  useEffect(() => {
    if (!watchedToTheEnd) return;
    const timer = setTimeout(
      () => navigate(`/replay/${id}`, { replace: true }),
      shown?.events.length ? 1200 + beats.win * shown.tempo : 0,
    );
    return () => clearTimeout(timer);
  }, [watchedToTheEnd]);

  if (game.failure.value || !shown) return <NoTable game={game} />;
  const BeforeDeal: typeof Lobby = shown.view.quick ? Strangers : Lobby;
  return shown.view.state === "waiting" ? (
    <>
      <BeforeDeal
        id={id}
        view={shown.view}
        presence={game.presence.value}
        removed={viewer.data?.removed}
        news={news}
      />
      <LinkNote state={game.link.value} />
    </>
  ) : (
    <WildCards.Provider value={shown.view.rules.wild}>
      <TableScreen game={game} shown={shown} viewer={viewer} news={news} />
    </WildCards.Provider>
  );
}
