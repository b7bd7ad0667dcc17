import { useEffect, useState } from "preact/hooks";
import { navigate, path } from "../browser/router";
import { encode } from "../rules/options";
import { Terms } from "../rules/TableRules";
import { termsOf } from "../rules/terms";
import { t } from "../text/message";
import { rich } from "../text/rich";
import { Button } from "../ui/Button";
import { keepAndTell } from "./KeepRules";
import { readLink } from "./ownRules";
import { plan, plannedRules } from "./plan";
import { ruleSets } from "./ruleSets";

/** Takes up the rules in the page's address, if it has any, and says what they are. */
export function SharedRules() {
  const [shared] = useState(() => readLink(location.search));
  const [fault, setFault] = useState<string | undefined>(undefined);
  useEffect(() => {
    if (typeof shared !== "object") return;
    plan.rules.value = encode(shared.rules);
    navigate(path.peek(), { replace: true }); // Or a reload would undo what is chosen next.
  }, []);
  if (shared === "damaged")
    return (
      <p class="shared-rules field-error panel paper" role="alert">
        {t({
          id: "setup.damagedLink",
          defaultMessage:
            "That link to a set of rules is damaged or was cut short, so nothing was changed. Ask for it again.",
        })}
      </p>
    );
  if (!shared || encode(shared.rules) !== encode(plannedRules())) return null;
  const { name, rules } = shared;
  const hasCard = ruleSets().some(({ code, from }) => code === encode(rules) && from !== "last");
  return (
    <div class="shared-rules panel paper">
      <div class="shared-rules-head">
        <p>
          {rich(
            {
              id: "setup.sharedRules",
              defaultMessage:
                "{named, select, true {Rules from your link: <b><bdi>{name}</bdi></b>} other {Rules from your link}}",
            },
            { named: !!name, name },
          )}
        </p>
        {name && !hasCard && (
          <Button onClick={() => setFault(keepAndTell(name, rules))}>
            {t({ id: "setup.keepShared", defaultMessage: "Save them" })}
          </Button>
        )}
      </div>
      <p class="field-error" role="alert">
        {fault}
      </p>
      <Terms lines={termsOf(rules).filter(({ differs }) => differs)} />
    </div>
  );
}
