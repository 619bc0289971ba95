"""What an action is made of."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from homeassistant.core import SupportsResponse

from ..runtime import Runtime
from . import schemas

type Response = Mapping[str, Any] | None


class Request(NamedTuple):
    """One use of an action. `user` is the name of whoever asked, unless an automation did."""

    runtime: Runtime
    data: Mapping[str, Any]
    user: str | None
    wants_response: bool = False


@dataclass(frozen=True, slots=True)
class Action:
    """An action's handler, its fields, whether it responds, and who may use it."""

    run: Callable[[Request], Awaitable[Response]]
    fields: schemas.Fields = field(default_factory=dict)
    response: SupportsResponse = SupportsResponse.NONE
    admin_only: bool = False
