/** The little of Home Assistant's frontend object that is used. */

export type Unsubscribe = () => Promise<void>;

export interface Hass {
  user?: { id: string; name: string; is_admin: boolean };
  connection: {
    subscribeMessage<T>(
      callback: (message: T) => void,
      command: object,
      options: { resubscribe: boolean },
    ): Promise<Unsubscribe>;
    sendMessagePromise<T>(command: object): Promise<T>;
    addEventListener(type: "disconnected", listener: () => void): void;
    removeEventListener(type: "disconnected", listener: () => void): void;
  };
  hassUrl(path?: string): string;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: object) => string>;
}

/** Subscribes, and returns at once a function that is safe to call at any time. */
export function subscribe<T>(
  hass: Hass,
  command: object,
  callback: (message: T) => void,
  failed?: () => void,
): () => void {
  let wanted = true;
  const pending = hass.connection.subscribeMessage<T>(
    (message) => wanted && callback(message),
    command,
    { resubscribe: false },
  );
  pending.catch(() => wanted && failed?.());
  // After a lost connection the subscription's id may be another's, so it must not be used.
  const forget = () => {
    wanted = false;
    hass.connection.removeEventListener("disconnected", forget);
  };
  hass.connection.addEventListener("disconnected", forget);
  return () => {
    if (wanted) pending.then((unsubscribe) => unsubscribe()).catch(() => {});
    forget();
  };
}
