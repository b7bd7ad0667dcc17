import type { RoomView } from "../api/protocol";
import { site } from "../browser/base";
import { Face } from "../table/Face";
import { figure } from "../text/format";
import { t } from "../text/message";
import { Button } from "../ui/Button";
import { share } from "../ui/share";
import { progressWords, standingsOf, titleWords, winnersOf, winnerWords } from "./match";
import "./standings.css";

const medals = ["🥇", "🥈", "🥉"];

/** The match as text to paste. It has the site's address and not the room's, which would let anyone join. */
function shareText(view: RoomView) {
  const lines = standingsOf(view).map(({ place, name, score, titles = [] }) =>
    [`${medals[place - 1] ?? `${figure(place)}.`} ${name} ${figure(score)}`, ...titles.map(titleWords)].join(
      " · ",
    ),
  );
  const heading = t(
    { id: "room.shareHeading", defaultMessage: "Cheat: {winner}" },
    { winner: winnerWords(view) },
  );
  return [heading, progressWords(view), ...lines, site].join("\n");
}

/** Who won a match that is over. Where there is nobody to press it, leave out `me` and with it the button. */
export function MatchResult({ view, me }: { view: RoomView; me?: number }) {
  if (!view.match.over) return null;
  return (
    <div class="match-result">
      <span class="match-winners">
        {winnersOf(view)
          .slice(0, 3)
          .map((winner) => (
            <Face key={winner.member} player={{ ...winner, kind: "human" }} mood="delighted" />
          ))}
      </span>
      <h3>{winnerWords(view, me)}</h3>
      {me !== undefined && (
        <Button
          icon="share"
          onClick={() => share(shareText(view), t({ id: "daily.copied", defaultMessage: "Result copied." }))}
        >
          <span>{t({ id: "lobby.share", defaultMessage: "Share" })}</span>
        </Button>
      )}
    </div>
  );
}
