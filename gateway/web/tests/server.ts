import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The real binary on a free loopback port, with data of its own. */
export class Server {
  url = "";
  readonly data = mkdtempSync(join(tmpdir(), "cheat-data-"));
  #child?: ChildProcess;

  /** Starts it, or after `kill` starts it again on the same port and data. */
  async start(...more: string[]) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--listen", listen, "--data", this.data, "--no-rate-limits", ...more];
    const child = spawn(process.env.CHEAT_BINARY as string, ["serve", ...flags]);
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      let printed = "";
      const read = (chunk: Buffer) => {
        printed += chunk;
        const address = printed.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
        if (address) resolve(address[0]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`The server stopped:\n${printed}`)));
    });
  }

  /** Ends it without warning, as a crash would. */
  async kill() {
    const child = this.#child;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
