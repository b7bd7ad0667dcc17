import { join, start } from "../api/client";
import type { View } from "../api/protocol";
import { Button } from "../ui/Button";

/** A table before the deal, as a whole page with its own header and `main`. */
export function Lobby({ id, view }: { id: string; view: View }) {
  return (
    <main class="felt">
      {view.seat === undefined && <Button onClick={() => join(id)}>Take a seat</Button>}
      {view.seat === view.host && <Button onClick={() => start(id)}>Deal</Button>}
    </main>
  );
}
