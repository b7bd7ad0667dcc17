import { t } from "../text/message";
import { Icon } from "../ui/Icon";
import type { LinkState } from "./connection";
import "./linkNote.css";

export const blockedWords = () =>
  t({
    id: "play.blocked",
    defaultMessage:
      "The server answers, but live updates do not get through: a proxy or firewall on the way does not pass WebSockets (the Upgrade header). Try another network, or tell whoever runs the server.",
  });

/** Says that the socket is down, while it is. */
export function LinkNote({ state }: { state: LinkState }) {
  const words = () => {
    if (state === "blocked") return blockedWords();
    return state === "lost"
      ? t({ id: "play.reconnecting", defaultMessage: "Reconnecting…" })
      : t({ id: "play.disconnected", defaultMessage: "Disconnected. Reload to go on." });
  };
  return (
    <div class="link-note" role="status">
      {state !== "open" && (
        <p class="link-state">
          <Icon name="offline" size={18} />
          {words()}
        </p>
      )}
    </div>
  );
}
