import "./spread.css";
import type { Day } from "../api/protocol";
import { figure, ordinal } from "../text/format";
import { t } from "../text/message";
import { bandOf, bandsOf } from "./bands";

/** The day's scores as bars, with par and the reader's own score marked. */
export function Spread({ day, score }: { day: Day; score?: number }) {
  if (!day.spread?.length) return null;
  const bands = bandsOf(day.spread);
  const most = Math.max(...bands.map(({ entries }) => entries));
  const [own, par] = [score, day.par?.score].map((one) => (one === undefined ? -1 : bandOf(one)));
  return (
    <div>
      <p class="spread-caption" aria-hidden="true">
        {t({
          id: "daily.spreadCaption",
          defaultMessage: "The day’s players by place, and its winners by points",
        })}
      </p>
      <ol class="spread" aria-label={t({ id: "daily.spread", defaultMessage: "Players by score" })}>
        {bands.map(({ floor, entries }, band) => (
          <li
            key={floor}
            class={band === own ? "spread-own" : undefined}
            style={{ "--share": entries / most }}
          >
            <span class="visually-hidden">
              {t(
                {
                  id: "daily.spreadBar",
                  defaultMessage: "{players, plural, one {# player} other {# players}} from {floor} points",
                },
                { players: entries, floor },
              )}
            </span>
            <span class="spread-bar" aria-hidden="true">
              {entries > 0 && figure(entries, { notation: "compact" })}
            </span>
            <span aria-hidden="true">{floor < 300 ? ordinal(4 - band) : figure(floor)}</span>
            <span class="spread-marks">
              {band === own && <b>{t({ id: "daily.spreadYou", defaultMessage: "You" })}</b>}{" "}
              {band === par && (
                <i>
                  {t({
                    id: "daily.par",
                    defaultMessage: "Par",
                    description: "The score to beat, as in golf",
                  })}
                </i>
              )}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
