"""What is wrong with a device, in a form that can be told in any language."""

from ..wording.catalogue import Words


class DeviceError(Exception):
    """`key` names a sentence under `check.` in host.json, which names the device once.

    `perhaps` says of a line that some of it may have been heard all the same.
    """

    def __init__(self, key: str, *, perhaps: bool = False, **values: str) -> None:
        super().__init__(key)
        self.key = key
        self.perhaps = perhaps
        self.values = values

    def text(self, words: Words) -> str:
        """The sentence."""
        return words.text(f"host.check.{self.key}", "", count=None, variant=0, **self.values)


def as_device_error(error: Exception, name: str, *, perhaps: bool = False) -> DeviceError:
    """Any error, as the fault of a device."""
    if isinstance(error, DeviceError):
        return error
    if isinstance(error, TimeoutError):
        return DeviceError("slow", perhaps=perhaps, name=name)
    return DeviceError("speaker", perhaps=perhaps, name=name, cause=str(error) or repr(error))
