import { GamePage } from "../play/GamePage";
import { ReplayPage } from "../replay/ReplayPage";
import { Toasts } from "../ui/toast";
import { path } from "./router";

export function App() {
  const [, section, id] = path.value.split("/");
  return (
    <>
      {section === "game" && id && <GamePage key={id} id={id} />}
      {section === "replay" && id && <ReplayPage key={id} id={id} />}
      <Toasts />
    </>
  );
}
