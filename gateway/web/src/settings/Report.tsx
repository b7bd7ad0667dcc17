import { useState } from "preact/hooks";
import { report } from "../api/client";
import type { ReportBody } from "../api/protocol";
import { t } from "../text/message";
import { Confirm } from "../ui/Confirm";

function Report({ about, label }: { about: ReportBody; label: string }) {
  const [sent, setSent] = useState(false);
  return (
    <div class="stack" aria-live="polite">
      {sent ? (
        <p>
          {t({ id: "settings.reported", defaultMessage: "Thank you. Whoever runs this site will see it." })}
        </p>
      ) : (
        <Confirm
          icon="info"
          label={label}
          warning={t({
            id: "settings.reportWarning",
            defaultMessage: "It goes to whoever runs this site. The player is not told who reported it.",
          })}
          act={() => report(about).then(() => setSent(true))}
        />
      )}
    </div>
  );
}

export const ReportName = ({ about }: { about: ReportBody }) => (
  <Report about={about} label={t({ id: "settings.reportName", defaultMessage: "Report this name" })} />
);

export const ReportMessage = ({ about }: { about: ReportBody }) => (
  <Report about={about} label={t({ id: "settings.reportMessage", defaultMessage: "Report this message" })} />
);
