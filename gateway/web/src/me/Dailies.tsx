import type { Me } from "../api/protocol";
import { useArchive } from "../daily/archive";
import { Calendar } from "../daily/Calendar";
import { figure } from "../text/format";
import { t } from "../text/message";
import { Figure, Figures } from "../ui/Figures";

/** A player's streaks, over a calendar of their daily results. */
export function Dailies({ player }: { player: Me }) {
  const archive = useArchive();
  const today = archive.days[0]?.date;
  if (!today) return null;
  return (
    <Calendar
      title={t({ id: "me.dailies", defaultMessage: "Your daily deals" })}
      today={today}
      archive={archive}
    >
      <Figures>
        <Figure name={t({ id: "daily.streak", defaultMessage: "Streak" })}>{figure(player.streak)}</Figure>
        <Figure name={t({ id: "me.bestStreak", defaultMessage: "Best streak" })}>
          {figure(player.best_streak)}
        </Figure>
        <Figure name={t({ id: "me.daysPlayed", defaultMessage: "Days played" })}>
          {figure(player.record?.daily?.played ?? 0)}
        </Figure>
      </Figures>
    </Calendar>
  );
}
