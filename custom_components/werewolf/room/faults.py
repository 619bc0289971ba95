"""What is wrong with a device, in a form that can be told in any language."""

from ..wording.catalogue import Words


class DeviceError(Exception):
    """A problem with a device. `key` names its sentence under `check.` in host.json.

    `perhaps` is true if part of the line may have been heard in spite of the problem.
    """

    def __init__(self, key: str, *, perhaps: bool = False, **values: str) -> None:
        super().__init__(key)
        self.key = key
        self.perhaps = perhaps
        self.values = values

    def text(self, words: Words) -> str:
        """Describe the problem in the language of `words`."""
        return words.text(
            f"host.check.{self.key}", "", count=None, variant=0, turn=None, **self.values
        )


def as_device_error(error: Exception, name: str, *, perhaps: bool = False) -> DeviceError:
    """Convert any error to a `DeviceError` about the device with this name."""
    if isinstance(error, DeviceError):
        return error
    if isinstance(error, TimeoutError):
        return DeviceError("slow", perhaps=perhaps, name=name)
    return DeviceError("speaker", perhaps=perhaps, name=name, cause=str(error) or repr(error))
