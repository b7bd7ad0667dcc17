import type { Seat, View } from "../api/protocol";
import { site } from "../browser/base";
import { t } from "../text/message";
import { Button } from "../ui/Button";
import { share } from "../ui/share";

/** Sends a friend a link that deals them the same cards. */
export function Challenge({ id, view, seat }: { id: string; view: View; seat: Seat }) {
  const send = () =>
    share(
      `${t(
        {
          id: "play.challengeText",
          defaultMessage: "I scored {score} at Cheat. Can you do better with the same cards?",
        },
        { score: view.result?.scores?.[seat] ?? 0 },
      )}\n${site}/challenge/${id}?seat=${seat}`,
      t({ id: "play.challengeCopied", defaultMessage: "Challenge copied. Send it to a friend." }),
    );
  return (
    <Button icon="share" onClick={send}>
      {t({ id: "play.challenge", defaultMessage: "Challenge a friend" })}
    </Button>
  );
}
