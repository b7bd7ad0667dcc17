import { useState } from "preact/hooks";
import type { FiguresProps } from "../play/roomParts";
import { t } from "../text/message";
import { Choice } from "../ui/Choice";
import { MatchResult } from "./MatchResult";
import { progressWords, standingsOf } from "./match";
import { Standings } from "./Standings";
import { useRoom } from "./useRoom";
import "./roomFigures.css";

type Part = "standings" | "scores" | "story";

const partName = (part: Part) =>
  ({
    standings: t({ id: "room.standings", defaultMessage: "Standings" }),
    scores: t({
      id: "room.result.scores",
      defaultMessage: "This deal",
      description: "One of three short tabs: the places and scores of the deal that has just ended.",
    }),
    story: t({
      id: "room.result.story",
      defaultMessage: "Story",
      description: "One of three short tabs: the story of the game.",
    }),
  })[part];

/** A result with the match's standings is too long for one screen, so it shows a part at a time. */
export function RoomFigures({ id, game, scores, story }: FiguresProps) {
  const room = useRoom(id);
  const [chosen, setChosen] = useState<Part>();
  const view = room.view.value;
  const me = room.me.value.member;
  const isLatest = view?.deals?.at(-1)?.game === game && !(view.playing && view.match.deal === 1);
  const standings = isLatest && (
    <>
      <MatchResult view={view} me={me} />
      <h3 class="eyebrow">{progressWords(view)}</h3>
      <Standings view={view} me={me} most={8} />
    </>
  );
  const contents = { standings, scores, story };
  const parts = (["standings", "scores", "story"] as const).filter((part) => contents[part]);
  // Standings of one person tell less than the deal does.
  const matchLeads = isLatest && (view.match.over || standingsOf(view).length > 1);
  const shown = parts.find((part) => part === chosen) ?? (matchLeads ? "standings" : "scores");
  return (
    <div class="room-figures">
      {parts.length > 1 && (
        <Choice
          label={t({
            id: "room.result.part",
            defaultMessage: "Part of the result",
            description: "Names the tabs for a screen reader.",
          })}
          hideLabel
          options={parts}
          name={partName}
          value={shown}
          onChange={setChosen}
        />
      )}
      {parts.map((part) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it.
        <div key={part} class="result-figures" tabIndex={0} data-shown={part === shown}>
          {contents[part]}
        </div>
      ))}
    </div>
  );
}
