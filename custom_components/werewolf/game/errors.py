"""The one way in which anything is refused."""


class RefusedError(Exception):
    """Raised when a request is refused and has changed nothing.

    `key` names its message under `exceptions` in en.json.
    """

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = {name: str(value) for name, value in details.items()}
