import { isWorthRetrying } from "../api/request";
import { Retry } from "../site/Failure";
import { Loaded } from "../site/Loaded";
import { dealtTo } from "../table/people";
import { percent } from "../text/format";
import { t } from "../text/message";
import { Loading, Notice } from "../ui/Notice";
import { moveAt } from "./game";
import { isLie } from "./hindsight";
import { Mistakes, WellPlayed } from "./Moments";
import { ClaimList, type PanelProps, SeatHeading } from "./Panel";
import { fateWords, moveWords } from "./wording";

function Readings(props: PanelProps) {
  const { game, hindsight, playback } = props;
  const read = [...hindsight.claims.values()].filter(({ lie }) => lie !== undefined);
  const doubted = read.filter(({ lie = 0 }) => lie > 0.5);
  if (!read.length) return null;
  return (
    <div class="panel-part">
      <h2>{t({ id: "replay.howLikely", defaultMessage: "How likely was a lie?" })}</h2>
      <p class="soft small">
        {t({ id: "replay.judgedThen", defaultMessage: "As it judged each claim at the time." })}{" "}
        {!game.sealedUntil &&
          doubted.length > 0 &&
          t(
            {
              id: "replay.coachRecord",
              defaultMessage:
                "It put {doubted, plural, one {# claim} other {# claims}} above 50%, and was right about {right}.",
            },
            { doubted: doubted.length, right: doubted.filter(isLie).length },
          )}
      </p>
      <ClaimList
        {...props}
        key={hindsight.seat}
        label={t({ id: "replay.estimates", defaultMessage: "The coach’s estimates" })}
        claims={read}
        first={12}
        under={(claim) => `${moveWords(moveAt(playback.reel, claim.seq))} · ${fateWords(game.end, claim)}`}
        after={({ lie = 0 }) => (
          <span class="chance" style={{ "--chance": `${lie * 100}%` }}>
            {percent(lie)}
          </span>
        )}
      />
    </div>
  );
}

/** What the hard computer makes of one seat's game. */
export function CoachPanel(props: PanelProps) {
  const { company, seat, coaching } = props.hindsight;
  const { you, name } = dealtTo(company, seat);
  return (
    <div class="panel-parts">
      <div class="panel-part">
        <SeatHeading
          {...props}
          title={t({ id: "replay.differs", defaultMessage: "Where the coach differs" })}
        />
        <p class="soft small">
          {t(
            {
              id: "replay.coachGist",
              defaultMessage: `It is the hard computer in {you, select, true {your seat, knowing only what you}
  other {{name}’s seat, knowing only what {name}}} could know. The weightiest moments come first.`,
            },
            { you, name },
          )}
        </p>
        {coaching.data ? (
          <Mistakes {...props} moments={coaching.data.moments} />
        ) : coaching.error ? (
          <Notice
            icon="offline"
            title={t({ id: "replay.coachAway", defaultMessage: "The coach is away" })}
            text={coaching.error.message}
          >
            {isWorthRetrying(coaching.error.code) && (
              <Retry onClick={coaching.reload} busy={coaching.retrying} />
            )}
          </Notice>
        ) : (
          <Loading label={t({ id: "replay.coachThinking", defaultMessage: "The coach is thinking" })} />
        )}
      </div>
      {coaching.data?.well_played && <WellPlayed {...props} moments={coaching.data.well_played} />}
      {coaching.data && <Loaded from={props.hindsight.review}>{() => <Readings {...props} />}</Loaded>}
    </div>
  );
}
