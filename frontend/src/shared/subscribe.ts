import type { Hass } from "./hass";
import { Pulse } from "./pulse";

/**
 * Subscribes, and returns at once a function that is safe to call at any time. The subscription
 * ends with its socket. `failed` is called if it is refused, if the connection is not alive, or
 * if the server says that it has ended.
 */
export function subscribe<T>(
  hass: Hass,
  command: object,
  callback: (message: T) => void,
  failed?: () => void,
): () => void {
  const pulse = Pulse.of(hass);
  const { closings } = pulse;
  let stopped = false;
  // On a later socket the subscription's id may be another's, so it must not be used.
  const onItsSocket = () => pulse.closings === closings;
  const received = (message: T) => {
    if (stopped) return;
    if ((message as { type?: string }).type === "closed") failed?.();
    else callback(message);
  };
  const pending = pulse.alive
    ? hass.connection.subscribeMessage(
        received,
        { ...command, say_closed: true },
        { resubscribe: false },
      )
    : Promise.reject();
  pending.catch(() => stopped || failed?.());
  return () => {
    if (stopped) return;
    stopped = true;
    pending.then((unsubscribe) => (onItsSocket() ? unsubscribe() : undefined)).catch(() => {});
  };
}
