/** The little of Home Assistant's frontend object that is used. */

export type Unsubscribe = () => Promise<void>;

/** A `Connection` of home-assistant-js-websocket. It outlasts its sockets. */
export interface Connection {
  readonly connected: boolean;
  subscribeMessage<T>(
    callback: (message: T) => void,
    command: object,
    options: { resubscribe: boolean },
  ): Promise<Unsubscribe>;
  sendMessagePromise<T>(command: object): Promise<T>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  reconnect(force: boolean): void;
}

export interface Hass {
  user?: { id: string; name: string; is_admin: boolean };
  connection: Connection;
  hassUrl(path?: string): string;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: object) => string>;
}
