export const GamePage = ({ id }: { id: string }) => <main>{id}</main>;
