import { deleteMe, myDataUrl } from "../api/client";
import { madeUpName } from "../api/identity";
import { site } from "../browser/base";
import { t } from "../text/message";
import { LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Section } from "../ui/Section";

async function erase() {
  await deleteMe();
  madeUpName.value = "";
  // A fresh page holds nothing of the old player.
  location.assign(`${site}/privacy#deleted`);
}

export function OwnData() {
  return (
    <Section
      title={t({ id: "me.data", defaultMessage: "Your data" })}
      aside={<a href="/privacy">{t({ id: "me.privacy", defaultMessage: "Privacy" })}</a>}
    >
      <LinkButton icon="download" href={myDataUrl()} download="cheat-data.json">
        {t({ id: "me.download", defaultMessage: "Download everything" })}
      </LinkButton>
      <Confirm
        icon="close"
        label={t({ id: "me.delete", defaultMessage: "Delete me" })}
        warning={t({
          id: "me.deleteWarning",
          defaultMessage:
            "Your name, messages, record and streak go for good, on every device. You leave your games and rooms, and past games show a “Former player” in your seat.",
        })}
        act={erase}
      />
    </Section>
  );
}
