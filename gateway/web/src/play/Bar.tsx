import { encode, filled, unusual } from "../rules/options";
import { sound } from "../settings/settings";
import { lastRules } from "../setup/lastRules";
import { t } from "../text/message";
import { rich } from "../text/rich";
import { Button, IconButton, LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./bar.css";
import { LinkNote } from "./LinkNote";
import { OpenPanel, type Props } from "./Panels";
import { ReactionPicker } from "./Reactions";
import { useRoomParts } from "./roomParts";
import { hasCompany } from "./viewer";

function nameOfGame({ view, ranking }: Props) {
  const { rules, name } = lastRules.value;
  if (view.practice) return t({ id: "daily.practice", defaultMessage: "Practice" });
  if (!view.daily && name && rules && encode(rules) === encode(view.rules)) return name;
  if (!view.daily)
    return t(
      {
        id: "play.family",
        defaultMessage: "{family, select, tricks {Tricks} classic {Classic} other {House rules}}",
      },
      { family: unusual(filled(view.rules)).length ? "house" : view.rules.family },
    );
  return ranking === "ranked"
    ? t({ id: "daily.title", defaultMessage: "Daily deal" })
    : t({ id: "play.dailyPractice", defaultMessage: "Daily practice" });
}

/** The strip above the table, and the dialogs that open from it. */
export function Bar(props: Props) {
  const Room = useRoomParts();
  const { game, view, room, onPanel } = props;
  const watching = game.watching.value;
  return (
    <div class="bar">
      <LinkButton
        variant="quiet"
        class="button-icon"
        icon={room ? "people" : "home"}
        href={room ? `/room/${room}` : "/"}
        aria-label={
          room
            ? t({ id: "play.room", defaultMessage: "Room" })
            : t({ id: "site.home", defaultMessage: "Home" })
        }
      />
      <h1>
        <Button
          variant="quiet"
          aria-label={t(
            { id: "play.rulesOf", defaultMessage: "{game}: this table’s rules" },
            { game: nameOfGame(props) },
          )}
          onClick={() => onPanel("rules")}
        >
          <bdi class="bar-name">{nameOfGame(props)}</bdi>
          <Icon name="info" size={16} />
        </Button>
      </h1>
      {watching > 0 && (
        <span
          class="bar-watching"
          title={t(
            { id: "play.watchers", defaultMessage: "{watching, plural, other {# watching}}" },
            { watching },
          )}
        >
          <Icon name="eye" size={18} />
          {rich(
            {
              id: "play.watchersBrief",
              defaultMessage: "{watching, plural, other {# <wide>watching</wide>}}",
              description: "A narrow screen shows only the number.",
            },
            { watching, wide: (word) => <span>{word}</span> },
          )}
        </span>
      )}
      {view.seat !== undefined && (hasCompany(view) || watching > 0) && <ReactionPicker game={game} />}
      <IconButton
        icon="list"
        label={t({ id: "play.log", defaultMessage: "Log", description: "The list of moves so far." })}
        class="bar-log"
        onClick={() => onPanel("log")}
      />
      {room && <Room.ChatButton id={room} onOpen={() => onPanel("talk")} />}
      <IconButton
        class={room && "bar-spare"}
        icon={sound.value ? "sound" : "mute"}
        label={
          sound.value
            ? t({ id: "play.mute", defaultMessage: "Mute", description: "Turns the sound off." })
            : t({ id: "play.unmute", defaultMessage: "Unmute" })
        }
        onClick={() => (sound.value = !sound.value)}
      />
      <IconButton
        icon="menu"
        label={t({ id: "play.menu", defaultMessage: "Menu" })}
        onClick={() => onPanel("menu")}
      />
      <LinkNote state={game.link.value} />
      <OpenPanel {...props} />
    </div>
  );
}
