interface Props {
  date: string;
  gameId: string;
  score: number;
}

/** Where a finished daily game stands. It suits paper or felt. */
export function DailyStanding({ date, score }: Props) {
  return (
    <p>
      {date}: {score}
    </p>
  );
}
