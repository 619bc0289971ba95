"""The ready-made dashboard and the card's resource. Both use Lovelace's internal API."""

from collections.abc import Callable
import logging
from typing import Any, override

from homeassistant.components import frontend
from homeassistant.components.lovelace.const import LOVELACE_DATA, MODE_YAML
from homeassistant.components.lovelace.dashboard import LovelaceConfig
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes, json_fragment

from ..common.const import DOMAIN
from ..wording.catalogue import Words
from . import stock_view
from .assets import STATIC
from .links import DASHBOARD

_LOGGER = logging.getLogger(__name__)

_CARD = f"{STATIC}/card.js"
_ICON = "mdi:television"
_YAML_ISSUE = "yaml_resources"
_FAILED_ISSUE = "no_dashboard"


class _Dashboard(LovelaceConfig):
    """The ready-made dashboard. It is never stored, so it cannot go stale or be left behind."""

    def __init__(self, hass: HomeAssistant, words: Callable[[], Words]) -> None:
        title = words().text("host.dashboard")
        about = {"mode": MODE_YAML, "title": title, "icon": _ICON, "filename": DOMAIN}
        super().__init__(
            hass, DASHBOARD, {**about, "show_in_sidebar": False, "require_admin": False}
        )
        self._words = words

    @property
    def _views(self) -> list[dict[str, Any]]:
        """The tabs show icons, because an open page would keep a title in an earlier language."""
        words = self._words()
        card = {"type": "custom:werewolf-card", "fill": True}
        tv = {"title": words.text("host.dashboard"), "icon": _ICON, "path": "tv", "type": "panel"}
        return [tv | {"cards": [card]}, stock_view.view(words)]

    @property
    @override
    def mode(self) -> str:
        return MODE_YAML

    @override
    async def async_get_info(self) -> dict[str, Any]:
        return {"mode": self.mode, "views": len(self._views)}

    @override
    async def async_load(self, force: bool) -> dict[str, Any]:
        return {"views": self._views}

    @override
    async def async_json(self, force: bool) -> json_fragment:
        return json_fragment(json_bytes(await self.async_load(force)))


async def add(hass: HomeAssistant, card_url: str, words: Callable[[], Words]) -> None:
    """Add the dashboard and the resource. If Lovelace will not have them, raise a repair."""
    _clear_repairs(hass)
    try:
        await _add(hass, card_url, words)
    except Exception as error:  # noqa: BLE001
        cause = f"{type(error).__name__}: {error}"
        _LOGGER.warning("Cannot add the dashboard: %s", cause)
        _raise_repair(hass, _FAILED_ISSUE, cause=cause.replace("`", "'"))


async def remove(hass: HomeAssistant) -> None:
    """Remove the dashboard and the card's resource, as far as they were added."""
    _clear_repairs(hass)
    try:
        await _remove(hass)
    except Exception as error:  # noqa: BLE001
        _LOGGER.warning("Cannot remove the dashboard: %s", error)


async def _add(hass: HomeAssistant, card_url: str, words: Callable[[], Words]) -> None:
    """Add the dashboard and the resource, without touching any that the user has made."""
    data = hass.data[LOVELACE_DATA]
    existing = data.dashboards.get(DASHBOARD)
    if existing is None:
        frontend.async_register_built_in_panel(
            hass,
            "lovelace",
            words().text("host.dashboard"),
            _ICON,
            frontend_url_path=DASHBOARD,
            config={"mode": MODE_YAML},
            show_in_sidebar=False,
        )
    if existing is None or isinstance(existing, _Dashboard):
        data.dashboards[DASHBOARD] = _Dashboard(hass, words)
    ours = await _our_resources(hass)
    if not isinstance(data.resources, ResourceStorageCollection):
        if not ours:
            _raise_repair(hass, _YAML_ISSUE, url=_CARD)
    elif not ours:
        await data.resources.async_create_item({"res_type": "module", "url": card_url})
    elif ours[0]["url"] != card_url:
        await data.resources.async_update_item(ours[0]["id"], {"url": card_url})


async def _remove(hass: HomeAssistant) -> None:
    data = hass.data[LOVELACE_DATA]
    if isinstance(data.dashboards.get(DASHBOARD), _Dashboard):
        del data.dashboards[DASHBOARD]
        frontend.async_remove_panel(hass, DASHBOARD)
    if isinstance(data.resources, ResourceStorageCollection):
        for resource in await _our_resources(hass):
            await data.resources.async_delete_item(resource["id"])


def _clear_repairs(hass: HomeAssistant) -> None:
    for issue in (_YAML_ISSUE, _FAILED_ISSUE):
        ir.async_delete_issue(hass, DOMAIN, issue)


def _raise_repair(hass: HomeAssistant, issue: str, **values: str) -> None:
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue,
        translation_placeholders=values,
    )


async def _our_resources(hass: HomeAssistant) -> list[dict[str, Any]]:
    resources = hass.data[LOVELACE_DATA].resources
    # The list reads as empty until this has loaded it.
    await resources.async_get_info()
    return [item for item in resources.async_items() if item["url"].partition("?")[0] == _CARD]
