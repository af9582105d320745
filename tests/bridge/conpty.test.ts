import { expect, test } from 'vitest';
import { ConPtyDevice } from '../../bridge/pty/conpty.ts';

/** Stands in for node-pty on Windows, whose kill() ends the processes that it finds by the id. */
function started() {
  const killed: number[] = [];
  const pty = {
    _agent: { _innerPid: 0, exitCode: undefined as number | undefined },
    reportExit: (_: object) => {},
    onData() {},
    onExit: (listener) => (pty.reportExit = listener),
    kill: () => killed.push(pty._agent._innerPid),
    resize() {
      throw new Error('Cannot resize a pty that has already exited');
    },
  };
  const launch = { file: 'cmd.exe', args: '', cwd: '.', env: {} };
  const events = { onData() {}, onExit() {} };
  const device = new ConPtyDevice(launch, { cols: 80, rows: 24 }, events, () => pty as never);
  return { device, pty, killed };
}

test('on Windows, a program that is still starting is ended by the id that it then gets', async () => {
  const { device, pty } = started();
  const leader = device.leader();
  pty._agent._innerPid = 44;
  expect(await leader).toBe(44);
});

test('on Windows, the id of a program that has exited is not used again', async () => {
  const { device, pty, killed } = started();
  Object.assign(pty._agent, { _innerPid: 44, exitCode: 0 });
  expect(await device.leader()).toBeUndefined();
  device.resize({ cols: 10, rows: 10 });
  pty.reportExit({ exitCode: 0 });
  expect(killed).toEqual([0]);
});
