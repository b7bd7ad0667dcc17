import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/message";
import { Button } from "./Button";
import { SteadyButton } from "./SteadyButton";
import { useAction } from "./useAction";

interface Props {
  label: string;
  icon: ComponentProps<typeof Button>["icon"];
  /** What will follow, and cannot be undone. */
  warning: string;
  act: () => Promise<unknown>;
}

/** A button that says what it will do, and does it at the second press. */
export function Confirm({ label, icon, warning, act }: Props) {
  const [asking, setAsking] = useState(false);
  const [run, busy] = useAction();
  return (
    <>
      <Button icon={icon} aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {label}
      </Button>
      {asking && (
        <div class="well stack">
          <p role="alert">{warning}</p>
          <div class="row">
            <SteadyButton
              variant="danger"
              aria-busy={busy}
              onClick={() => run(() => act().then(() => setAsking(false)))}
            >
              {t({ id: "ui.confirm", defaultMessage: "Yes, do it" })}
            </SteadyButton>
            <Button onClick={() => setAsking(false)}>
              {t({ id: "ui.cancel", defaultMessage: "Cancel" })}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
