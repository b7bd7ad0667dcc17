export const ReplayPage = ({ id }: { id: string }) => <main>{id}</main>;
