import { useState } from "preact/hooks";
import type { Seat, View } from "../api/protocol";
import { path } from "../browser/router";
import { characterOf } from "../characters/cast";
import { MuteSwitch } from "../settings/MuteSwitch";
import { isMuted } from "../settings/muted";
import { t } from "../text/message";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { labelOf } from "./names";

const ReportName = lazy(async () => (await import("../settings/Report")).ReportName);
const SeatSheet = lazy(async () => (await import("../characters/SeatSheet")).SeatSheet);

/** Lies over a seat. A computer's tells who it is, one's own offers the faces, and another person's mutes or reports them. */
export function SeatTap({ view, seat }: { view: View; seat: Seat }) {
  const [open, setOpen] = useState(false);
  const sitter = view.players[seat];
  // A replay has a `reader`, and its `seat` is only a viewpoint.
  const person = sitter?.kind === "human" && !view.result && !("reader" in view);
  const own = person && seat === view.seat;
  if (!sitter || !(person || characterOf(sitter))) return null;
  const name = labelOf(view, seat);
  // A view does not name its game. A big screen's address does not either, and nobody reports from one.
  const game = path.value.match(/^\/game\/(.+)/)?.[1];
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        class="seat-tap"
        aria-haspopup="dialog"
        aria-label={
          own
            ? t({ id: "characters.chooseFace", defaultMessage: "Choose your face" })
            : t({ id: "table.about", defaultMessage: "About {name}" }, { name })
        }
        onClick={() => setOpen(true)}
      >
        {person && !own && isMuted(sitter.name) && <Icon name="mute" size={18} />}
      </button>
      {open && (
        <Dialog title={name} onClose={close}>
          {person && !own ? (
            <div class="stack">
              <MuteSwitch name={sitter.name ?? ""} />
              {game && <ReportName about={{ game, seat }} />}
            </div>
          ) : (
            <SeatSheet sitter={sitter} onDone={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
