import { getSite } from "../api/client";
import { useLoad } from "../api/useLoad";
import { Heading, Page } from "../site/Page";
import { t } from "../text/message";
import { LinkButton } from "../ui/Button";
import { Section } from "../ui/Section";

const chapters = () => [
  {
    title: t({ id: "privacy.kept", defaultMessage: "What is kept" }),
    texts: [
      t({
        id: "privacy.keptPlayer",
        defaultMessage:
          "Your name and face, your games move by move, and what you type in rooms. They are kept until you delete yourself.",
      }),
      t({
        id: "privacy.keptCookie",
        defaultMessage:
          "One cookie says which player you are. There is no account, no email address, no advertising and no tracking, and nothing loads from another site.",
      }),
      t({
        id: "privacy.keptAddress",
        defaultMessage:
          "Your network address is counted in memory, to share the server fairly. It is written down only in connection with a ban. A report is kept for up to 90 days, and a ban for 90 days after it ends.",
      }),
    ],
  },
  {
    title: t({ id: "privacy.seen", defaultMessage: "Who sees it" }),
    texts: [
      t({
        id: "privacy.seenText",
        defaultMessage:
          "Anyone with a game’s link sees its names and moves, and anyone at all sees public tables and the daily leaderboard. Only a room’s members read its messages. Whoever runs this site can read everything.",
      }),
    ],
  },
  {
    title: t({ id: "privacy.deleting", defaultMessage: "If you delete yourself" }),
    texts: [
      t({
        id: "privacy.deletingText",
        defaultMessage:
          "Your name and messages stop being shown within moments, and are wiped from the server’s files within a day. The moves stay, under “Former player”, so that other people’s games are whole. Backups keep what they held until they are replaced.",
      }),
    ],
  },
];

export function PrivacyPage() {
  const contact = useLoad(getSite, []).data?.contact;
  const deleted = location.hash === "#deleted";
  const title = t({ id: "me.privacy", defaultMessage: "Privacy" });
  const banner = deleted ? (
    <Heading title={t({ id: "privacy.deleted", defaultMessage: "You have been deleted" })}>
      {t({ id: "privacy.deletedText", defaultMessage: "If you play again, you will be a new player." })}
    </Heading>
  ) : (
    <Heading title={title}>
      {t({ id: "privacy.gist", defaultMessage: "What this site knows about you, and for how long." })}
    </Heading>
  );
  return (
    <Page title={title} banner={banner}>
      {chapters().map(({ title, texts }) => (
        <Section key={title} title={title}>
          {texts.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Section>
      ))}
      <Section title={t({ id: "privacy.asking", defaultMessage: "Questions and requests" })}>
        <p>
          {contact
            ? t(
                {
                  id: "privacy.contact",
                  defaultMessage: "Whoever runs this site can be reached at: {contact}",
                },
                { contact },
              )
            : t({
                id: "privacy.noContact",
                defaultMessage: "Ask whoever runs this site. They have not given an address here.",
              })}
        </p>
        {!deleted && (
          <LinkButton href="/me">
            {t({ id: "privacy.toYou", defaultMessage: "Download or delete your data" })}
          </LinkButton>
        )}
      </Section>
    </Page>
  );
}
