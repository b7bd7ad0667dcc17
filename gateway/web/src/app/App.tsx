import type { FunctionComponent } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { unrecognised } from "../api/identity";
import { path } from "../browser/router";
import { HomePage } from "../home/HomePage";
import { GamePage } from "../play/GamePage";
import { RoomPartsContext } from "../play/roomParts";
import { Page } from "../site/Page";
import { t } from "../text/message";
import { Button, LinkButton } from "../ui/Button";
import { lazy, pagesArrived } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { Toasts } from "../ui/toast";
import { roomParts } from "./roomParts";

const ChallengePage = lazy(async () => (await import("../replay/ChallengePage")).ChallengePage, Page);
const DailyPage = lazy(async () => (await import("../daily/DailyPage")).DailyPage, Page);
const MePage = lazy(async () => (await import("../me/MePage")).MePage, Page);
const PrivacyPage = lazy(async () => (await import("../me/PrivacyPage")).PrivacyPage, Page);
const RecoverPage = lazy(async () => (await import("../me/RecoverPage")).RecoverPage, Page);
const Unrecognised = lazy(async () => (await import("../me/Unrecognised")).Unrecognised, Page);
const ReplayPage = lazy(async () => (await import("../replay/ReplayPage")).ReplayPage, Page);
const RoomPage = lazy(async () => (await import("../room/RoomPage")).RoomPage, Page);
const BigScreen = lazy(async () => (await import("../room/BigScreen")).BigScreen, Page);
const RulesPage = lazy(async () => (await import("../rules/RulesPage")).RulesPage, Page);
const SetupPage = lazy(async () => (await import("../setup/SetupPage")).SetupPage, Page);
const WatchPage = lazy(async () => (await import("../watch/WatchPage")).WatchPage, Page);

const plainPages = new Map<string, FunctionComponent>([
  ["", HomePage],
  ["new", SetupPage],
  ["watch", WatchPage],
  ["rules", RulesPage],
  ["me", MePage],
  ["recover", RecoverPage],
  ["privacy", PrivacyPage],
]);

function route(address: string) {
  const [section = "", id, ...surplus] = address.split("/").filter(Boolean);
  if (section === "room" && id && surplus.join() === "screen") return <BigScreen id={id} />;
  if (surplus.length) return <NotFound />;
  if (section === "room" && id) return <RoomPage id={id} />;
  if (section === "daily") return <DailyPage date={id ?? "today"} />;
  if (section === "game" && id) return <GamePage id={id} />;
  if (section === "replay" && id) return <ReplayPage id={id} />;
  if (section === "challenge" && id) return <ChallengePage id={id} />;
  const Plain = id ? undefined : plainPages.get(section);
  return Plain ? <Plain /> : <NotFound />;
}

export function App() {
  const address = path.value;
  const opened = useRef<string | undefined>(address);
  if (opened.current !== address) opened.current = undefined;
  // A new page takes the focus that the old one's link held, unless it has placed it already.
  useEffect(() => {
    const main = document.querySelector("main");
    if (main && !opened.current && document.activeElement === document.body) {
      main.tabIndex = -1;
      main.focus({ preventScroll: true });
    }
  }, [address, pagesArrived.value]);
  return (
    <RoomPartsContext.Provider value={roomParts}>
      <Route key={address} address={address} />
      <Toasts />
    </RoomPartsContext.Provider>
  );
}

function Route({ address }: { address: string }) {
  const [fault] = useErrorBoundary(console.error);
  if (fault) return <Crashed />;
  return unrecognised.value ? <Unrecognised /> : route(address);
}

function NotFound() {
  return (
    <Page title={t({ id: "app.notFound.tab", defaultMessage: "Not found" })}>
      <Notice
        page
        icon="search"
        title={t({ id: "app.notFound.title", defaultMessage: "That link was bluffing" })}
        text={t({ id: "app.notFound.text", defaultMessage: "There is no page at this address." })}
      >
        <LinkButton variant="primary" href="/">
          {t({ id: "site.home", defaultMessage: "Home" })}
        </LinkButton>
      </Notice>
    </Page>
  );
}

function Crashed() {
  return (
    <Page title={t({ id: "app.crashed.tab", defaultMessage: "Something went wrong" })}>
      <Notice
        page
        icon="cards"
        title={t({ id: "app.crashed.title", defaultMessage: "We dropped the cards" })}
        text={t({ id: "app.crashed.text", defaultMessage: "The page went wrong, but every move is saved." })}
      >
        <Button variant="primary" onClick={() => location.reload()}>
          {t({ id: "app.crashed.reload", defaultMessage: "Reload" })}
        </Button>
      </Notice>
    </Page>
  );
}
