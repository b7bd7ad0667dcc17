// What a room adds to the table of one of its games, for its members.
import { useEffect, useState } from "preact/hooks";
import { t } from "../text/message";
import { IconButton, LinkButton } from "../ui/Button";
import { Chat, messagesOf } from "./Chat";
import { NextDeal } from "./NextDeal";
import { useRoom } from "./useRoom";

export { RoomFigures } from "./RoomFigures";

const peekMs = 4500;

export const RoomChat = ({ id }: { id: string }) => <Chat room={useRoom(id)} />;

/** Opens the talk, counts what has not been read, and shows the latest for a moment. */
export function ChatButton({ id, onOpen }: { id: string; onOpen: () => void }) {
  const room = useRoom(id);
  const unread = messagesOf(room).filter(
    ({ seq, member }) => seq > room.read.value && member !== room.me.value.member,
  );
  const latest = unread.at(-1);
  const [peeked, setPeeked] = useState(latest?.seq);
  useEffect(() => {
    const timer = setTimeout(() => setPeeked(latest?.seq), peekMs);
    return () => clearTimeout(timer);
  }, [latest?.seq]);
  return (
    <span class="bar-log">
      <span class="chat-button">
        <IconButton
          icon="chat"
          label={t(
            { id: "room.talkButton", defaultMessage: "Talk{unread, plural, =0 {} other {, # unread}}" },
            { unread: unread.length },
          )}
          onClick={onOpen}
        />
        {latest && (
          <b class="chat-unread" aria-hidden="true">
            {unread.length}
          </b>
        )}
      </span>
      <span role="status">
        {latest && latest.seq !== peeked && (
          <span class="chat-peek">
            <b>
              <bdi>{latest.name}</bdi>
            </b>{" "}
            <bdi>{latest.text}</bdi>
          </span>
        )}
      </span>
    </span>
  );
}

export function AfterDeal({ id, game }: { id: string; game: string }) {
  const room = useRoom(id);
  const view = room.view.value;
  return view ? <NextDeal room={room} view={view} from={game} /> : null;
}

/** On a replay. It follows the room, so that someone who is ready is taken to the next deal. */
export function WayBack({ id }: { id: string }) {
  useRoom(id);
  return (
    <LinkButton variant="primary" class="replay-rematch" href={`/room/${id}`}>
      {t({ id: "play.room", defaultMessage: "Room" })}
    </LinkButton>
  );
}
