import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/paths";
import { scratch } from "../cli/folders";

function start(...args: string[]) {
  const env = { ...process.env, AFFRAY_DIST: scratch() };
  const run = promisify(execFile)(process.execPath, ["--import=tsx", "scripts/start.ts", ...args], { cwd: root, env });
  onTestFinished(() => void run.child.kill());
  return run;
}

test("npm start builds, prints its address and serves the system there", async () => {
  const run = start("--port", "0", "--foundry", "13", "--preset", "asu");
  const [line] = await Promise.race([once(run.child.stdout ?? run.child, "data"), run.then(() => [])]);
  const address = /Foundry 13, is at (\S+)/.exec(line)?.[1];
  const response = await fetch(new URL("/systems/affray/system.json", address));
  expect(await response.json()).toMatchObject({ id: "affray" });
  const starters = await fetch(new URL("/api/starters", address));
  expect(await starters.json()).toContainEqual({ id: "asu", label: "ASU", current: true });
});

test("npm start names a bad port in one line", async () => {
  await expect(start("--port", "70000")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: .*'70000'.*0 to 65535\.\n$/),
  });
});

test("npm start names a busy port in one line", async () => {
  const occupant = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void occupant.close());
  await once(occupant, "listening");
  const { port } = occupant.address() as AddressInfo;
  await expect(start("--port", String(port))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(new RegExp(`^error: port ${port} is already in use.*\n$`)),
  });
});
